// The rows of text whose cells are separated by commas, tabs or the like.
import Papa from 'papaparse';
import { startsWithDigit } from './cells.ts';
import { STATS } from './columns.ts';
import { fieldsIn } from './headings.ts';
import { checkCellCount, checkRowCount, MAX_ROWS } from './limits.ts';
import { readLineUpHeadings } from './line-up-cells.ts';
import { ChartProblems } from './problems.ts';
import { readRuleHeadings } from './rule-headings.ts';

/** Two spaces stand for any wider gap, in columns that were lined up by eye. */
const GAP = '  ';
const SEPARATORS = [',', ';', '\t', '|', ':', GAP];
/** Enough of a file to find its headings. */
const SAMPLE_LENGTH = 65536;
const FEWEST_HEADINGS = 2;

/** Papa takes any quotation mark that starts a cell for a quote. A ditto mark and a "Lucky" nickname are text. */
function protectMarks(text: string, separator: string): string {
  const gap = separator === '|' ? '\\|' : separator;
  const ends = new RegExp(`^ *(${gap}|\n|$)`);
  const holdsNumber = new RegExp(`${gap} *\\d`);
  const opening = new RegExp(`(?<=^|\n|${gap})${separator === GAP ? '' : ' *'}"`, 'g');
  const end = new RegExp(`${gap}|\n|$`, 'g');
  const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;
  let [result, done] = ['', 0];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const start = opening.lastIndex - 1;
    let close = text.indexOf('"', start + 1);
    while (close > 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    const inside = text.slice(start + 1, close < 0 ? undefined : close);
    const isClosed = close > 0 && ends.test(text.slice(close + 1));
    const isDitto = ends.test(text.slice(start + 1)) && (!isClosed || holdsNumber.test(inside));
    const isNickname = close > 0 && !isClosed && !inside.includes('\n') && !holdsNumber.test(inside);
    if (!isDitto && close < 0) break;
    end.lastIndex = isDitto ? start : close;
    const stop = end.exec(text)?.index ?? text.length;
    const cell = text.slice(start, stop).trimEnd();
    result += text.slice(done, found.index) + (isDitto || isNickname ? quote(cell) : cell);
    [done, opening.lastIndex] = [stop, stop];
  }
  return result + text.slice(done);
}

function split(text: string, delimiter: string): Papa.ParseResult<string[]> & { rest: string } {
  const lines = protectMarks(delimiter === GAP ? text.replace(/[ \t]{2,}|\t/g, GAP) : text, delimiter);
  const result = Papa.parse<string[]>(lines, { delimiter, newline: '\n', preview: MAX_ROWS + 1, fastMode: false });
  return { ...result, rest: lines.slice(result.meta.cursor) };
}

function headingCount(rows: string[][]): number {
  const ofRules = (row: string[]): number => Object.keys(readRuleHeadings(row) ?? {}).length;
  const ofLineUps = (row: string[]): number => readLineUpHeadings(row)?.filter(Boolean).length ?? 0;
  return rows.reduce((most, row) => Math.max(most, fieldsIn(row).length, ofRules(row), ofLineUps(row)), 0);
}

/** The lines of rows that each lie whole in one cell, as when text is pasted into a spreadsheet. */
function joinedLines(rows: string[][]): string | undefined {
  const filled = rows.map((row) => row.filter((cell) => cell.trim()));
  return filled.every(({ length }) => length < 2)
    ? filled.map(([line = '']) => line.replaceAll('\n', ' ')).join('\n')
    : undefined;
}

/** The one that gives the most headings. Guessing from how even the rows are fails under a few lines of title. */
function separatorOf(text: string, mayBeJoined: boolean): string | undefined {
  const tries = SEPARATORS.map((separator) => split(text.slice(0, SAMPLE_LENGTH), separator).data);
  const counts = tries.map(headingCount);
  const most = Math.max(...counts);
  if (most >= FEWEST_HEADINGS) return SEPARATORS[counts.indexOf(most)];
  return mayBeJoined ? SEPARATORS[tries.findIndex((rows) => separatorOf(joinedLines(rows) ?? '', false))] : undefined;
}

/** Whether a quoted cell has made one row of two tanks' lines. */
function holdsTwoTanks(cells: string[], separator: string): boolean {
  const lines = cells.join(separator).split('\n');
  const numbersIn = (line: string): number =>
    line.split(separator).filter((piece) => startsWithDigit(piece.trim())).length;
  return lines.length > 1 && lines.filter((line) => numbersIn(line) >= STATS.length).length > 1;
}

function rowsOf(text: string, separator: string, fileName: string): string[][] {
  const { data, errors, rest } = split(text, separator);
  // A spreadsheet may save any number of empty rows at the end.
  const goesOn = data.length > MAX_ROWS && /[\p{L}\p{N}]/u.test(data[MAX_ROWS].join('') + rest);
  checkRowCount(goesOn ? data.length : 0, fileName);
  checkCellCount(
    data.reduce((cells, row) => cells + row.length, 0),
    fileName,
  );
  const isOpen = (cell: string): boolean => cell.includes('\n') || (errors.length > 0 && cell.includes('"'));
  const row = errors.length ? (errors[0].row ?? 0) : data.findIndex((cells) => holdsTwoTanks(cells, separator));
  if (row < 0) return data;
  const column = Math.max(0, data[row]?.findIndex(isOpen) ?? 0);
  const message = 'A quotation mark opens this cell but does not close it. Take it out, or add one at the end.';
  throw new ChartProblems(fileName, [{ row: row + 1, column: column + 1, message }]);
}

export function separatedRows(text: string, fileName: string, separator?: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n');
  return rowsOf(lines, separator ?? separatorOf(lines, true) ?? SEPARATORS[0], fileName);
}

/** The same rows, unless each lies whole in one cell. */
export function inTheirCells(rows: string[][], fileName: string): string[][] {
  const text = joinedLines(rows);
  const separator = text && separatorOf(text, false);
  return separator ? rowsOf(text, separator, fileName) : rows;
}
