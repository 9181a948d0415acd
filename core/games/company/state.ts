// What the referee of a battle remembers, and what can be read from it.
import type { State } from '../../events.ts';
import { listOf } from '../../lists.ts';
import { ALL_OF, both, except, NONE_OF } from '../../sets.ts';
import { enemyOf, justUnit, sideOf, unitsIn } from '../common/units.ts';
import { type Grade, pinnedDice, WEAPONS, type Weapon } from './rules.ts';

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
  /** This and the next three have a set for each side. */
  Pinned,
  Infantry = Pinned + 2,
  /** Can hurt a halftrack. */
  AntiTank = Infantry + 2,
  /** Can fire on the move. */
  Mobile = AntiTank + 2,
  /** The rest is the battle's `Muster`, kept up to date. */
  Armies = Mobile + 2,
  EvenPins = Armies,
  Living,
  Teams = Living + 4,
}

export enum Team {
  Weapon,
  Dice,
  Grade,
  Pins,
  /** As it was when last fired at. */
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

export function newTeam(weapon: Weapon, dice: number, grade: Grade, cover: Cover = Cover.None): number[] {
  return listOf({
    [Team.Weapon]: weapon,
    [Team.Dice]: dice,
    [Team.Grade]: grade,
    [Team.InCover]: cover,
    [Team.LastTarget]: 0,
  });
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

export function stageAfter(stage: Stage): Stage {
  return stage === Stage.Assault ? Stage.Rally : stage + 1;
}

/** In the first two steps only pinned teams act. */
export function isPinStage(stage: Stage): boolean {
  return stage <= Stage.Obey;
}

export function actingSide(state: State): number {
  return state[Company.Stage] === Stage.ReturnFire ? enemyOf(state[Company.Side]) : state[Company.Side];
}

/** The side that alone has teams left. */
export function winnerOf(state: State): number {
  return state[Company.Living] ? (state[Company.Living + 1] ? NO_WINNER : 0) : 1;
}

/** The dice that a team fires with in this step. */
export function fireDice(state: State, team: number): number {
  const dice = ofTeam(state, team, Team.Dice);
  return both(state[Company.Shaken], justUnit(team)) ? pinnedDice(ofTeam(state, team, Team.Weapon), dice) : dice;
}

/** Whether a defender must roll its morale before it fires. */
export function needsMorale(state: State, team: number): boolean {
  const untested = except(state[Company.Pinned + sideOf(team)], state[Company.Tested]);
  return state[Company.Stage] === Stage.ReturnFire && !!both(untested, justUnit(team));
}

/** A team that has just fired at infantry may go on to the rest of that square. */
export function targetsOf(state: State, team: number): number[] {
  const enemy = enemyOf(sideOf(team));
  const again = team === state[Company.Firer];
  const open = !again && WEAPONS[ofTeam(state, team, Team.Weapon)].pierces ? ALL_OF : state[Company.Infantry + enemy];
  return unitsIn(except(both(state[Company.Living + enemy], open), again ? state[Company.FiredAt] : NONE_OF), enemy);
}

/** The teams that can still roll in this step. To fire, a team needs dice and something that it can hurt. */
export function readyTeams(state: State): number[] {
  const side = actingSide(state);
  const stage = state[Company.Stage];
  if (isPinStage(stage)) return unitsIn(both(state[Company.Ready], state[Company.Pinned + side]), side);
  if (!STAGES[stage].fires) return [];
  const infantryLeft = both(state[Company.Infantry + enemyOf(side)], state[Company.Living + enemyOf(side)]);
  const able = both(state[Company.Living + side], infantryLeft ? ALL_OF : state[Company.AntiTank + side]);
  const steady = stage === Stage.MovingFire ? state[Company.Mobile + side] : ALL_OF;
  return unitsIn(both(both(state[Company.Ready], able), steady), side);
}
