// Loads a chart onto a tower, or puts back the one that was replaced.
import type { ChartSource } from '../../core/chart.ts';
import { BUILT_IN_CHARTS } from '../../core/charts/index.ts';
import { ModuleId } from '../../core/registry.ts';
import { checkCapacity } from '../charts/capacity.ts';
import { withLineUps } from '../charts/check-line-ups.ts';
import { decodeChart, serialOf } from '../charts/codec.ts';
import { type ChartChanges, compareCharts, isSameChart } from '../charts/compare.ts';
import { Problem, type Warning } from '../common/problem.ts';
import type { Shelf } from '../common/shelf.ts';
import type { TowerClient } from '../tower/client.ts';
import { readCharts } from './chart-transfer.ts';
import { keepChart } from './kept-charts.ts';
import { lastLineUps, tellLosses } from './losses.ts';
import { type Holding, holdingOf, playedWith, replacedCharts } from './replaced-charts.ts';
import { type SyncReport, syncTower } from './sync.ts';

export interface LoadReport extends SyncReport {
  /** The chart that the tower now uses. */
  chart: ChartSource;
  changes: ChartChanges;
  /** Sentences on which of the family's own units, drawings, rules and line-ups the tower no longer has. */
  replaced: string[];
}

async function losses(tower: TowerClient, packed: string, next: ChartSource): Promise<string[]> {
  const before = decodeChart(packed);
  const isFamilys = !BUILT_IN_CHARTS.some((builtIn) => isSameChart(builtIn, before));
  return tellLosses(isFamilys ? before : next, next, await lastLineUps(tower, before, serialOf(packed)));
}

/** An older program would take the units for tanks, and play nonsense with them. */
async function checkPlays(tower: TowerClient, { rules }: ChartSource): Promise<void> {
  if (!rules || (await tower.modules()).some(({ id }) => id === ModuleId.Own)) return;
  const cause = "This tower's program cannot play a game of your own, so nothing was loaded.";
  throw new Problem('own-game-missing', cause, { step: 'update-tower' });
}

/** An older program plays the chart, and never looks at them. */
async function doubtLineUps(tower: TowerClient, { lineUps }: ChartSource): Promise<Warning[]> {
  if (!lineUps?.length || (await tower.modules()).some(({ id }) => id === ModuleId.LineUps)) return [];
  const cause = 'The tower has the line-ups now, but its program cannot offer them.';
  return [{ code: 'line-ups-missing', cause, remedy: { step: 'update-tower' } }];
}

async function load(tower: TowerClient, shelf: Shelf, holding: Holding, name?: string): Promise<LoadReport> {
  await checkPlays(tower, holding.chart);
  const report = await syncTower(tower, shelf, holding);
  await keepChart(shelf, holding.chart, { name });
  const chart = playedWith(holding);
  const replaced = report.former ? await losses(tower, report.former.packed, holding.chart) : [];
  const warnings = [...report.warnings, ...(await doubtLineUps(tower, chart))];
  return { ...report, warnings, chart, changes: compareCharts(report.previousChart, chart), replaced };
}

/** Also syncs, and keeps the chart under that `name`. `restoreChart` undoes it. Line-ups alone join the chart that the tower has. */
export async function loadChart(
  tower: TowerClient,
  shelf: Shelf,
  chart: ChartSource,
  name?: string,
): Promise<LoadReport> {
  if (!chart.onlyLineUps) return load(tower, shelf, { chart }, name);
  const joined = withLineUps(holdingOf(await readCharts(tower)).chart, chart);
  return load(tower, shelf, { chart: checkCapacity(joined, "With these line-ups, the tower's chart") }, name);
}

/** Puts back the chart that the last load replaced, and the tower's choice of chart. Doing it again undoes that. */
export async function restoreChart(tower: TowerClient, shelf: Shelf): Promise<LoadReport> {
  const [replaced] = await replacedCharts(shelf, tower.greeting.serial, holdingOf(await readCharts(tower)));
  if (replaced) return load(tower, shelf, replaced);
  throw new Problem(
    'no-chart-to-restore',
    "This computer has not replaced this tower's chart, so there is none to put back.",
    "The built-in charts are in the tower's menu.",
  );
}
