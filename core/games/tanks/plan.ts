// A battle as its players have chosen it, and the first event that it makes.
import { sumOf } from '../../dice.ts';
import { listOf } from '../../lists.ts';
import type { Move } from '../../referee.ts';
import { startMove, TERMS_VERSION, Terms } from './battle-events.ts';
import { UNIT_TANKS } from './battle-state.ts';
import { MISSIONS } from './missions.ts';
import type { Strength } from './opponent.ts';

export interface Plan {
  level: number;
  /** Each side's tanks at level 1, otherwise its units. */
  sizes: number[];
  /** At level 3, each unit's place in the chart, the first side's first. */
  types: number[];
  /** Above level 1, each unit's tanks, in the same order. Left out, every unit is whole. */
  tanks?: number[];
  /** What the tower calls each of `types`, where that is not its name in the chart. */
  nameOf?(place: number): string;
  opponent?: Strength;
  /** Its place on the ladder, from 1. */
  mission?: number;
  /** For each side. */
  help?: number[];
  badges?: number[];
}

/** Empty where the plan keeps to the published rules. */
function termsFor(plan: Plan, number: number): number[] {
  const row = (plan.mission || 0) - 1;
  const inMission = row >= 0;
  const tanks = plan.tanks || [];
  const terms = listOf({
    [Terms.Opponent]: plan.opponent || 0,
    [Terms.Mission]: row + 1,
    [Terms.Turns]: inMission ? MISSIONS[row].turns : 0,
    [Terms.Checks]: inMission ? MISSIONS[row].checks : 0,
    [Terms.Claimant]: inMission ? MISSIONS[row].claimant : 0,
    [Terms.AtTheEnd]: inMission ? MISSIONS[row].atTheEnd : 0,
    [Terms.Waves]: inMission ? MISSIONS[row].waves : 0,
  }).concat(plan.help || [0, 0], plan.badges || [0, 0]);
  if (!sumOf(terms) && tanks.every((count) => count === UNIT_TANKS)) return [];
  terms[Terms.Version] = TERMS_VERSION;
  terms[Terms.Number] = number;
  return terms.concat(tanks);
}

/** `roster` is the tower's note for its tanks, `serial` the chart's, and `number` tells it from the battle before. */
export function startFor(plan: Plan, realDice: number, roster: number, serial: number, number: number): Move {
  return startMove(plan.level, realDice, roster, serial, plan.sizes, plan.types).concat(termsFor(plan, number));
}
