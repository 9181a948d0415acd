// All that a file's sheets hold, before any of it is refused. Reading a chart and reading a draft both start here.
import { PLAIN_WORDS } from '../../core/chart.ts';
import { groupBy } from '../common/group-by.ts';
import { distinct, type Warning } from '../common/problem.ts';
import { nameArmyAfterSheet } from './armies.ts';
import { HEADINGS, STATS } from './columns.ts';
import { liftLineUps, type PlacedLineUp } from './line-up-table.ts';
import { looksLikeTank } from './no-tanks.ts';
import { isNumber, ownForm } from './own-table.ts';
import { type ChartProblem, describePlace, type Place, placeIn, quoted } from './problems.ts';
import { liftRules, type RulesTable } from './rules-table.ts';
import { type Entry, readSheet, type Sheet, type SheetContents, tidySheet } from './sheet.ts';
import { hasDie } from './steps.ts';
import { TANK_FORM } from './table.ts';
import { isWording, type Wording } from './wording.ts';

export interface Survey {
  /** Tidied, and without the rules and the line-ups. */
  sheets: Sheet[];
  entries: Entry[];
  rules?: RulesTable;
  lineUps: PlacedLineUp[];
  /** Of the headings of line-ups, even if nothing is under them. */
  lineUpsAt?: Place;
  /** Only where they are not the usual ones. */
  wording: { words?: string[]; gentle?: boolean };
  /** Those that belong to no one unit. */
  problems: ChartProblem[];
  notes: Warning[];
  /** Of whole sheets and tables that were not read. */
  sheetNotes: Warning[];
}

/** The template's own sheet of advice. */
export const HELP_SHEET = 'Help';

const MOST_NOTES_OF_A_KIND = 30;
const MOST_COLUMNS_LISTED = 12;

/** The first few of each kind, and a count of the rest. */
export function fewOf(notes: Warning[]): Warning[] {
  return [...groupBy(distinct(notes), ({ code }) => code)].flatMap(([code, all]) => {
    const more = all.length - MOST_NOTES_OF_A_KIND;
    return more > 0 ? [...all.slice(0, MOST_NOTES_OF_A_KIND), { code, cause: `And ${more} more like that.` }] : all;
  });
}

function leftOut({ name = '', rows }: Sheet, noun: string): Warning {
  const row = rows.findIndex(noun === TANK_FORM.noun ? looksLikeTank : (cells) => cells.some(isNumber));
  const cause = `Left out the sheet ${quoted(name)}: it has no headings for ${noun}s.`;
  if (row < 0) return { code: 'sheet-left-out', cause };
  const place = describePlace(placeIn(undefined, row, rows[row].findIndex(Boolean)));
  return { code: 'sheet-left-out', cause, remedy: `If ${noun}s start at its ${place}, put the headings above them.` };
}

function notesOn({ tables, notes }: SheetContents): Warning[] {
  const converted = STATS.filter((stat) => tables.some(({ sources }) => (sources[stat][0]?.field ?? stat) !== stat));
  const unused = tables.flatMap(({ headings, army, name, picture, numberColumns }) =>
    headings.filter((heading, column) => heading && ![army, name, picture, ...numberColumns].includes(column)),
  );
  const conversion = `Converted ${converted.map((stat) => HEADINGS[stat]).join(', ')} from the full game.`;
  const disuse = `Columns not used: ${[...new Set(unused)].slice(0, MOST_COLUMNS_LISTED).map(quoted).join(', ')}.`;
  return [
    ...(converted.length ? [{ code: 'stats-converted', cause: conversion }] : []),
    ...(unused.length ? [{ code: 'columns-unused', cause: disuse }] : []),
    ...notes,
  ];
}

/** Rules that lack a heading make the file a chart of tanks, whose problems would then make no sense. */
function doubtRules({ name, rows }: Sheet): Warning[] {
  const has = (cells: string[], heading: string): boolean => cells.some((cell) => cell.toLowerCase() === heading);
  const row = rows.findIndex((cells) => has(cells, 'needs') && (has(cells, 'step') || has(cells, 'roll')));
  if (row < 0) return [];
  const place = describePlace(placeIn(name, row, rows[row].findIndex(Boolean)));
  const cause = `The table at ${place} was not read as rules, so this is a chart of tanks.`;
  return [{ code: 'rules-unread', cause, remedy: 'Rules need a column headed Step, and one headed Roll.' }];
}

/** A step above its headings, and numbers under no heading, would change an own game without a word. */
function doubtStrays({ name, rows }: Sheet, { entries }: SheetContents, rules: RulesTable): Warning[] {
  const units = new Map(entries.map((entry) => [entry.cells, entry]));
  const roll = (rules.steps[0]?.places.roll.column ?? 0) - 1;
  const leftOutAt = (row: number, column: number, remedy: string): Warning[] => {
    const cause = `Left out ${describePlace(placeIn(name, row, column))}: ${quoted(rows[row][column])}.`;
    return [{ code: 'cell-left-out', cause, remedy }];
  };
  return rows.flatMap((cells, row) => {
    const table = units.get(cells)?.table;
    if (!table) {
      const isStep = name === rules.place.sheet && cells.filter(Boolean).length > 1 && hasDie(cells[roll] ?? '');
      return isStep ? leftOutAt(row, roll, 'If it is a step, move its row under the headings of the rules.') : [];
    }
    const column = cells.findIndex((cell, at) => at > table.name && !table.headings[at] && isNumber(cell));
    return column < 0 ? [] : leftOutAt(row, column, 'To keep it, give its column a heading.');
  });
}

export function survey(given: Sheet[]): Survey {
  const sheets = given.map(tidySheet);
  const lined = liftLineUps(sheets);
  const rules = liftRules(sheets);
  const form = rules ? ownForm(rules.sums) : TANK_FORM;
  const wording: Wording = { words: [] };
  const read = sheets.map((sheet) => readSheet(sheet, wording, form));
  const withUnits = read.filter(({ entries }) => entries.length).length;
  const notes = read.flatMap((contents, at) => [
    ...notesOn(contents),
    ...(rules ? doubtStrays(sheets[at], contents, rules) : []),
    ...nameArmyAfterSheet(contents, sheets[at], withUnits > 1, form.noun),
  ]);
  const isUnread = ({ name, rows }: Sheet, at: number): boolean => {
    if (!withUnits || read[at].tables.length || !rows.some(({ length }) => length) || rows.some(isWording))
      return false;
    return !rules || (name !== rules.place.sheet && name !== HELP_SHEET) || rows.some((cells) => cells.some(isNumber));
  };
  const words = PLAIN_WORDS.map((plain, outcome) => wording.words[outcome] ?? plain);
  return {
    sheets,
    entries: read.flatMap(({ entries }) => entries),
    rules,
    lineUps: lined.lineUps,
    lineUpsAt: lined.place,
    wording: { ...(words.join() !== PLAIN_WORDS.join() && { words }), ...(wording.gentle && { gentle: true }) },
    problems: [...read.flatMap(({ problems }) => problems), ...(rules?.problems ?? []), ...lined.problems],
    notes: [...notes, ...(rules?.notes ?? []), ...lined.notes],
    sheetNotes: [
      ...sheets.filter(isUnread).map((sheet) => leftOut(sheet, form.noun)),
      ...(rules ? [] : sheets.flatMap(doubtRules)),
    ],
  };
}

/** Rows that look like tanks, or rules, show that the file was meant to have units too. */
export function hasOnlyLineUps({ lineUps, entries, rules, sheets }: Survey): boolean {
  return lineUps.length > 0 && !entries.length && !rules && !sheets.some(({ rows }) => rows.some(looksLikeTank));
}
