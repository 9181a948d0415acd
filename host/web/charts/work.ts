// The chart that is being worked on: a draft in which everything has an id, so that a change finds its place in any tab.
import { tidyCell } from '../../charts/cells.ts';
import type { Draft } from '../../charts/draft.ts';
import type { DraftLineUp, DraftMember } from '../../charts/line-up-cells.ts';
import type { DraftStep } from '../../charts/steps.ts';
import type { Item } from './patch.ts';

export interface Column extends Item {
  heading: string;
}

/** Each of its numbers is under its column's id. An empty `drawing` is none. */
export type Unit = Item & Record<'army' | 'name' | 'picture' | 'drawing', string> & Record<string, string>;

export type Step = Item & DraftStep;

export type LineUp = Item & Omit<DraftLineUp, 'members'>;

/** `of` is its line-up's id. */
export type Member = Item & DraftMember & { of: string };

export interface About extends Item {
  title: string;
  hasRules: boolean;
  gentle: boolean;
  miss: string;
  bounce: string;
  kill: string;
}

/** Something that must be said of a file or of pasted text. */
export interface Aside extends Item {
  text: string;
  /** Nothing is sent until the user has looked at it. */
  isDoubt?: boolean;
  /** A row or column that is not in the chart. */
  cells?: string[];
  /** It is a row with a unit's worth of numbers. */
  couldBeUnit?: boolean;
  army?: string;
}

export interface Work {
  /** Always the one. */
  about: About[];
  columns: Column[];
  units: Unit[];
  steps: Step[];
  lineUps: LineUp[];
  members: Member[];
  asides: Aside[];
}

/** What an earlier release stored has no line-ups. */
export function whole(stored: Work): Work {
  return stored.lineUps ? stored : { ...stored, lineUps: [], members: [] };
}

export const WORDS = ['miss', 'bounce', 'kill'] as const;

export const newId = (): string => Math.random().toString(36).slice(2, 9);

export const pieceOf = ({ about: [{ hasRules }] }: Work): string => (hasRules ? 'unit' : 'tank');

export const headingsOf = ({ columns }: Work): string[] => columns.map(({ heading }) => tidyCell(heading));

/** Every id starts with `mark`. */
export function workOf(draft: Draft, title: string, mark: string, asides: Omit<Aside, 'id'>[] = []): Work {
  const [miss = '', bounce = '', kill = ''] = draft.words ?? [];
  const { lineUps = [] } = draft;
  const columns = draft.columns.map((heading, at) => ({ id: `${mark}-c${at}`, heading }));
  return {
    about: [{ id: 'about', title, hasRules: !!draft.steps, gentle: !!draft.gentle, miss, bounce, kill }],
    columns,
    units: draft.units.map(({ army, name, picture, drawing = '', cells }, at) => ({
      ...Object.fromEntries(columns.map(({ id }, column) => [id, cells[column] ?? ''])),
      ...{ id: `${mark}-${at}`, army, name, picture, drawing },
    })),
    steps: (draft.steps ?? []).map((step, at) => ({ ...step, id: `${mark}-${at}` })),
    lineUps: lineUps.map(({ members: _, ...own }, at) => ({ ...own, id: `${mark}-${at}` })),
    members: lineUps.flatMap(({ members }, at) =>
      members.map((member, place) => ({ ...member, id: `${mark}-${at}-${place}`, of: `${mark}-${at}` })),
    ),
    asides: asides.map((aside, at) => ({ ...aside, id: `${mark}-${at}` })),
  };
}

export function draftIn(work: Work): Draft {
  const {
    about: [about],
    columns,
    units,
    steps,
    lineUps,
    members,
  } = whole(work);
  const membersOf = (id: string): DraftMember[] =>
    members.filter(({ of }) => of === id).map(({ id: _, of: __, ...member }) => member);
  return {
    columns: columns.map(({ heading }) => heading),
    units: units.map((unit) => ({
      army: unit.army,
      name: unit.name,
      picture: unit.picture,
      // A drawing that has just been cleared would leave the unit unseen.
      ...(unit.drawing.includes('#') && { drawing: unit.drawing }),
      cells: columns.map(({ id }) => unit[id] ?? ''),
    })),
    ...(about.hasRules && { steps: steps.map(({ id: _, ...step }) => step) }),
    ...(WORDS.some((word) => about[word]) && { words: WORDS.map((word) => about[word] || word) }),
    ...(about.gentle && { gentle: true }),
    ...(lineUps.length && { lineUps: lineUps.map(({ id, ...own }) => ({ ...own, members: membersOf(id) })) }),
  };
}

export function withFields<T extends Item>(list: T[], id: string, fields: Partial<T>): T[] {
  return list.map((item) => (item.id === id ? { ...item, ...fields } : item));
}

export function without<T extends Item>(list: T[], id: string): T[] {
  return list.filter((item) => item.id !== id);
}

/** At the end, if `after` is not there. */
export function withAfter<T extends Item>(list: T[], after: string | undefined, item: T): T[] {
  return list.toSpliced(list.findIndex(({ id }) => id === after) + 1 || list.length, 0, item);
}

export function withMoved<T extends Item>(list: T[], id: string, by: number): T[] {
  const at = list.findIndex((item) => item.id === id);
  return at >= 0 && list[at + by] ? list.with(at, list[at + by]).with(at + by, list[at]) : list;
}

/** "Power", or else "Power 2", and so on. */
export function unusedName(name: string, taken: string[]): string {
  const used = new Set(taken.map((each) => each.toLowerCase()));
  let free = name;
  for (let number = 2; used.has(free.toLowerCase()); number++) free = `${name} ${number}`;
  return free;
}
