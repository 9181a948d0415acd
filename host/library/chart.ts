// Charts, as a program hands them in and gets them out.
import type { ChartSource, Tank } from '../../core/chart.ts';
import type { LineUp, LineUpUnit } from '../../core/line-ups.ts';
import { STATS } from '../charts/columns.ts';
import { UsageProblem, type Warning } from '../common/problem.ts';
import { badOption, refuseOthers, textIn } from './options.ts';
import { checkOwnShape } from './own-shape.ts';

export interface ChartOptions {
  /** Reads only these armies. */
  armies?: string[];
  /** Is told what was left out or converted. */
  onNote?(note: Warning): void;
}

/** Reads a spreadsheet or a text file, and gives what `chart check --json` prints. `fileName` is for the messages. */
export async function readChart(
  bytes: Uint8Array | ArrayBuffer,
  fileName: string = 'The chart',
  options: ChartOptions = {},
): Promise<ChartSource> {
  const view = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
  if (!(view instanceof Uint8Array)) throw badOption('bytes', "the file's contents, as a Uint8Array", bytes);
  refuseOthers(options, ['armies', 'onNote']);
  const armies = options.armies && [options.armies].flat().map((army) => textIn('armies', army));
  const reader = await import('../charts/read.ts');
  return reader.readChart(view, textIn('fileName', fileName), { ...options, armies });
}

function isTank(tank: Partial<Tank> | undefined): boolean {
  const named = typeof tank?.army === 'string' && typeof tank.name === 'string';
  return named && STATS.every((stat) => Number.isInteger(tank[stat]));
}

function checkLineUpShape(lineUps: LineUp[]): void {
  const areTexts = (...texts: unknown[]): boolean => texts.every((text) => typeof text === 'string');
  const isUnit = (unit?: LineUpUnit): boolean => areTexts(unit?.name, unit?.kind, unit?.army ?? '', unit?.grade ?? '');
  const isLineUp = (each?: LineUp): boolean =>
    areTexts(each?.name, each?.game, each?.picture ?? '', each?.drawing ?? '') &&
    Array.isArray(each?.units) &&
    each.units.every(isUnit);
  if (Array.isArray(lineUps) && lineUps.every(isLineUp)) return;
  const cause = 'A chart\'s "lineUps" each have a name, a game and "units", and each unit has a name and a kind.';
  throw new UsageProblem('not-a-chart', cause, 'To use a file, pass what readChart gives for it.');
}

/** For a chart that a program may have made itself. */
export function checkShape(chart: ChartSource): ChartSource {
  if (Array.isArray(chart?.tanks) && chart.tanks.length && chart.tanks.every(isTank)) {
    if (chart.rules !== undefined) checkOwnShape(chart.rules, chart.tanks);
    if (chart.lineUps !== undefined) checkLineUpShape(chart.lineUps);
    return chart;
  }
  throw new UsageProblem(
    'not-a-chart',
    `A chart has "tanks", each with an army, a name and whole numbers for ${STATS.join(', ')}.`,
    'To use a file, pass what readChart gives for it.',
  );
}
