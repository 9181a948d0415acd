// The chart in the editor, as every tab has it, and what the checker makes of it.
import { computed, signal } from '@preact/signals';
import { TANK_CHART } from '../../../core/charts/tanks.ts';
import { checkDraft } from '../../charts/check-draft.ts';
import { draftOf } from '../../charts/draft.ts';
import type { Shelf } from '../../common/shelf.ts';
import { dropNews } from '../parts/task.tsx';
import { keptFile, keptName } from '../storage/kept-file.ts';
import { otherTabs, THIS_TAB } from '../storage/tabs.ts';
import { advance, type History, nextStep, type Stack, travel } from './history.ts';
import { workOfRows } from './opened.ts';
import { draftIn, type Work, whole, workOf } from './work.ts';

export const FIRST_TITLE = 'tanks';

const begun = (value: Work): History<Work> => ({ value, past: [], future: [] });

/** Release 1.0.0 kept a table of cells. That file is left as it is. */
async function inherit(shelf: Shelf): Promise<History<Work> | undefined> {
  const text = await shelf.read(keptName('chart'));
  return text ? begun(workOfRows(JSON.parse(text).value, FIRST_TITLE, 'old')) : undefined;
}

const kept = keptFile('chart in the editor', begun(workOf(draftOf(TANK_CHART), FIRST_TITLE, 'first')), inherit);
const others = signal<string[]>([]);

async function lookForTabs(): Promise<void> {
  others.value = await otherTabs();
}
kept.shown.subscribe(lookForTabs);
addEventListener('focus', lookForTabs);

/** Nothing until it has been read. */
export const work = computed(() => kept.shown.value && whole(kept.shown.value.value));

export const reading = computed(() => {
  const current = work.value;
  const checked = current ? checkDraft(draftIn(current)) : { chart: undefined, problems: [], notes: [] };
  const doubts = current?.asides.filter(({ isDoubt }) => isDoubt).length ?? 0;
  return { ...checked, doubts, chart: doubts ? undefined : checked.chart };
});

/** `edit` may be run twice, so any new id is made before it. Changes in a row with the same `run` are undone as one. */
export function change(what: string, edit: (work: Work) => Partial<Work>, run?: string): void {
  const open = others.peek();
  dropNews();
  void kept.apply((history) => {
    const value = whole(history.value);
    return advance({ ...history, value }, { what, tab: THIS_TAB, run }, { ...value, ...edit(value) }, open);
  });
}

/** What Undo, or Redo, would take back or do again. */
export function nextIn(stack: Stack): string | undefined {
  return nextStep(kept.shown.value?.[stack] ?? [], others.value)?.what;
}

export function takeFrom(stack: Stack): void {
  const open = others.peek();
  dropNews();
  void kept.apply((history) => travel(history, stack, THIS_TAB, open));
}
