import { extname } from 'node:path';
import { armiesOf, ChartChoice, type ChartSource } from '../../../core/chart.ts';
import { BUILT_IN_CHARTS } from '../../../core/charts/index.ts';
import { wordingRows } from '../../charts/columns.ts';
import { type Draft, draftOf, numbersOf, stepRows, unitRows } from '../../charts/draft.ts';
import type { Example } from '../../charts/examples.ts';
import { ledWarnings } from '../../charts/led-warnings.ts';
import { lineUpRows } from '../../charts/line-up-cells.ts';
import { nounOf } from '../../charts/names.ts';
import { quoted } from '../../charts/problems.ts';
import { tell, UsageProblem } from '../../common/problem.ts';
import { count } from '../../common/words.ts';
import { readChartFile } from '../../node/chart-file.ts';
import { writeNewFile } from '../../node/write-file.ts';
import type { KeptChart } from '../../sync/kept-charts.ts';
import { type CommonOptions, report, table, warn } from './output.ts';

export interface FileOptions extends CommonOptions {
  army?: string[];
}

export interface WritingOptions extends FileOptions {
  tower?: boolean;
  gentle?: boolean;
  example?: string;
  kept?: string;
  force?: boolean;
}

export interface ChosenChart {
  chart: ChartSource;
  /** For the file that is written from it. */
  name: string;
  title?: string;
}

export function summary({ tanks, rules, lineUps, onlyLineUps }: ChartSource): string {
  const lined = count(lineUps?.length ?? 0, 'line-up');
  if (onlyLineUps) return `${lined}, to go with the tanks that the tower has`;
  const units = `${count(tanks.length, nounOf({ rules }))} in ${count(armiesOf(tanks).length, 'army', 'armies')}`;
  const game = rules ? `${units}, with an attack of ${count(rules.steps.length, 'step')}` : units;
  return lineUps?.length ? `${game}, and ${lined}` : game;
}

export function needsFile(file: string | undefined, option: string, given: unknown): void {
  if (given && file === undefined)
    throw new UsageProblem('chart-file-needed', `${option} needs a chart file.`, 'Name one. (See --help.)');
}

/** Says what was left out of the file. */
export function readAloud({ army }: FileOptions, file: string): Promise<ChartSource> {
  return readChartFile(file, { armies: army, onNote: (note) => warn(tell(note)) });
}

async function towersChart({ port }: CommonOptions): Promise<ChartSource> {
  const { withTower } = await import('../../node/ports.ts');
  const { chartInUse, readCharts } = await import('../../sync/chart-transfer.ts');
  return chartInUse(await withTower(port, readCharts));
}

export async function allKept(): Promise<KeptChart[]> {
  const { folderShelf } = await import('../../node/home.ts');
  return (await import('../../sync/kept-charts.ts')).keptCharts(folderShelf());
}

/** By its number or its name. Of several with one name, the newest. */
export async function keptChart(which: string): Promise<KeptChart> {
  const all = await allKept();
  const kept = all.find(({ number }) => String(number) === which) ?? all.find(({ name }) => name === which);
  if (kept) return kept;
  const remedy = '"dicetower chart list" gives their numbers. To load a file, run "dicetower sync FILE".';
  throw new UsageProblem('unknown-kept-chart', `This computer keeps no chart ${quoted(which)}.`, remedy);
}

async function exampleCalled(name: string): Promise<Example> {
  const { EXAMPLES } = await import('../../charts/examples.ts');
  const all = [...EXAMPLES, (await import('../../charts/line-up-example.ts')).LINE_UP_EXAMPLE];
  const example = all.find(({ id }) => id === name.toLowerCase());
  if (example) return example;
  const remedy = `Choose from ${all.map(({ id }) => id).join(', ')}.`;
  throw new UsageProblem('unknown-example', `There is no example game called ${quoted(name)}.`, remedy);
}

export async function chosenChart(options: WritingOptions): Promise<ChosenChart> {
  if (options.example !== undefined) {
    const { chart, id, title } = await exampleCalled(options.example);
    return { chart, name: id, title };
  }
  let chart = BUILT_IN_CHARTS[options.gentle ? ChartChoice.Gentle : ChartChoice.Tanks];
  if (options.tower) chart = await towersChart(options);
  if (options.kept !== undefined) ({ chart } = await keptChart(options.kept));
  return { chart, name: chart.rules ? 'my-game' : options.gentle ? 'robots' : 'tanks' };
}

/** Without the columns that are empty. */
function lineUpListing({ lineUps = [] }: Draft): string[] {
  const rows = lineUpRows(
    lineUps.map((each) => (each.picture.includes('\n') ? { ...each, picture: '(drawn)' } : each)),
  );
  const [headings, ...used] = rows.map((row) => row.filter((_, at) => rows.slice(1).some((other) => other[at])));
  return used.length ? [table(headings, used), ''] : [];
}

function listing(chart: ChartSource): string {
  const wording = chart.words || chart.gentle ? wordingRows(chart).map((row) => row.join(': ')) : [];
  const draft = draftOf(chart);
  const columns = chart.tanks.some(({ picture, drawing }) => picture || drawing) ? undefined : -1;
  const rows = chart.tanks.map((tank) =>
    [tank.army, tank.name, ...numbersOf(tank), tank.drawing ? '(drawn)' : (tank.picture ?? '')].slice(0, columns),
  );
  const [stepHeadings, ...steps] = stepRows(draft.steps ?? []);
  const rules = draft.steps ? [table(stepHeadings, steps), ''] : [];
  const units = chart.onlyLineUps ? [] : [table(unitRows(draft)[0].slice(0, columns), rows), ''];
  return [...units, ...rules, ...lineUpListing(draft), ...wording, summary(chart)].join('\n');
}

/** A name that a shell might not take as plain text is left for the reader to type. */
function syncCommand(file: string): string {
  return `dicetower sync ${/^[\p{L}\p{N}_./][\p{L}\p{N}_./-]*$/u.test(file) ? file : 'FILE'}`;
}

export async function check(options: FileOptions, file: string): Promise<void> {
  const chart = await readAloud(options, file);
  report(options, chart, () => `${listing(chart)}. Load it with: ${syncCommand(file)}`);
  for (const warning of ledWarnings(chart)) warn(tell(warning));
}

export async function show(options: CommonOptions): Promise<void> {
  const chart = await towersChart(options);
  report(options, chart, () => `${listing(chart)}.`);
}

export async function list(options: CommonOptions): Promise<void> {
  const kept = await allKept();
  const day = (time: string): string => new Date(time).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
  const rows = kept.map(({ number, loaded, name, chart }) => [number, day(loaded), name, summary(chart)]);
  const again = 'To send one again, run "dicetower chart restore NUMBER".';
  report(options, { charts: kept }, () =>
    kept.length
      ? `${table(['Number', 'Loaded', 'Name', 'Holds'], rows)}\n\n${again}`
      : 'This computer has not loaded a chart yet.',
  );
}

export async function template(options: WritingOptions, named?: string): Promise<void> {
  const ending = named === undefined ? '.xlsx' : extname(named).toLowerCase();
  if (ending !== '.xlsx' && ending !== '.csv')
    throw new UsageProblem('bad-file-ending', `${named} must end in .xlsx or .csv.`, 'Rename it.');
  const { chart, name } = await chosenChart(options);
  const file = named ?? name + ending;
  const { chartToCsv, chartToXlsx } = await import('../../charts/write.ts');
  await writeNewFile(file, ending === '.csv' ? chartToCsv(chart) : await chartToXlsx(chart), options.force);
  const text = `Wrote ${summary(chart)} to ${file}. Edit it, then load it with: ${syncCommand(file)}`;
  report(options, { file, tanks: chart.tanks.length }, () => text);
}
