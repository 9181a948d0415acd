// What the class view pools, and every change to it. Each can be undone.
import { computed } from '@preact/signals';
import { nameTrial } from '../../../core/games/experiment/description.ts';
import type { Trial } from '../../../core/games/experiment/trial.ts';
import { endClass, resumeClass } from '../../classroom/collect.ts';
import { addUp, type Tally } from '../../classroom/pool.ts';
import type { Enrolment } from '../../classroom/register.ts';
import { keptValue } from '../storage/kept-value.ts';
import { remembered } from '../storage/remembered.ts';
import { browserShelf } from '../storage/shelf.ts';

export interface Entry extends Tally {
  /** The tower's log, or for a typed tally a name of its own. Collecting again replaces a tower's entries. */
  id: string;
}

/** A tally that has not been added yet. */
export interface Draft {
  /** Left out, the lowest that has no tally. */
  table?: string;
  counts?: string[];
}

/** By `Experiment`. */
export const drafts = remembered<Record<number, Draft>>('tallies', {});

const TYPED = 'typed ';

/** A new class's memo is the register as it was. */
const kept = keptValue<Entry[], Enrolment[]>('class view', []);

export const entries = computed(() => kept.current.value ?? []);
export const lastChange = kept.last;

export const isTyped = ({ id }: Entry): boolean => id.startsWith(TYPED);
export const isOf = (trial: Trial, entry: Entry): boolean => nameTrial(trial) === nameTrial(entry.trial);
const isSame = (one: Entry, other: Entry): boolean => one.id === other.id && isOf(one.trial, other);

export function addTyped(tally: Tally): Promise<void> {
  const entry = { ...tally, id: TYPED + Math.random() };
  return kept.change({ what: `add ${tally.source}` }, (old) => [...old, entry]);
}

/** Adds to the table's own tally, typed or thrown, if it has one. */
export function addThrown(tally: Tally, what: string): Promise<void> {
  const fresh = { ...tally, id: TYPED + Math.random() };
  const isTheirs = (entry: Entry): boolean =>
    isTyped(entry) && entry.source === tally.source && isOf(tally.trial, entry);
  const grown = (entry: Entry): Entry => ({ ...entry, counts: addUp([entry, tally]) });
  return kept.change({ what }, (old) =>
    old.some(isTheirs) ? old.map((entry) => (isTheirs(entry) ? grown(entry) : entry)) : [...old, fresh],
  );
}

/** `typing` joins it to the mend just before, as one step to undo. */
export function mend(entry: Entry, counts: number[], typing: boolean): Promise<void> {
  return kept.change({ what: `mend ${entry.source}`, typing }, (old) =>
    old.map((other) => (isSame(entry, other) ? { ...other, counts } : other)),
  );
}

export function remove(entry: Entry): Promise<void> {
  return kept.change({ what: `remove ${entry.source}` }, (old) => old.filter((other) => !isSame(entry, other)));
}

export function replaceTower(log: string, name: string, tallies: Tally[]): Promise<void> {
  return kept.change({ what: `collect ${name}` }, (old) => [
    ...old.filter(({ id }) => id !== log),
    ...tallies.map((tally) => ({ ...tally, id: log })),
  ]);
}

/** `ending` are those of the `register` that have not just been prepared for the new class. */
export async function beginClass(register: Enrolment[], ending: Enrolment[] = register): Promise<void> {
  await endClass(await browserShelf, ending);
  drafts.value = {};
  await kept.change({ what: 'new class', memo: register }, () => []);
}

export async function undo(): Promise<void> {
  const register = kept.last.value?.memo;
  await kept.undo();
  if (register) await resumeClass(await browserShelf, register);
}
