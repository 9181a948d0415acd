// A unit's number says whose it is, and each side's units are a set.
import { listOf, zeros } from '../../lists.ts';
import { type ByteSet, firstOf, membersOf, setOf } from '../../sets.ts';

export const UNITS_PER_SIDE = 8;
export const MAX_SIDES = 4;
/** In place of a unit or a side. */
export const NOBODY = 255;

/** The armies as they start a battle. Each unit then has the same number of bytes, and unused numbers are zeros. */
export enum Muster {
  /** One byte that is the game's own. */
  Option,
  /** A set for each side. */
  Living,
  Units = 5,
}

/** What comes before the `Muster` in a battle's first event. Later events end with its first bytes, for the log's names. */
export enum Terms {
  /** The serial of the chart that the line-ups came from. */
  Chart,
  /** Each side's line-up by its number, or 0. */
  LineUps,
  /** 0 where there is no objective. */
  LastTurn = 5,
  /** The side that defends it. */
  Holder,
  Size,
}

export function unitOf(side: number, number: number): number {
  return side * UNITS_PER_SIDE + number;
}

export function sideOf(unit: number): number {
  return unit >> 3;
}

/** Among its side's units, from 0. */
export function numberOf(unit: number): number {
  return unit & 7;
}

/** In a game of two sides. */
export function enemyOf(side: number): number {
  return 1 - side;
}

export function justUnit(unit: number): ByteSet {
  return setOf(numberOf(unit));
}

export function unitsIn(set: ByteSet, side: number): number[] {
  return membersOf(set, unitOf(side, 0), 1);
}

/** The units of every side but `except`, from the sides' sets at `living`. */
export function unitsOf(bytes: number[], living: number, except: number): number[] {
  let units: number[] = [];
  for (let side = 0; side < MAX_SIDES; side++) {
    if (side !== except && bytes[living + side]) units = units.concat(unitsIn(bytes[living + side], side));
  }
  return units;
}

/** `armies` has each side's units, end to end. In a game of two sides, a second eight go two sides further on. */
export function musterOf(option: number, armies: number[][], unitBytes: number): number[] {
  const eight = UNITS_PER_SIDE * unitBytes;
  let muster = listOf({ [Muster.Option]: option }).concat(zeros(MAX_SIDES));
  for (let place = 0; place < MAX_SIDES; place++) {
    const first = place < armies.length ? 0 : eight;
    const units = armies[place % armies.length].slice(first, first + eight);
    muster[Muster.Living + place] = firstOf(units.length / unitBytes);
    if (units.length) muster = muster.concat(zeros(Muster.Units + place * eight - muster.length), units);
  }
  return muster;
}

/** What a later event ends with: the start of the `Terms` at `at`, if the sides had line-ups. */
export function originOf(state: number[], at: number, sides: number): number[] {
  return state[at + Terms.LineUps] ? state.slice(at, at + Terms.LineUps + sides) : [];
}
