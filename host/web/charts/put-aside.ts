// Work that another chart has taken the place of. Undo brings it back too, but reaches back only so far.
import { computed } from '@preact/signals';
import type { ChartSource } from '../../../core/chart.ts';
import { BUILT_IN_CHARTS } from '../../../core/charts/index.ts';
import { draftOf } from '../../charts/draft.ts';
import { EXAMPLES } from '../../charts/examples.ts';
import { keptFile } from '../storage/kept-file.ts';
import { currentUnit, wantedPage } from './place.ts';
import { change, work } from './state.ts';
import { draftIn, newId, type Work, whole, workOf } from './work.ts';

export interface PutAside {
  /** In ISO form. */
  at: string;
  work: Work;
}

const MOST_KEPT = 30;

const kept = keptFile<{ charts: PutAside[] }>('charts put aside', { charts: [] });

/** The newest first. */
export const putAside = computed(() => kept.shown.value?.charts ?? []);

const contentsOf = (of: Work): string => JSON.stringify(draftIn(of));

function isReadyMade(of: Work): boolean {
  const charts = [...BUILT_IN_CHARTS, ...EXAMPLES.map(({ chart }) => chart)];
  return charts.some((chart) => contentsOf(workOf(draftOf(chart), '', '')) === contentsOf(of));
}

/** Gives a sentence on where the old work has gone, if any was the user's own. */
export function replaceWork(what: string, next: Work): string {
  const old = work.peek();
  change(what, () => whole(next));
  wantedPage.value = 0;
  currentUnit.value = '';
  if (!old || isReadyMade(old) || contentsOf(old) === contentsOf(next)) return '';
  const entry = { at: new Date().toISOString(), work: old };
  void kept.apply(({ charts }) => ({
    charts: [entry, ...charts.filter((other) => contentsOf(other.work) !== contentsOf(old))].slice(0, MOST_KEPT),
  }));
  return ' The chart that was there is kept under Earlier charts.';
}

/** Gives a sentence on where the old work has gone, if any. */
export function editChart(chart: ChartSource, title: string): string {
  return replaceWork(`open ${title}`, workOf(draftOf(chart), title, newId()));
}
