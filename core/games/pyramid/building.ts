// The referee of the two pyramids: what stands in each, which gaps are open, and whose go it is.
import { type Event, facesOf, inSetup, kindOf, RollField, type State } from '../../events.ts';
import { listOf, upTo, zeros } from '../../lists.ts';
import { type LegalMoves, type Move, type Referee, rollMove } from '../../referee.ts';
import { Key } from '../../registry.ts';
import { addTo, except, firstOf, membersOf, setOf, withNeighbour } from '../../sets.ts';
import { enemyOf } from '../common/units.ts';
import { fitOf } from './rules.ts';

export const MIN_ROW = 4;
export const MAX_ROW = 7;
/** In place of a digit, and of a gap: the answer "pass". */
export const NONE = 255;
/** In place of a drawn digit: the player works one out for the first gap. */
export const JOKER = 254;
/** So many goes in a row that placed nothing earn a joker. It keeps a short game short, whatever is drawn. */
export const MISSES_FOR_JOKER = 2;
/** A pyramid's places, with the dealt row. */
const PLACES = 28;
const COLUMNS = 8;

export enum PyramidEvent {
  Start = 1,
  /** The setup of both rolls is how many digits, and then 1 if the tower draws for itself. */
  Deal,
  Draw,
  /** These four all hold an `Answer`. */
  Answer,
  JokerAnswer,
  TowerAnswer,
  TowerJokerAnswer,
}

export enum Start {
  Players = 1,
  Row,
  Hard,
  /** The tower plays Heart. The first release's starts lack this and the next. */
  Tower,
  Jokers,
}

export enum Answer {
  Side = 1,
  Digit,
  /** `NONE` for a pass. */
  Gap,
  Right,
  Hard,
  /** The two digits under the gap. After a wrong pass, those of a gap that the digit fitted. */
  Supports,
}

export enum Pyramid {
  Players,
  Row,
  Hard,
  Side,
  /** The digit waiting for an answer, `JOKER` or `NONE`. */
  Digit,
  /** For each side and level, the set of filled columns. */
  Filled,
  /** For each side, level after level. */
  Digits = Filled + 14,
  /** A state of the first release ends before this. */
  Tower = Digits + 56,
  Jokers,
  /** For each side, its goes since it last placed a digit, up to `MISSES_FOR_JOKER`. */
  Misses,
  /** For each side, the digits that it has placed, in a game against the tower. */
  Placed = Misses + 2,
}

/** Level 0 is the dealt row, and columns count from the right. */
export function placeOf(level: number, column: number): number {
  return level * COLUMNS + column;
}

export function levelOf(place: number): number {
  return place >> 3;
}

export function columnOf(place: number): number {
  return place % COLUMNS;
}

/** A d10's 10 stands for 0, as on a real one. */
export function digitsOf(roll: Event): number[] {
  return facesOf(roll).map((face) => face % 10);
}

/** Where the set for a level of the playing side's pyramid stands. */
export function filledAt(state: State, level: number): number {
  return Pyramid.Filled + state[Pyramid.Side] * MAX_ROW + level;
}

/** Each level has room for one digit fewer than the one below. */
export function digitAt(state: State, level: number, column: number): number {
  return Pyramid.Digits + state[Pyramid.Side] * PLACES + (level * (2 * MAX_ROW + 1 - level)) / 2 + column;
}

/** The empty places whose two supports are filled, from the left of the lowest level. */
export function gapsOf(state: State): number[] {
  const base = filledAt(state, 0);
  let gaps: number[] = [];
  for (let level = 1; level < MAX_ROW && state[base + level - 1]; level++) {
    const open = except(withNeighbour(state[base + level - 1]), state[base + level]);
    if (open) gaps = gaps.concat(membersOf(open, placeOf(level, 0), 1).reverse());
  }
  return gaps;
}

/** The left one first. */
export function supportsOf(state: State, gap: number): number[] {
  const right = digitAt(state, levelOf(gap) - 1, columnOf(gap));
  return [state[right + 1], state[right]];
}

export function fitsGap(state: State, gap: number, digit: number): boolean {
  return fitOf(digit, supportsOf(state, gap), state[Pyramid.Hard]) >= 0;
}

export function isTowersGo(state: State): boolean {
  return !!(state[Pyramid.Tower] && state[Pyramid.Side]);
}

export function isDealt(state: State): boolean {
  return !!state[Pyramid.Filled];
}

/** Whether the playing side's pyramid is whole. */
export function isWon(state: State): boolean {
  return !!state[filledAt(state, state[Pyramid.Row] - 1)];
}

/** The longest row is the source's game, which has no jokers. */
export function startMove(players: number, row: number, hard: number, tower: number): Move {
  return listOf({
    [RollField.Kind]: PyramidEvent.Start,
    [Start.Players]: players,
    [Start.Row]: row,
    [Start.Hard]: hard,
    [Start.Tower]: tower,
    [Start.Jokers]: +(row < MAX_ROW),
  });
}

/** Deals the row if there is none yet, and otherwise draws a digit. */
export function drawMove(state: State): Move {
  if (!isDealt(state)) return rollMove(PyramidEvent.Deal, 0, [state[Pyramid.Row]]);
  return rollMove(PyramidEvent.Draw, state[Pyramid.Side], isTowersGo(state) ? [1, 1] : [1]);
}

/** An answer, marked. `shown` is the gap itself or, for a pass, the first gap that the digit fits, if there is one. */
export function answerMove(state: State, digit: number, gap: number, shown: number): Move {
  const plain = isTowersGo(state) ? PyramidEvent.TowerAnswer : PyramidEvent.Answer;
  return listOf({
    [RollField.Kind]: plain + +(state[Pyramid.Digit] === JOKER),
    [Answer.Side]: state[Pyramid.Side],
    [Answer.Digit]: digit,
    [Answer.Gap]: gap,
    [Answer.Right]: +(gap === NONE ? shown === NONE : fitsGap(state, gap, digit)),
    [Answer.Hard]: state[Pyramid.Hard],
  }).concat(shown === NONE ? [] : supportsOf(state, shown));
}

function emptyTable(start: Event): State {
  const table = listOf({
    [Pyramid.Players]: start[Start.Players],
    [Pyramid.Row]: start[Start.Row],
    [Pyramid.Hard]: start[Start.Hard],
    [Pyramid.Digit]: NONE,
  }).concat(zeros(2 * (MAX_ROW + PLACES)));
  return start.length > Start.Tower ? table.concat(start.slice(Start.Tower), zeros(4)) : table;
}

/** Both pyramids stand on the one row. */
function deal(state: State, row: number[]): void {
  state[Pyramid.Filled] = state[Pyramid.Filled + MAX_ROW] = firstOf(row.length);
  row.reverse().forEach((digit, column) => {
    state[Pyramid.Digits + column] = state[Pyramid.Digits + PLACES + column] = digit;
  });
}

/** A player who places the digit goes on, except for the tower while it is ahead. Otherwise the turn passes. */
function applyAnswer(state: State, answer: Event): void {
  const gap = answer[Answer.Gap];
  const side = state[Pyramid.Side];
  let goesOn = gap !== NONE && !!answer[Answer.Right];
  if (state[Pyramid.Jokers])
    state[Pyramid.Misses + side] = goesOn ? 0 : Math.min(MISSES_FOR_JOKER, state[Pyramid.Misses + side] + 1);
  if (goesOn) {
    addTo(state, filledAt(state, levelOf(gap)), setOf(columnOf(gap)));
    state[digitAt(state, levelOf(gap), columnOf(gap))] = answer[Answer.Digit];
    if (state[Pyramid.Tower]) state[Pyramid.Placed + side]++;
    if (isTowersGo(state) && state[Pyramid.Placed + side] > state[Pyramid.Placed]) goesOn = isWon(state);
  }
  if (!goesOn && state[Pyramid.Players] > 1) state[Pyramid.Side] = enemyOf(side);
  state[Pyramid.Digit] = state[Pyramid.Misses + state[Pyramid.Side]] === MISSES_FOR_JOKER ? JOKER : NONE;
}

export function stepPyramid(before: State, event: Event): State {
  const kind = kindOf(event);
  if (kind === PyramidEvent.Start) return emptyTable(event);
  const state = before.slice();
  if (kind === PyramidEvent.Deal) deal(state, digitsOf(event));
  else if (kind === PyramidEvent.Draw) state[Pyramid.Digit] = digitsOf(event)[0];
  else applyAnswer(state, event);
  return state;
}

export const PYRAMID_REFEREE: Referee = {
  key: Key.Pyramid,
  step: stepPyramid,
  ruleOf: (roll) => (dice) => dice.sum(inSetup(roll, 0), 10),
};

/** A wrong answer is a legal move too. */
export const pyramidMoves: LegalMoves = (state) => {
  if (!state.length || isWon(state)) return [];
  const digit = state[Pyramid.Digit];
  if (digit === NONE) return [drawMove(state)];
  const gaps = gapsOf(state);
  if (digit === JOKER) return upTo(10).map((chosen) => answerMove(state, chosen, gaps[0], gaps[0]));
  const pass = answerMove(state, digit, NONE, gaps.find((gap) => fitsGap(state, gap, digit)) ?? NONE);
  return gaps.map((gap) => answerMove(state, digit, gap, gap)).concat([pass]);
};
