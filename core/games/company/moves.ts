// The events of a battle, and the moves that make them.
import { RollField, type State } from '../../events.ts';
import { eachOf, listOf } from '../../lists.ts';
import { type LegalMoves, type Move, rollMove } from '../../referee.ts';
import { NOBODY, originOf } from '../common/units.ts';
import { type Grade, Mark } from './rules.ts';
import {
  Company,
  fireDice,
  isHalftrack,
  isPinStage,
  isTimeUp,
  NO_WINNER,
  needsMorale,
  ofTeam,
  readyTeams,
  Stage,
  Team,
  targetsOf,
  upgraded,
  winnerOf,
} from './state.ts';

export enum CompanyEvent {
  Fire = 1,
  Morale,
  Rally,
  /** How version 1 began a battle. A `Muster` follows, whose option is 1 for the even pin limit. */
  Start,
  /** By the side whose turn it is. */
  Next,
  /** The players set a team's pins themselves. */
  Amend,
  /** The `Terms` follow, and then the `Muster`. */
  Deploy,
  /** By the side that holds the objective after the last turn. */
  Hold,
}

/** In `Next`, the step that ends. */
export const ENDED_STAGE = 2;
/** In `Amend`, the team's pins or `DESTROYED`. */
export const NEW_PINS = 2;

/** The setup of all three rolls. Outside a battle the roller is `NOBODY`, and there is no target. Any origin follows. */
export enum Setup {
  /** The weapon's dice, or the pins. */
  Count,
  /** The target's when firing, otherwise the roller's. */
  Grade,
  Mark,
  Target,
}

const origin = (state: State): number[] => originOf(state, Company.Terms, 2);

export function looseSetup(count: number, grade: Grade, mark: Mark): number[] {
  return listOf({ [Setup.Count]: count, [Setup.Grade]: grade, [Setup.Mark]: mark });
}

export function fireMove(state: State, team: number, target: number, mark: Mark): Move {
  const setup = listOf({
    [Setup.Count]: fireDice(state, team),
    [Setup.Grade]: ofTeam(state, target, Team.Grade),
    [Setup.Mark]: mark,
    [Setup.Target]: target,
  });
  return rollMove(CompanyEvent.Fire, team, setup.concat(origin(state)));
}

/** A pinned team's roll in this step: a rally in the first, and otherwise its morale. */
export function pinMove(state: State, team: number): Move {
  const setup = listOf({
    [Setup.Count]: ofTeam(state, team, Team.Pins),
    [Setup.Grade]: ofTeam(state, team, Team.Grade),
  });
  return rollMove(
    state[Company.Stage] === Stage.Rally ? CompanyEvent.Rally : CompanyEvent.Morale,
    team,
    setup.concat(origin(state)),
  );
}

export function nextMove(state: State): Move {
  return listOf({
    [RollField.Kind]: CompanyEvent.Next,
    [RollField.Who]: state[Company.Side],
    [ENDED_STAGE]: state[Company.Stage],
  });
}

export function amendMove(state: State, team: number, pins: number): Move {
  return listOf({ [RollField.Kind]: CompanyEvent.Amend, [RollField.Who]: team, [NEW_PINS]: pins }).concat(
    origin(state),
  );
}

export function holdMove(side: number): Move {
  return listOf({ [RollField.Kind]: CompanyEvent.Hold, [RollField.Who]: side });
}

function movesOfTeam(state: State, team: number): Move[] {
  if (isPinStage(state[Company.Stage]) || needsMorale(state, team)) return [pinMove(state, team)];
  return eachOf(targetsOf(state, team), (target) =>
    (isHalftrack(state, target) ? [Mark.Halftrack] : [Mark.Open, Mark.Cover]).map((mark) =>
      fireMove(state, team, target, mark),
    ),
  );
}

/** What the players settle themselves, and tell the tower with `amendMove`, is left out. */
export const companyMoves: LegalMoves = (kept) => {
  const state = upgraded(kept);
  if (state.length <= Company.Teams || winnerOf(state) !== NO_WINNER) return [];
  if (isTimeUp(state)) return [0, 1].map(holdMove);
  const firer = state[Company.Firer];
  const rolls = eachOf(readyTeams(state).concat(firer === NOBODY ? [] : firer), (team) => movesOfTeam(state, team));
  return isPinStage(state[Company.Stage]) ? rolls : rolls.concat([nextMove(state)]);
};
