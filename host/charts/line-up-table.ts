// Finds a file's tables of line-ups, and lifts them out so that what remains can be read as tanks or rules.
import type { Warning } from '../common/problem.ts';
import { readHeadings } from './headings.ts';
import {
  cellsOf,
  type DraftLineUp,
  headingOf,
  LINE_UP_FIELDS,
  type LineUpField,
  MEMBER_FIELDS,
  type MemberField,
  readLineUpHeadings,
  TABLE_FIELDS,
  type TableField,
} from './line-up-cells.ts';
import { armyKey } from './names.ts';
import { type ChartProblem, describePlace, type Place, placeIn, quoted } from './problems.ts';
import { readRuleHeadings } from './rule-headings.ts';
import type { Sheet } from './sheet.ts';
import { describeColumn } from './table.ts';
import { isTotal } from './titles.ts';
import { isWording } from './wording.ts';

export interface PlacedLineUp extends DraftLineUp {
  places: Record<LineUpField, Place>;
  memberPlaces: Record<MemberField, Place>[];
}

export interface LineUpTables {
  lineUps: PlacedLineUp[];
  /** Of the first table's headings. */
  place?: Place;
  problems: ChartProblem[];
  notes: Warning[];
}

const DITTO = /^["”“〃]$|^''$|^ditto$/i;
const TITLE = /line\W?ups?|armies/i;

const filledIn = (cells: string[]): number => cells.filter(Boolean).length;
const hasCell = (cells: string[], pattern: RegExp): boolean => cells.some((cell) => pattern.test(cell));

/** Of tanks, of a game's own units, or of rules. Such a table may also have a column headed Line-up. */
function headsAnother(cells: string[]): boolean {
  return !!readHeadings(cells) || !!readRuleHeadings(cells) || hasCell(cells, /^lives$/i);
}

/** Reads the table whose headings are in row `top`, and empties its rows. */
function liftTable(
  { name: sheet, rows }: Sheet,
  top: number,
  fields: (TableField | undefined)[],
  found: LineUpTables,
): void {
  const { lineUps, problems, notes } = found;
  const headings = rows[top];
  found.place ??= placeIn(sheet, top, fields.indexOf('lineUp'));
  const refuse = (place: Place, message: string): void => void problems.push({ ...place, message });
  const leaveOut = (place: Place, text: string): void =>
    void notes.push({ code: 'cell-left-out', cause: `Left out ${describePlace(place)}: ${quoted(text)}.` });

  for (const [column, field] of fields.entries()) {
    const place = placeIn(sheet, top, column);
    const first = fields.indexOf(field);
    if (field && first < column) {
      const [one, other] = [first, column].map((each) => describeColumn(headings, each));
      refuse(place, `Columns ${one} and ${other} could both be ${headingOf(field)}. Rename or delete one.`);
    } else if (!field && headings[column]) {
      const cause = `Line-ups do not use the column ${quoted(headings[column])}, in ${describePlace(place)}.`;
      notes.push({ code: 'columns-unused', cause, remedy: `Theirs are ${TABLE_FIELDS.map(headingOf).join(', ')}.` });
    }
  }

  const ends = (cells: string[]): boolean =>
    !!readLineUpHeadings(cells) || headsAnother(cells) || (hasCell(cells, /^army$/i) && hasCell(cells, /^unit$/i));
  const next = rows.findIndex((cells, at) => at > top && filledIn(cells) > 1 && ends(cells));
  let end = next < 0 ? rows.length : next;
  // The next table's own titles stand between the two.
  while (next >= 0 && end - 1 > top && filledIn(rows[end - 1]) < 2 && !rows[end - 1][fields.indexOf('kind')]) end--;

  const known = new Map(lineUps.map((each) => [`${armyKey(each.lineUp)}\n${armyKey(each.game)}`, each]));
  let current: PlacedLineUp | undefined;
  let above: string[] = [];
  for (let at = top + 1; at < end; at++) {
    if (!rows[at].length || (!rows[at][fields.indexOf('kind')] && isWording(rows[at]))) continue;
    const cells = rows[at].map((cell, column) => (DITTO.test(cell) ? (above[column] ?? '') : cell));
    const cellOf = (field: TableField): string => cells[fields.indexOf(field)] ?? '';
    const placeOf = (field: TableField): Place =>
      placeIn(sheet, at, fields.indexOf(fields.includes(field) ? field : 'lineUp'));
    const placesOf = <Field extends TableField>(some: readonly Field[]): Record<Field, Place> =>
      Object.fromEntries(some.map((field) => [field, placeOf(field)])) as Record<Field, Place>;
    above = cells;
    rows[at] = [];
    for (const [column, cell] of cells.entries())
      if (cell && !headings[column]) leaveOut(placeIn(sheet, at, column), cell);
    if (!TABLE_FIELDS.some(cellOf)) continue;
    const label = cells.findIndex(Boolean);
    if (!cellOf('kind') && isTotal(cells[label])) {
      leaveOut(placeIn(sheet, at, label), cells[label]);
      continue;
    }

    const [name, game] = [cellOf('lineUp'), cellOf('game')];
    const isSame = (typed: string, was: string): boolean => !typed || !was || armyKey(typed) === armyKey(was);
    const goesOn = current && (!name || (armyKey(name) === armyKey(current.lineUp) && isSame(game, current.game)));
    if (!current || !goesOn) {
      const key = `${armyKey(name)}\n${armyKey(game)}`;
      current = known.get(key) ?? {
        ...cellsOf(LINE_UP_FIELDS, cellOf),
        members: [],
        places: placesOf(LINE_UP_FIELDS),
        memberPlaces: [],
      };
      if (!known.has(key)) lineUps.push(current);
      known.set(key, current);
    }
    for (const field of LINE_UP_FIELDS) {
      if (!isSame(cellOf(field), current[field])) {
        const message = `${headingOf(field)} is already ${quoted(current[field])} for this line-up, in row ${current.places[field].row}. Empty this cell, or start another line-up with a name of its own.`;
        refuse(placeOf(field), message);
      } else if (cellOf(field) && !current[field]) {
        current[field] = cellOf(field);
        current.places[field] = placeOf(field);
      }
    }
    if (MEMBER_FIELDS.some(cellOf)) {
      current.members.push(cellsOf(MEMBER_FIELDS, cellOf));
      current.memberPlaces.push(placesOf(MEMBER_FIELDS));
    }
  }

  rows[top] = [];
  const isAlone = rows.slice(0, top).every((cells) => filledIn(cells) < 2);
  const title = rows.findLastIndex((cells, at) => at < top && cells.length);
  if (isAlone) rows.fill([], 0, top);
  else if (filledIn(rows[title]) === 1 && hasCell(rows[title], TITLE)) rows[title] = [];
}

/** The sheets' cells must be tidy, and the tables' rows are emptied in them. */
export function liftLineUps(sheets: Sheet[]): LineUpTables {
  const found: LineUpTables = { lineUps: [], problems: [], notes: [] };
  for (const sheet of sheets) {
    for (const [top, cells] of sheet.rows.entries()) {
      const fields = readLineUpHeadings(cells);
      if (fields && !headsAnother(cells)) liftTable(sheet, top, fields, found);
    }
  }
  // A word by itself in the first column is a title or a remark.
  const isRemark = ({ members, game }: PlacedLineUp): boolean => !members.length && !game;
  for (const { lineUp, places } of found.lineUps.filter(isRemark)) {
    const cause = `Left out ${describePlace(places.lineUp)}: ${quoted(lineUp)}.`;
    found.notes.push({ code: 'cell-left-out', cause, remedy: 'If it is a line-up, give it units.' });
  }
  return { ...found, lineUps: found.lineUps.filter((lineUp) => !isRemark(lineUp)) };
}
