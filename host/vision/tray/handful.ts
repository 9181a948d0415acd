// A throw on its way to being counted, and the ways to put it right.
import { type Doubt, isAboutAll, type SeenDie } from '../reading.ts';
import { isUnmoved } from './thrown.ts';
import type { Sighting } from './watcher.ts';

/** One that was added by a tap has no box. */
export type HeldDie = Omit<SeenDie, 'box'> & Partial<SeenDie>;

export interface Handful {
  dice: HeldDie[];
  doubt?: Doubt;
}

export const facesIn = ({ dice }: Handful): number[] => dice.map(({ face }) => face);

/** The die as the sighting has it, if it still lies where it did. */
export function findIn({ dice, shape }: Sighting, { box }: HeldDie): SeenDie | undefined {
  return box && dice.find((die) => isUnmoved(die.box, box, shape));
}

/** A throw takes the place of the handful that is `held`. With just as many dice as were in doubt, it replaces only those. */
export function handfulOf({ thrown, doubt }: Sighting, held: Handful = { dice: [] }): Handful {
  const kept = held.dice.filter(({ sure }) => sure);
  const isRerolled = kept.length + thrown.length === held.dice.length && !isAboutAll(held.doubt);
  return { dice: isRerolled ? [...kept, ...thrown] : thrown, doubt };
}

export const joined = (handfuls: Handful[]): Handful => ({ dice: handfuls.flatMap(({ dice }) => dice) });

/** With no `face` the die is left out. Settling the last doubtful die settles the handful. */
export function mended({ dice, doubt }: Handful, at: number, face?: number): Handful {
  const now = face ? dice.with(at, { ...dice[at], face, sure: true }) : dice.toSpliced(at, 1);
  const isSettled = !dice[at].sure && now.every(({ sure }) => sure) && !isAboutAll(doubt);
  return { dice: now, doubt: isSettled ? undefined : doubt };
}

export function withAnother({ dice, doubt }: Handful = { dice: [] }): Handful {
  return { dice: [...dice, { face: 1, sure: false }], doubt };
}

export const isClear = ({ dice, doubt }: Handful): boolean => !doubt && dice.every(({ sure }) => sure);

/** Somebody has looked, and says that it is right. */
export const approved = ({ dice }: Handful): Handful => ({ dice: dice.map((die) => ({ ...die, sure: true })) });
