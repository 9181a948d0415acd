// An opposed-dice variant for PanzerBlitz counters. The board game stays with the players.
import type { Rule } from '../../dice.ts';
import { type Event, outcomeOf, type State, setupOf } from '../../events.ts';
import { listOf } from '../../lists.ts';
import { type LegalMoves, type Move, type Referee, rollMove } from '../../referee.ts';
import { Key } from '../../registry.ts';

/** The game's only kind of event. */
export const ATTACK_EVENT = 1;
export const FACTORS_PER_DIE = 3;
export const SUCCESS = 4;

export enum Scale {
  Printed,
  Half,
  Double,
}

/** `halves` is what one printed factor is worth. Halves are kept until the dice are counted. */
export const SCALES = listOf({
  [Scale.Printed]: { name: 'printed', label: 'PRINTED', halves: 2 },
  [Scale.Half]: { name: 'half', label: 'HALF', halves: 1 },
  [Scale.Double]: { name: 'double', label: 'DOUBLE', halves: 4 },
});

export enum Ground {
  Clear,
  Woods,
  Overrun,
}

export const GROUNDS = listOf({
  [Ground.Clear]: { label: 'CLEAR', attackDice: 0 },
  [Ground.Woods]: { label: 'WOODS', attackDice: -1 },
  [Ground.Overrun]: { label: 'OVERRUN', attackDice: 2 },
});

/** By the attacker's lead in successes. */
export enum Result {
  None,
  Disrupted,
  Double,
  Eliminated,
}

export const RESULTS = listOf({
  [Result.None]: { name: 'none', label: 'NOTHING', told: 'no effect' },
  [Result.Disrupted]: { name: 'disrupted', label: 'DISRUPT', told: 'disrupted' },
  [Result.Double]: { name: 'double', label: 'DOUBLE', told: 'doubly disrupted' },
  [Result.Eliminated]: { name: 'eliminated', label: 'ELIMINATED', told: 'eliminated' },
});

/** An attack's setup. The state is the last one, and then its outcome. */
export enum Blitz {
  /** The last attacker's factor, which `Scale` applies to. */
  Attack,
  Defense,
  Scale,
  Ground,
  /** The attackers before it, already scaled, in halves. */
  JoinedHalves,
  /** Whether any of them was scaled, which rules out an overrun. */
  JoinedScaled,
  /** The rest of the defending stack. */
  Stacked,
  Outcome,
}

export interface Pools {
  attack: number;
  defense: number;
}

/** The setup of one counter against one. */
export function oneOnOne(attack: number, defense: number, scale: Scale, ground: Ground): number[] {
  return listOf({
    [Blitz.Attack]: attack,
    [Blitz.Defense]: defense,
    [Blitz.Scale]: scale,
    [Blitz.Ground]: ground,
    [Blitz.Stacked]: 0,
  });
}

export const FIRST_ATTACK: number[] = oneOnOne(16, 9, Scale.Printed, Ground.Clear);

export function attackTotal(setup: number[]): number {
  return (setup[Blitz.JoinedHalves] + setup[Blitz.Attack] * SCALES[setup[Blitz.Scale]].halves) / 2;
}

export function defenseTotal(setup: number[]): number {
  return setup[Blitz.Defense] + setup[Blitz.Stacked];
}

export function poolsOf(setup: number[]): Pools {
  const attack = Math.floor(attackTotal(setup) / FACTORS_PER_DIE) + GROUNDS[setup[Blitz.Ground]].attackDice;
  return { attack: Math.max(0, attack), defense: Math.floor(defenseTotal(setup) / FACTORS_PER_DIE) };
}

export function oppose({ attack, defense }: Pools): Rule {
  return (dice) => {
    const successes = dice.successes(attack, SUCCESS);
    return Math.max(Result.None, Math.min(Result.Eliminated, successes - dice.successes(defense, SUCCESS)));
  };
}

export function attackMove(setup: number[]): Move {
  return rollMove(ATTACK_EVENT, 0, setup);
}

export function stepBlitz(_state: State, attack: Event): State {
  return setupOf(attack).concat(outcomeOf(attack));
}

export const BLITZ_REFEREE: Referee = {
  key: Key.Blitz,
  step: stepBlitz,
  ruleOf: (roll) => oppose(poolsOf(setupOf(roll))),
};

/** Only the players know which counters are on their board, so the one move on offer is the last attack again. */
export const blitzMoves: LegalMoves = (state) => [
  attackMove(state.length ? state.slice(Blitz.Attack, Blitz.Outcome) : FIRST_ATTACK),
];
