// A chart, or a draft with its mistakes, as a spreadsheet to edit.
import Papa from 'papaparse';
import writeExcelFile, { type Cell } from 'write-excel-file/universal';
import type { ChartSource } from '../../core/chart.ts';
import { LINE_UP_RULES, type LineUpRules } from '../../core/games/line-ups.ts';
import { wordingRows } from './columns.ts';
import { type Draft, draftOf, draftToRows, stepRows, unitRows } from './draft.ts';
import { lineUpRows, NUMBER_FIELDS, TABLE_FIELDS } from './line-up-cells.ts';
import { PICTURE_NAMES } from './picture-cell.ts';
import { HELP_SHEET } from './survey.ts';

interface Worksheet {
  sheet: string;
  data: Cell[][];
  columns: { width: number }[];
  stickyRowsCount?: number;
}

/** Their name cells are ready as Text, so that a new "1-2" does not turn into a date. */
const SPARE_ROWS = 30;
/** The units' first columns are their army and their name. */
const NAME_COLUMNS = 2;
/** Eight lines of small type, in points. */
const DRAWING_HEIGHT = 84;

const DRAWING = 'Or draw in the cell: 8 lines of 13 marks, # for a light and . for none, facing right.';
const LOADING = 'Save this file, then load it with: dicetower sync FILE';

const TANK_HELP = [
  'Speed: how many inches the tank moves, 0 to 99.',
  'To-Hit: it hits if a d10 shows this or less, 1 to 10.',
  'Punch and Armor: 0 to 99. A hit counts if a d10 shows Punch minus Armor or less.',
  'Picture: leave it empty and the numbers choose one, or type one of the names below.',
  DRAWING,
  'Above, you may change the words, and make the pictures "gentle" or "tanks".',
  LOADING,
];

const OWN_HELP = [
  ['The units', 'Give each a row. Add any columns of whole numbers from 0 to 99.'],
  ['Their Lives', 'Damage comes off these, and a unit with none left is out.'],
  ['Their pictures', 'Type one of the names below.'],
  ['', DRAWING],
  ['An attack', 'A score starts at 1 and goes through up to six steps. What is left is the damage.'],
  ['Under Roll', 'Write 2d6, or a column and a die. A plain d6 is one die for each point of the score.'],
  ['Under Needs', 'Write "4 or more" or "4 or less" to count the dice that pass. Leave it empty to add them up.'],
  ['Under Who', 'Write target, and the result comes off the score. Otherwise it becomes the score.'],
  ['Always, Never', 'That face passes, or fails, whatever is needed.'],
  ['Under If none', 'The tower shows this word when the step leaves a score of 0.'],
  ['In a sum', 'Join numbers and columns with + and -. Put target before a column that belongs to the target.'],
  ['To play', LOADING],
];

const kindsOf = ({ kinds }: LineUpRules): string => kinds.map(({ names }) => names[0]).join('; ');

const LINE_UP_HELP = [
  'Line-ups are armies to choose by name on the tower. Give each unit a row on their sheet, with a Game and a Kind.',
  'For tanks, the Kind is the name of a tank, and How many is up to five.',
  `For tourna, give How many and any Generals, or a machine's Dice. The kinds are: ${kindsOf(LINE_UP_RULES.tourna)}.`,
  `For company, a team may have a Grade and be Dug in. The kinds are: ${kindsOf(LINE_UP_RULES.company)}.`,
];

/** Text that comes back from a workbook as it went in. */
function guarded(text: string): string {
  // The format reads "_x000D_" as a character's number, unless its first mark is itself written so.
  const escaped = text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  // write-excel-file looks its texts up in a plain object, which already has "constructor". Reading drops the space.
  return escaped in {} ? `${escaped} ` : escaped;
}

function textCell(text: string): Cell {
  const asDrawn = text.includes('\n') && { fontFamily: 'Courier New', fontSize: 8, wrap: true, height: DRAWING_HEIGHT };
  return { value: guarded(text), type: String, format: '@', ...asDrawn };
}

function numberCell(text: string): Cell {
  return /^(0|[1-9]\d?)$/.test(text) ? { value: +text, type: Number } : textCell(text);
}

function headingCell(text: string, isNumbers: boolean): Cell {
  return { value: guarded(text), fontWeight: 'bold', backgroundColor: '#ffe9a8', align: isNumbers ? 'right' : 'left' };
}

/** Each column is at least as wide as `widths` says, and wide enough for its heading. */
function tableSheet(
  sheet: string,
  rows: string[][],
  widths: number[],
  isNumbers: (column: number) => boolean,
): Worksheet {
  const [headings, ...body] = rows;
  return {
    sheet,
    data: [
      headings.map((text, column) => headingCell(text, isNumbers(column))),
      ...body.map((row) => row.map((text, column) => (isNumbers(column) ? numberCell : textCell)(text))),
    ],
    columns: headings.map(({ length }, column) => ({ width: Math.max(widths[column], length + 2) })),
    stickyRowsCount: 1,
  };
}

function helpSheet(draft: Draft): Worksheet {
  const { steps, words, gentle } = draft;
  const wording = !steps || words || gentle ? [...wordingRows(draft), []] : [];
  const help = steps ? OWN_HELP : TANK_HELP.map((line) => [line]);
  return {
    sheet: steps ? HELP_SHEET : 'Words and help',
    data: [
      ...wording,
      ...help,
      [],
      ...LINE_UP_HELP.map((line) => [line]),
      [],
      ...PICTURE_NAMES.map((name) => [name]),
    ].map((row) => row.map(textCell)),
    columns: [{ width: 20 }, { width: 44 }],
  };
}

export async function draftToXlsx(draft: Draft): Promise<Uint8Array> {
  const { columns, steps } = draft;
  const units = tableSheet(
    steps ? 'Units' : 'Tanks',
    [...unitRows(draft), ...Array.from({ length: SPARE_ROWS }, () => ['', ''])],
    [14, 24, ...columns.map(() => 8), 16],
    (column) => column >= NAME_COLUMNS && column < NAME_COLUMNS + columns.length,
  );
  const rules = steps ? [tableSheet('Rules', stepRows(steps), [14, 10, 28, 34, 8, 8, 16], () => false)] : [];
  const lineUps = tableSheet(
    'Line-ups',
    lineUpRows(draft.lineUps ?? []),
    [18, 10, 16, 20, 8, 8, 8, 10, 8, 16, 8],
    (column) => NUMBER_FIELDS.includes(TABLE_FIELDS[column]),
  );
  const hasOnlyLineUps = draft.lineUps?.length && !draft.units.length && !steps;
  const sheets = [...(hasOnlyLineUps ? [] : [units]), ...rules, lineUps, helpSheet(draft)];
  const blob = await writeExcelFile(sheets, { fontFamily: 'Arial', fontSize: 11 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

export function draftToCsv(draft: Draft): Uint8Array {
  // A drawing's rows stay on one line, so that each unit does.
  const rows = draftToRows(draft).map((row) => row.map((text) => text.replaceAll('\n', ' ')));
  // Without the mark, Excel does not read the file as UTF-8.
  return new TextEncoder().encode(`${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: true })}\r\n`);
}

export const chartToXlsx = (chart: ChartSource): Promise<Uint8Array> => draftToXlsx(draftOf(chart));
export const chartToCsv = (chart: ChartSource): Uint8Array => draftToCsv(draftOf(chart));
