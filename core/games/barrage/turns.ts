// The referee of the three phases of a turn, and of the queue of fire missions.
import type { Rule } from '../../dice.ts';
import {
  bodyOf,
  type Event,
  Flag,
  facesOf,
  hasFlag,
  inSetup,
  kindOf,
  outcomeOf,
  RollField,
  type State,
  setupOf,
} from '../../events.ts';
import { listOf, zeros } from '../../lists.ts';
import { type Move, type Referee, rollMove } from '../../referee.ts';
import { Key } from '../../registry.ts';
import { shotRule } from '../tanks/shot.ts';
import { aim, aimBonus, blast, type Cover, directShot, INCHES_PER_PIP, Round, softShot, type Target } from './rules.ts';
import { coverOf, isSoft, Trait, type Unit, weightOf } from './units.ts';

export const MAX_MISSIONS = 8;
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LARGEST_BYTE = 255;

export enum Phase {
  Orders,
  Landing,
  Moving,
}

export enum BarrageEvent {
  Start = 1,
  /** A `NewPhase` follows. */
  Phase,
  /** A `Mission` follows, whose round was named in the open. Only the first release made these. */
  Request,
  /** Its setup is the `Mission`, with the round that its map shows, and its outcome a `Landing`. */
  Aim,
  Blast,
  /** The mission that has landed is over. The `Mission` follows. */
  Cease,
  /** The mission that has landed fires again next turn. The new `Mission` follows. */
  Adjust,
  Shot,
  /** A `Mission` follows, whose round means nothing yet: like the spot, it is only on the player's map. */
  Plot,
  /** Its outcome is a `Blast`. */
  SoftShot,
}

export enum NewPhase {
  Turn = 1,
  Phase,
}

export enum Mission {
  Side,
  /** Its place in the alphabet, which the player writes on the map. */
  Letter,
  Round,
  Adjustment,
  Spotter,
  Size,
}

export enum BlastSetup {
  Target,
  Cover,
  Round,
}

export enum ShotSetup {
  Gun,
  /** The target's armor, or a soft one's cover. */
  Defence,
  /** Two `Unit`s, which the first release's shots lack. */
  Shooter,
  Target,
}

export enum Barrage {
  Turn,
  Phase,
  /** How many missions, from the front of the queue, land this turn. */
  Due,
  NextLetter,
  /** The first mission's aim total and its drift in inches, once it has landed. */
  Total,
  Inches,
  /** The outcome of the last blast or shot since then, plus 1, or 0 for none. */
  LastRoll,
  /** That blast's target and cover, or that shot's two `Unit`s. */
  LastChoice,
  LastDefence,
  Missions,
}

export function missionCount(state: State): number {
  return (state.length - Barrage.Missions) / Mission.Size;
}

export function firstMission(state: State): number[] {
  return state.slice(Barrage.Missions, Barrage.Missions + Mission.Size);
}

export function letterOf(mission: number[]): string {
  return LETTERS[mission[Mission.Letter]];
}

function bonusOf(roll: Event): number {
  return aimBonus(inSetup(roll, Mission.Adjustment), inSetup(roll, Mission.Spotter));
}

/** An aim's total, which is the clock hour of a drift, and the inches drifted. */
export function landingOf(roll: Event): { total: number; inches: number } {
  const [aimed, drift] = facesOf(roll);
  return { total: aimed + bonusOf(roll), inches: (drift || 0) * INCHES_PER_PIP };
}

export const START_MOVE: Move = [BarrageEvent.Start];

/** Ends this phase. With no fire due, the second phase is passed over. */
export function nextPhaseMove(state: State): Move {
  const ordering = state[Barrage.Phase] === Phase.Orders;
  return listOf({
    [RollField.Kind]: BarrageEvent.Phase,
    [NewPhase.Turn]: ordering ? state[Barrage.Turn] : (state[Barrage.Turn] % LARGEST_BYTE) + 1,
    [NewPhase.Phase]: ordering ? (state[Barrage.Due] ? Phase.Landing : Phase.Moving) : Phase.Orders,
  });
}

export function plotMove(state: State, side: number): Move {
  const mission = listOf({
    [Mission.Side]: side,
    [Mission.Letter]: state[Barrage.NextLetter],
    [Mission.Round]: Round.Mortar,
    [Mission.Spotter]: 0,
  });
  return missionMove(BarrageEvent.Plot, mission);
}

export function adjusted(mission: number[], spotter: number): number[] {
  const next = mission.slice();
  next[Mission.Adjustment] = Math.min(LARGEST_BYTE, mission[Mission.Adjustment] + 1);
  next[Mission.Spotter] = spotter;
  return next;
}

/** Asks for a mission, adjusts it or ends it. */
export function missionMove(kind: BarrageEvent, mission: number[]): Move {
  return [kind].concat(mission);
}

export function aimMove(mission: number[], round: Round): Move {
  const shown = mission.slice();
  shown[Mission.Round] = round;
  return rollMove(BarrageEvent.Aim, mission[Mission.Letter], shown);
}

export function blastMove(target: Target, cover: Cover, round: Round): Move {
  const setup = listOf({ [BlastSetup.Target]: target, [BlastSetup.Cover]: cover, [BlastSetup.Round]: round });
  return rollMove(BarrageEvent.Blast, 0, setup);
}

export function shotMove(shooter: Unit, target: Unit): Move {
  const soft = isSoft(target);
  const setup = listOf({
    [ShotSetup.Gun]: weightOf(shooter, Trait.Gun),
    [ShotSetup.Defence]: soft ? coverOf(target) : weightOf(target, Trait.Armor),
    [ShotSetup.Shooter]: shooter,
    [ShotSetup.Target]: target,
  });
  return rollMove(soft ? BarrageEvent.SoftShot : BarrageEvent.Shot, 0, setup);
}

function ruleOf(roll: Move): Rule {
  const kind = kindOf(roll);
  const defence = inSetup(roll, ShotSetup.Defence);
  if (kind === BarrageEvent.Aim) return aim(bonusOf(roll));
  if (kind === BarrageEvent.Shot) return shotRule(directShot(inSetup(roll, ShotSetup.Gun), defence));
  if (kind === BarrageEvent.SoftShot) return softShot(defence);
  return blast(inSetup(roll, BlastSetup.Target), inSetup(roll, BlastSetup.Cover), inSetup(roll, BlastSetup.Round));
}

/** The mission that has landed leaves the queue. After the last one due, everybody moves. */
function finishMission(before: State): State {
  const state = before.slice(0, Barrage.Missions).concat(before.slice(Barrage.Missions + Mission.Size));
  state[Barrage.Total] = 0;
  if (!--state[Barrage.Due]) state[Barrage.Phase] = Phase.Moving;
  return state;
}

export function stepBarrage(before: State, event: Event): State {
  const kind = kindOf(event);
  const asked = kind === BarrageEvent.Plot || kind === BarrageEvent.Request;
  const queued = asked || kind === BarrageEvent.Adjust;
  const state = kind === BarrageEvent.Start ? zeros(Barrage.Missions) : before.concat(queued ? bodyOf(event) : []);
  state[Barrage.LastRoll] = 0;
  if (kind === BarrageEvent.Start) state[Barrage.Turn] = 1;
  else if (asked) state[Barrage.NextLetter] = (bodyOf(event)[Mission.Letter] + 1) % LETTERS.length;
  else if (kind === BarrageEvent.Aim) {
    const landing = landingOf(event);
    state[Barrage.Total] = landing.total;
    state[Barrage.Inches] = landing.inches;
    state[Barrage.Missions + Mission.Round] = inSetup(event, Mission.Round);
  } else if (hasFlag(event, Flag.Roll)) {
    // A blast's setup starts with its two choices, and a shot's ends with them.
    const [choice, defence] = setupOf(event).slice(kind === BarrageEvent.Blast ? 0 : -2);
    state[Barrage.LastRoll] = outcomeOf(event) + 1;
    state[Barrage.LastChoice] = choice;
    state[Barrage.LastDefence] = defence;
  } else if (kind === BarrageEvent.Phase) {
    state[Barrage.Turn] = event[NewPhase.Turn];
    state[Barrage.Phase] = event[NewPhase.Phase];
    if (event[NewPhase.Phase] === Phase.Orders) state[Barrage.Due] = missionCount(state);
  } else return finishMission(state);
  return state;
}

export const BARRAGE_REFEREE: Referee = { key: Key.Barrage, step: stepBarrage, ruleOf };
