// Any file as a draft, mistakes and all, with an account of whatever is not in it.
import { groupBy } from '../common/group-by.ts';
import type { Warning } from '../common/problem.ts';
import { doubtArmies } from './armies.ts';
import { startsWithDigit } from './cells.ts';
import { HEADINGS, STATS, type StatName } from './columns.ts';
import { type Draft, type DraftUnit, TANK_COLUMNS } from './draft.ts';
import { sheetsOf } from './file.ts';
import { looksLikeTank, whyNoTanks } from './no-tanks.ts';
import { cellIn, sharedColumns, whyNoUnits } from './own-game.ts';
import { isPhoto } from './picture-cell.ts';
import { type ChartProblem, columnLetters, describePlace, quoted } from './problems.ts';
import type { Entry, Sheet } from './sheet.ts';
import { fewOf, HELP_SHEET, hasOnlyLineUps, type Survey, survey } from './survey.ts';
import type { Table } from './table.ts';
import { isWording } from './wording.ts';

export interface LeftOut {
  /** Such as `sheet "Red", row 4` or `column H`. */
  place: string;
  cells: string[];
  /** Of a row: the army that it stands in, or else its sheet's name. */
  army?: string;
  isColumn?: boolean;
}

export interface DraftReading {
  draft: Draft;
  /** What was left out, converted or guessed. A `layout-doubt` would stop the file, but the draft cannot show it. */
  notes: Warning[];
  /** Every row and column that has something in it and is not in the draft. */
  leftOut: LeftOut[];
}

const onSheet = (sheet: string | undefined, place: string): string =>
  sheet === undefined ? place : `sheet ${quoted(sheet)}, ${place}`;

function noteOf({ message, code = 'layout-doubt', ...place }: ChartProblem): Warning {
  return { code, cause: `In the file, at ${describePlace(place)}: ${message}` };
}

/** A number that is converted from several cells is given only if they are all sound. */
function statCell({ table, cells, tank }: Entry, stat: StatName): string {
  const sources = table.sources[stat];
  if (sources[0]?.field === stat) return cells[sources[0].column] ?? '';
  return sources.length && !Number.isNaN(tank[stat])
    ? String(tank[stat])
    : sources.map(({ column }) => cells[column] ?? '').join(' / ');
}

function unitOf({ tank, table, cells }: Entry, numbers: string[]): DraftUnit {
  const typed = cells[table.picture ?? -1] ?? '';
  const picture = tank.picture ?? (tank.drawing || isPhoto(typed) ? '' : typed);
  return { army: tank.army, name: tank.name, picture, ...(tank.drawing && { drawing: tank.drawing }), cells: numbers };
}

/** Rows that look like tanks, under no headings, are taken to be in the template's order. */
function guessTanks(sheets: Sheet[], used: Set<string[]>): DraftUnit[] {
  return sheets.flatMap(({ name: sheet, rows }) =>
    rows.filter(looksLikeTank).map((row) => {
      const cells = row.slice(row.findIndex(Boolean));
      const first = cells.findIndex((cell, at) => at > 0 && startsWithDigit(cell));
      if (first <= 2 && !cells.slice(first + STATS.length).some(Boolean)) used.add(row);
      const army = first > 1 ? cells[first - 2] : (sheet ?? `${HEADINGS.name}s`);
      return { army, name: cells[first - 1], picture: '', cells: STATS.map((_, at) => cells[first + at] ?? '') };
    }),
  );
}

function columnsLeftOut(entries: Entry[]): LeftOut[] {
  return [...groupBy(entries, ({ table }) => table)].flatMap(([table, within]: [Table, Entry[]]) => {
    const used = [table.army, table.name, ...table.numberColumns];
    const width = within.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    return Array.from({ length: width }, (_, column) => column).flatMap((column) => {
      const cells = within.map((entry) => entry.cells[column] ?? '');
      const isLost = column === table.picture ? cells.some(isPhoto) : !used.includes(column) && cells.some(Boolean);
      const place = onSheet(within[0].place.sheet, `column ${columnLetters(column + 1)}`);
      return isLost ? [{ place, cells: [table.headings[column] ?? '', ...cells], isColumn: true }] : [];
    });
  });
}

function rowsLeftOut({ sheets, entries }: Survey, used: Set<string[]>): LeftOut[] {
  const read = new Set(
    entries.flatMap(({ place, tablePlace, armyFrom = place }) =>
      [place, tablePlace, armyFrom].map(({ sheet, row }) => onSheet(sheet, `row ${row}`)),
    ),
  );
  return sheets.flatMap(({ name, rows }) => {
    // The template's advice is written again with every workbook.
    if (name?.toLowerCase().endsWith(HELP_SHEET.toLowerCase()) && !rows.some(looksLikeTank)) return [];
    const armyAt = new Map(
      entries.filter(({ place }) => place.sheet === name).map((one) => [one.place.row, one.tank.army]),
    );
    let army = name;
    return rows.flatMap((cells, at) => {
      const place = onSheet(name, `row ${at + 1}`);
      army = armyAt.get(at + 1) ?? army;
      const isLost = cells.length && !used.has(cells) && !read.has(place) && !isWording(cells);
      return isLost ? [{ place, cells, ...(army && { army }) }] : [];
    });
  });
}

function draftFromSheets(given: Sheet[], fileNotes: Warning[]): DraftReading {
  const found = survey(given);
  const { sheets, entries, rules, wording, problems } = found;
  const shared = sharedColumns(entries);
  const units = entries.map((entry) =>
    unitOf(entry, rules ? shared.map((column) => cellIn(entry, column)) : STATS.map((stat) => statCell(entry, stat))),
  );
  const notes = [...fileNotes, ...found.sheetNotes, ...found.notes].concat(
    [...problems, ...entries.flatMap(({ doubts }) => doubts)].map(noteOf),
    entries.flatMap(({ armyNote }) => armyNote ?? []),
    doubtArmies(entries),
  );
  const used = new Set<string[]>();
  const lineUps = found.lineUps.map(({ places: _, memberPlaces: __, ...typed }) => typed);
  if (!entries.length && !hasOnlyLineUps(found)) {
    const guessed = rules ? [] : guessTanks(sheets, used);
    for (const unit of guessed) units.push(unit);
    const cause = `No headings were found, so the numbers were taken for ${TANK_COLUMNS.join(', ')}, in that order.`;
    const why = rules ? whyNoUnits(sheets, rules) : whyNoTanks(sheets);
    notes.push(guessed.length ? { code: 'headings-guessed', cause, remedy: 'Check that they are.' } : noteOf(why));
  }
  const columns = rules ? shared.map(({ heading }) => heading) : [...TANK_COLUMNS];
  return {
    draft: {
      columns,
      units,
      ...(rules && { steps: rules.steps.map(({ cells }) => cells) }),
      ...wording,
      ...(lineUps.length && { lineUps }),
    },
    notes: fewOf(notes),
    leftOut: [...rowsLeftOut(found, used), ...columnsLeftOut(entries)],
  };
}

/** It refuses only a file that is too large, or that cannot be taken apart into cells. */
export async function readDraft(bytes: Uint8Array, fileName: string): Promise<DraftReading> {
  const notes: Warning[] = [];
  return draftFromSheets(await sheetsOf(bytes, fileName, (note) => notes.push(note)), notes);
}

export function draftFromRows(rows: string[][]): DraftReading {
  return draftFromSheets([{ rows }], []);
}
