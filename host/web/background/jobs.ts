// The work that would freeze the page. What a job takes and gives must be plain data, as it is copied between threads.
import type { ChartSource } from '../../../core/chart.ts';
import type { LineUp } from '../../../core/line-ups.ts';
import { answerOdds } from '../../library/answers.ts';
import { attacksBetween } from '../../odds/attack-bands.ts';
import { strongerSide } from '../../odds/stronger.ts';
import type { Paper, PrintOptions } from '../../print/pdf.ts';

/** The typefaces are unpacked only by a worker that prints. */
async function chartToPdf(chart: ChartSource, options: PrintOptions): Promise<Uint8Array> {
  return (await import('../../print/pdf.ts')).chartToPdf(chart, options);
}

async function gameToPdf(name: string, lineUps: LineUp[], paper: Paper): Promise<Uint8Array> {
  return (await import('../../print/pdf.ts')).gameToPdf(name, lineUps, paper);
}

export const JOBS = { answerOdds, attacksBetween, strongerSide, chartToPdf, gameToPdf };

export type Jobs = typeof JOBS;
