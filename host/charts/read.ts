// From a spreadsheet to a chart, or to a list of everything that is wrong with it. See docs/charts.md.
import type { ChartSource } from '../../core/chart.ts';
import { TANK_CHART } from '../../core/charts/tanks.ts';
import type { Warning } from '../common/problem.ts';
import { checkArmies, chooseArmies, doubtArmies } from './armies.ts';
import { checkCapacity } from './capacity.ts';
import { sheetsOf } from './file.ts';
import { tankKey } from './names.ts';
import { whyNoTanks } from './no-tanks.ts';
import { readOwnGame, whyNoUnits } from './own-game.ts';
import { ChartProblems, type Place, quoted } from './problems.ts';
import { readLineUps } from './read-line-ups.ts';
import type { Entry, Sheet } from './sheet.ts';
import { doubtArmor } from './stats.ts';
import { fewOf, hasOnlyLineUps, survey } from './survey.ts';

export { type ChartProblem, ChartProblems } from './problems.ts';

export interface ReadOptions {
  /** Reads only these armies. Mistakes in the others' rows do not matter. */
  armies?: string[];
  /** Is told what was left out or converted. */
  onNote?: (note: Warning) => void;
}

const WORDS_UNUSED: Warning = {
  code: 'words-unused',
  cause: 'The file has line-ups and no tanks, so its words and its choice of pictures were left out.',
};

function checkRepeats(entries: Entry[]): void {
  const seen = new Map<string, Place>();
  for (const { tank, place, problems } of entries) {
    const first = seen.get(tankKey(tank));
    if (!first) seen.set(tankKey(tank), place);
    else if (tank.name) {
      const message = `${quoted(tank.name)} is already in this army, in row ${first.row}${first.sheet === place.sheet ? '' : ` of ${quoted(first.sheet ?? '')}`}. Rename or delete one.`;
      problems.push({ ...place, message });
    }
  }
}

function chartFromSheets(given: Sheet[], fileName: string, { armies, onNote }: ReadOptions): ChartSource {
  const found = survey(given);
  const { sheets, entries: all, rules, wording, problems: general, notes, sheetNotes } = found;
  const onlyLineUps = hasOnlyLineUps(found);
  // These are told even if the file is refused, since they may be the reason.
  for (const note of fewOf(sheetNotes)) onNote?.(note);

  if (!all.length && !general.length && !onlyLineUps)
    general.push(rules ? whyNoUnits(sheets, rules) : whyNoTanks(sheets, found.lineUpsAt));
  const entries = armies?.length && !general.length && !onlyLineUps ? chooseArmies(all, armies, fileName) : all;
  checkArmies(entries);
  checkRepeats(entries);
  const own = rules && readOwnGame(entries, rules);
  const chartOf = (some: Entry[]): ChartSource =>
    onlyLineUps
      ? { tanks: TANK_CHART.tanks.map((tank) => ({ ...tank })), onlyLineUps }
      : { tanks: some.map(({ tank }) => tank), ...wording, ...own?.chart };
  const chart = chartOf(entries);
  const lined = readLineUps(all.length || onlyLineUps ? found.lineUps : [], chartOf(all), chart);
  const order = new Map(sheets.map(({ name }, at) => [name, at]));
  const problems = [
    ...general,
    ...entries.flatMap((entry) => entry.problems),
    ...(own?.problems ?? []),
    ...lined.problems,
  ].sort((a, b) => (order.get(a.sheet) ?? 0) - (order.get(b.sheet) ?? 0) || a.row - b.row || a.column - b.column);
  if (problems.length) throw new ChartProblems(fileName, problems);

  const doubts = [...entries.flatMap(({ armyNote }) => armyNote ?? []), ...doubtArmies(all, armies)];
  if (onlyLineUps && Object.keys(wording).length) doubts.push(WORDS_UNUSED);
  for (const note of fewOf([...notes, ...(own?.notes ?? doubtArmor(chart)), ...doubts, ...lined.notes])) onNote?.(note);
  return checkCapacity(lined.lineUps.length ? { ...chart, lineUps: lined.lineUps } : chart, fileName);
}

/** Throws `ChartProblems` for mistakes in cells, and a plain `Problem` for a file that is too large or no spreadsheet. */
export async function readChart(bytes: Uint8Array, fileName: string, options: ReadOptions = {}): Promise<ChartSource> {
  return chartFromSheets(await sheetsOf(bytes, fileName, (note) => options.onNote?.(note)), fileName, options);
}

/** The same for a table typed in the browser. */
export function chartFromRows(rows: string[][], options: ReadOptions = {}): ChartSource {
  return chartFromSheets([{ rows }], 'The chart', options);
}
