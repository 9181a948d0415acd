// What a program can ask of any tower, real or virtual, over its link.
import type { ChartSource } from '../../core/chart.ts';
import { chartToRows } from '../charts/draft.ts';
import { tell, type Warning } from '../common/problem.ts';
import type { Shelf } from '../common/shelf.ts';
import { readLog } from '../logs/log-file.ts';
import { gapWarnings } from '../logs/missing.ts';
import { chartInUse, readCharts } from '../sync/chart-transfer.ts';
import { loadChart } from '../sync/load-chart.ts';
import { syncTower } from '../sync/sync.ts';
import type { TowerClient } from '../tower/client.ts';
import { checkShape } from './chart.ts';
import { type TowerEvent, typed } from './events.ts';

export interface Synced {
  /** Its name in the log. */
  tower: string;
  /** Those that are new since the last sync. */
  events: TowerEvent[];
  warnings: (Warning & { message: string })[];
  /** After a load: sentences on which of the family's own units, drawings and rules the tower no longer has. */
  replaced?: string[];
}

/** `warnings` is not enumerable, so the list compares, copies and prints as a plain one. */
export type AllEvents = TowerEvent[] & { readonly warnings: Synced['warnings'] };

export interface TowerLink {
  /** Fetches the new events into the log, sets the clock, and loads the chart if one is given. */
  sync(chart?: ChartSource): Promise<Synced>;
  /** The chart in use, as `chart show --json` prints it. */
  chart(): Promise<ChartSource>;
  /** Syncs, and gives all of this tower's events as `log export` does, with its warnings of any that are missing. */
  events(): Promise<AllEvents>;
}

/** A chart that a program made gets the checks that a file gets. */
async function checked(chart: ChartSource): Promise<ChartSource> {
  const { lineUps } = (await import('../charts/read.ts')).chartFromRows(chartToRows(checkShape(chart)));
  // Reading fills in what a line-up left to the usual.
  return lineUps ? { ...chart, lineUps } : chart;
}

const worded = (warning: Warning): Synced['warnings'][number] => ({ ...warning, message: tell(warning) });

/** `client` is asked for at each call, and the log is kept on `shelf`. */
export function linkTo(client: () => Promise<TowerClient>, shelf: Shelf): TowerLink {
  async function sync(chart?: ChartSource): Promise<Synced> {
    const toLoad = chart === undefined ? undefined : await checked(chart);
    const reached = await client();
    const loaded = toLoad && (await loadChart(reached, shelf, toLoad));
    const { tower, events, warnings } = loaded ?? (await syncTower(reached, shelf));
    return {
      tower,
      events: typed(events),
      warnings: warnings.map(worded),
      ...(loaded && { replaced: loaded.replaced }),
    };
  }
  async function events(): Promise<AllEvents> {
    const { tower, warnings } = await sync();
    const log = await readLog(shelf, tower);
    // A sync tells only of the gaps that it has just met.
    const gaps = gapWarnings(log.events).map(worded);
    const others = warnings.filter(({ code }) => code !== gaps[0]?.code);
    return Object.defineProperty(typed([...log.events]), 'warnings', { value: [...others, ...gaps] }) as AllEvents;
  }
  return {
    sync,
    // A copy, since it may be a built-in chart.
    chart: async () => structuredClone(chartInUse(await readCharts(await client()))),
    events,
  };
}
