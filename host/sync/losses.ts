// What a load takes off a tower that the family had put there.
import { type ChartSource, groupByArmy, type Tank } from '../../core/chart.ts';
import { Start, typeCount } from '../../core/games/tanks/battle-events.ts';
import { Battle } from '../../core/games/tanks/battle-state.ts';
import { Key } from '../../core/registry.ts';
import { startIn } from '../../firmware/modules/tanks/roster.ts';
import { stateIn } from '../../firmware/shell/match.ts';
import { compareCharts, lineUpsNotIn } from '../charts/compare.ts';
import { numbersOf } from '../charts/draft.ts';
import { nounOf } from '../charts/names.ts';
import type { TowerFlash } from './chart-transfer.ts';

const MOST_NAMED = 8;

function named(tanks: { name: string }[]): string {
  const names = [...new Set(tanks.map(({ name }) => name))];
  const more = names.length - MOST_NAMED;
  return new Intl.ListFormat('en-GB').format(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

/** Each side's types in the last tank battle, if it was played with that chart. The tower offers them as SAME. */
export async function lastLineUps(tower: TowerFlash, chart: ChartSource, serial: number): Promise<Tank[][]> {
  const state = stateIn(await tower.note(Key.Battle));
  const start = state.length ? startIn(await tower.note(Key.Roster + state[Battle.Roster])) : [];
  if (start[Start.Chart] !== serial || !typeCount(start)) return [];
  const tanks = groupByArmy(chart.tanks);
  const types = start.slice(Start.Types, Start.Types + typeCount(start)).flatMap((place) => tanks[place] ?? []);
  return [types.slice(0, start[Start.Sizes]), types.slice(start[Start.Sizes])];
}

/** A sentence for each kind of thing. `before` is the loaded chart, even if the tower was playing with a built-in one. */
export function tellLosses(before: ChartSource, after: ChartSource, lineUps: Tank[][]): string[] {
  const { removed, changed, rules } = compareCharts(before, after);
  const nouns = (tanks: unknown[], noun: string): string => `${noun}${tanks.length > 1 ? 's' : ''}`;
  const renumbered = changed.filter(({ before, after }) => `${numbersOf(before)}` !== `${numbersOf(after)}`);
  const old = renumbered.map((pair) => pair.before);
  const drawings = new Set(after.tanks.map(({ drawing }) => drawing));
  const drawn = before.tanks.filter(({ drawing }) => drawing && !drawings.has(drawing));
  const steps = rules && before.rules?.steps.map(({ name }) => name).join(', ');
  const gone = lineUpsNotIn(after, before);
  const sentences = [
    removed.length && `This takes your ${nouns(removed, nounOf(before))} ${named(removed)} off the tower.`,
    old.length && `This replaces your numbers for ${named(old)}.`,
    drawn.length && `This takes your ${nouns(drawn, 'drawing')} of ${named(drawn)} off the tower.`,
    gone.length && `This takes your ${nouns(gone, 'line-up')} ${named(gone)} off the tower.`,
    steps && `This replaces your rules (${steps}).`,
    lineUps.length &&
      `The last battle's line-ups, ${lineUps.map(named).join(' against ')}, will no longer be offered as SAME. If that battle is unfinished, it can still go on.`,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
