// Why a file in which no tank was found has none.
import { startsWithDigit, tidyCell } from './cells.ts';
import { HEADINGS, STATS } from './columns.ts';
import { fieldsIn, readHeadings } from './headings.ts';
import { readLineUpHeadings } from './line-up-cells.ts';
import { type ChartProblem, type Place, placeIn, quoted } from './problems.ts';
import type { Sheet } from './sheet.ts';
import { hasFailed, spoiled } from './spoiled.ts';

/** Gives the row and column, from 0, and what is wrong there. */
type Cause = (rows: string[][]) => [row: number, column: number, message: string] | undefined;

const ROWS_SEARCHED = 50;
const COLUMNS_SEARCHED = 50;
const NAMED_NUMBER = /(speed|hit|punch|armou?r)[ :=]+\d/gi;
const CURE = `Put ${[HEADINGS.army, HEADINGS.name, ...STATS.map((stat) => HEADINGS[stat])].join(', ')} above the tanks, each in its own cell.`;

function inCell(rows: string[][], is: (cell: string) => unknown, say: (cell: string) => string): ReturnType<Cause> {
  const row = rows.findIndex((cells) => cells.some(is));
  const column = rows[row]?.findIndex(is);
  return row < 0 ? undefined : [row, column, say(rows[row][column])];
}

function inRow(
  rows: string[][],
  is: (cells: string[]) => unknown,
  say: (cells: string[]) => string,
): ReturnType<Cause> {
  const row = rows.findIndex(is);
  return row < 0 ? undefined : [row, rows[row].findIndex(Boolean), say(rows[row])];
}

/** A name and a tank's worth of numbers, under whatever headings. */
export function looksLikeTank(cells: string[]): boolean {
  return cells.filter(startsWithDigit).length >= STATS.length && cells.some((cell) => /\p{L}/u.test(cell));
}

/** Surest first. */
const CAUSES: Cause[] = [
  (rows) =>
    inRow(
      rows,
      (cells) => (cells.join(' ').match(NAMED_NUMBER)?.length ?? 0) >= STATS.length - 1,
      () => `This tank is written out in words, and a chart is a table of plain numbers. ${CURE}`,
    ),
  (rows) => inRow(rows, readHeadings, () => 'There are no tanks under the headings. Add a row for each.'),
  (rows) =>
    inRow(
      rows,
      (cells) => readLineUpHeadings([...cells, 'Line-up'])?.includes('game') && !fieldsIn(cells).includes('speed'),
      () => 'These look like the headings of line-ups. Add a column headed Line-up, for their names.',
    ),
  (rows) => {
    const column = Array.from({ length: COLUMNS_SEARCHED }, (_, at) => rows.map((cells) => cells[at] ?? '')).findIndex(
      readHeadings,
    );
    const message =
      'The headings run down this column. Copy the table and paste it transposed, so that each tank is a row.';
    return column < 0 ? undefined : [rows.findIndex((cells) => cells[column]), column, message];
  },
  (rows) =>
    inRow(
      rows,
      (cells) => fieldsIn(cells).filter((field) => field !== 'picture').length > 1,
      (cells) => {
        const lacking = STATS.filter((stat) => !fieldsIn(cells).includes(stat)).map((stat) => HEADINGS[stat]);
        return `These headings have no ${lacking.join(', ')}. Add a column for each, or rename the ones that hold them.`;
      },
    ),
  (rows) =>
    inCell(
      rows,
      (cell) => readHeadings(cell.split(/[^\p{L}-]+/u)),
      () => 'The headings are all in this one cell. Put a comma or a tab between the cells of every row.',
    ),
  (rows) => inCell(rows, hasFailed, (cell) => spoiled(cell, 'This cell') as string),
  (rows) => {
    const row = rows.findIndex(looksLikeTank) - 1;
    const words = rows[row]?.filter(Boolean) ?? [];
    if (words.length <= STATS.length) return undefined;
    return [row, rows[row].indexOf(words[0]), `These headings are not known: ${quoted(words.join(', '))}. ${CURE}`];
  },
];

/** `lineUpsAt` is where the file has the headings of line-ups. */
export function whyNoTanks(sheets: Sheet[], lineUpsAt?: Place): ChartProblem {
  const tops = sheets.map(({ rows }) =>
    rows.slice(0, ROWS_SEARCHED).map((cells) => cells.slice(0, COLUMNS_SEARCHED).map(tidyCell)),
  );
  for (const cause of CAUSES) {
    for (const [at, rows] of tops.entries()) {
      const found = cause(rows);
      if (found) return { ...placeIn(sheets[at].name, found[0], found[1]), message: found[2] };
    }
  }
  if (lineUpsAt) return { ...lineUpsAt, message: 'There are no line-ups under the headings. Add a row for each unit.' };
  return { ...placeIn(sheets[0]?.name, 0, 0), message: `There is no row of headings. ${CURE}` };
}
