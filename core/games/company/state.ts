// What the referee of a battle remembers, and what can be read from it.
import type { State } from '../../events.ts';
import { listOf, zeros } from '../../lists.ts';
import { both, except, NONE_OF } from '../../sets.ts';
import { enemyOf, NOBODY, Terms } from '../common/units.ts';
import { type Grade, pinnedDice, WEAPONS, type Weapon } from './rules.ts';
import { EVERY_TEAM, justTeam, sideOfTeam, type TeamSet, teamsIn } from './teams.ts';

export const NO_WINNER = -1;

export enum Stage {
  Rally,
  Obey,
  Bombard,
  CoveringFire,
  Move,
  ReturnFire,
  MovingFire,
  Assault,
  Count,
}

export const STAGES = listOf({
  [Stage.Rally]: { name: 'rally', label: 'RALLY', fires: false },
  [Stage.Obey]: { name: 'who obeys', label: 'OBEY?', fires: false },
  [Stage.Bombard]: { name: 'bombard', label: 'BOMBARD', fires: false },
  [Stage.CoveringFire]: { name: 'covering fire', label: 'COVER FIRE', fires: true },
  [Stage.Move]: { name: 'move', label: 'MOVE', fires: false },
  [Stage.ReturnFire]: { name: 'return fire', label: 'RETURN FIRE', fires: true },
  [Stage.MovingFire]: { name: 'moving fire', label: 'MOVING FIRE', fires: true },
  [Stage.Assault]: { name: 'assault', label: 'ASSAULT', fires: false },
});

/** Each set of teams is named by the place of its low byte. Read it with `setAt`. */
export enum Company {
  /** The kind of the last roll outside the battle, or 0 while the battle is being played. */
  Loose,
  /** That roll's setup. */
  LooseSetup,
  Side = 4,
  Stage,
  /** The set of teams yet to act in this step. */
  Ready,
  /** Those that have neither failed morale nor fired this turn. */
  Obeying,
  /** The defenders that have rolled their morale in this step, and those that failed. */
  Tested,
  Shaken,
  /** The last team to fire at infantry, which may go on to the rest of that square, and whom it has fired at. */
  Firer,
  FiredAt,
  /** This and the next three have a set for each side, as `Living` has. */
  Pinned,
  Infantry = Pinned + 2,
  /** Can hurt a halftrack. */
  AntiTank = Infantry + 2,
  /** Can fire on the move. */
  Mobile = AntiTank + 2,
  /** In version 1 the rest was the battle's `Muster`, kept up to date. */
  Armies = Mobile + 2,
  EvenPins = Armies,
  Living,
  /** 0 in version 1. */
  Version = Living + 2,
  /** 1 where steps with nothing to do pass by themselves, and a battle can be drawn. Those begun by `Start` go on as they were. */
  Brisk,
  /** The high bytes of everything from `Ready` to `Living`. */
  HighBytes,
  /** The turns that both sides have had, where there is a last one. */
  Turns = HighBytes + Version - Ready,
  /** One more than the side that held the objective at the end. */
  Holding,
  /** The battle's `Terms`. */
  Terms,
  Teams = Terms + 7,
}

const STATE_VERSION = 2;
const HIGH = Company.HighBytes - Company.Ready;

export enum Team {
  Weapon,
  Dice,
  Grade,
  Pins,
  /** A `Cover`, as it was when last fired at. */
  InCover,
  LastTarget,
  Size,
}

export enum Cover {
  None,
  Some,
  /** It is in cover until it moves. */
  DugIn,
}

export function newTeam(weapon: Weapon, dice: number, grade: Grade, cover: Cover): number[] {
  return listOf({
    [Team.Weapon]: weapon,
    [Team.Dice]: dice,
    [Team.Grade]: grade,
    [Team.InCover]: cover,
    [Team.LastTarget]: 0,
  });
}

/** Makes room in a state of version 1, which had up to 8 teams a side. They started at `HighBytes`. */
export function widen(state: State): State {
  state.splice(
    Company.Version,
    Company.HighBytes - Company.Version,
    STATE_VERSION,
    ...zeros(Company.Teams - Company.Brisk),
  );
  return state;
}

/** The same state in the present version. */
export function upgraded(state: State): State {
  return state[Company.Version] === 0 ? widen(state.slice()) : state;
}

export function setAt(state: State, place: number): TeamSet {
  return state[place] | (state[place + HIGH] << 8);
}

export function putSet(state: State, place: number, set: TeamSet): void {
  state[place] = set & 255;
  state[place + HIGH] = set >> 8;
}

/** Puts a team in a set, or takes it out. */
export function enter(state: State, place: number, team: number, isIn: boolean): void {
  putSet(state, place, except(setAt(state, place), justTeam(team)) | (isIn ? justTeam(team) : NONE_OF));
}

/** Where a team's bytes start. */
export function teamAt(team: number): number {
  return Company.Teams + team * Team.Size;
}

export function ofTeam(state: State, team: number, field: Team): number {
  return state[teamAt(team) + field];
}

export function isHalftrack(state: State, team: number): boolean {
  return WEAPONS[ofTeam(state, team, Team.Weapon)].vehicle;
}

export function livingTeams(state: State): number[] {
  return teamsIn(setAt(state, Company.Living), 0).concat(teamsIn(setAt(state, Company.Living + 1), 1));
}

/** In the first two steps only pinned teams act. */
export function isPinStage(stage: Stage): boolean {
  return stage <= Stage.Obey;
}

export function actingSide(state: State): number {
  return state[Company.Stage] === Stage.ReturnFire ? enemyOf(state[Company.Side]) : state[Company.Side];
}

export function lastTurnOf(state: State): number {
  return state[Company.Terms + Terms.LastTurn];
}

export function holderOf(state: State): number {
  return state[Company.Terms + Terms.Holder];
}

/** All that is left is to say who holds the objective. */
export function isTimeUp(state: State): boolean {
  return state[Company.Turns] >= (lastTurnOf(state) || Infinity);
}

function infantryOf(state: State, side: number): TeamSet {
  return both(setAt(state, Company.Infantry + side), setAt(state, Company.Living + side));
}

/** The side that alone has teams left, or that held the objective. `NOBODY` where only halftracks are left: a draw. */
export function winnerOf(state: State): number {
  if (!setAt(state, Company.Living)) return 1;
  if (!setAt(state, Company.Living + 1)) return 0;
  return state[Company.Brisk] && !infantryOf(state, 0) && !infantryOf(state, 1) ? NOBODY : state[Company.Holding] - 1;
}

/** The dice that a team fires with in this step. */
export function fireDice(state: State, team: number): number {
  const dice = ofTeam(state, team, Team.Dice);
  return both(setAt(state, Company.Shaken), justTeam(team)) ? pinnedDice(ofTeam(state, team, Team.Weapon), dice) : dice;
}

/** Whether a defender must roll its morale before it fires. */
export function needsMorale(state: State, team: number): boolean {
  return (
    state[Company.Stage] === Stage.ReturnFire &&
    !!both(except(setAt(state, Company.Pinned + sideOfTeam(team)), setAt(state, Company.Tested)), justTeam(team))
  );
}

/** The infantry that the last team to fire may go on to, if it is in the same square. */
export function restOfSquare(state: State): TeamSet {
  return state[Company.Firer] === NOBODY
    ? NONE_OF
    : except(infantryOf(state, enemyOf(actingSide(state))), setAt(state, Company.FiredAt));
}

export function targetsOf(state: State, team: number): number[] {
  const enemy = enemyOf(sideOfTeam(team));
  if (team === state[Company.Firer]) return teamsIn(restOfSquare(state), enemy);
  const pierces = WEAPONS[ofTeam(state, team, Team.Weapon)].pierces;
  return teamsIn(pierces ? setAt(state, Company.Living + enemy) : infantryOf(state, enemy), enemy);
}

/** Its last target or, failing that, a halftrack if it may fire at one. Few teams can, so those had better. */
export function usualTarget(state: State, team: number, targets: number[]): number {
  const last = ofTeam(state, team, Team.LastTarget);
  const enemy = enemyOf(sideOfTeam(team));
  return targets.includes(last)
    ? last
    : teamsIn(except(setAt(state, Company.Living + enemy), infantryOf(state, enemy)), enemy)[0];
}

/** The teams that can still roll, or move, in this step. To fire, a team needs something that it can hurt. */
export function readySet(state: State): TeamSet {
  const stage = state[Company.Stage];
  if (stage === Stage.Bombard || stage === Stage.Assault) return NONE_OF;
  const side = actingSide(state);
  const ready = both(
    setAt(state, Company.Ready),
    setAt(state, (isPinStage(stage) ? Company.Pinned : Company.Living) + side),
  );
  if (!ready || !STAGES[stage].fires) return ready;
  const able = infantryOf(state, enemyOf(side)) ? EVERY_TEAM : setAt(state, Company.AntiTank + side);
  return both(both(ready, able), stage === Stage.MovingFire ? setAt(state, Company.Mobile + side) : EVERY_TEAM);
}

/** The teams that can still roll in this step. */
export function readyTeams(state: State): number[] {
  return state[Company.Stage] === Stage.Move ? [] : teamsIn(readySet(state), actingSide(state));
}
