// The charts that each tower has held, by serial. Events name tanks by their place in one of them.
import { hexOfDrawing } from '../../core/bitmaps.ts';
import { type ChartSource, groupByArmy, PLAIN_WORDS } from '../../core/chart.ts';
import { BUILT_IN_CHARTS } from '../../core/charts/index.ts';
import type { Named, Names } from '../../core/game.ts';
import { PICTURES, pictureOf } from '../../core/pictures.ts';
import { decodeChart, serialOf } from '../charts/codec.ts';
import type { Shelf } from '../common/shelf.ts';
import { readStored, writeStored } from '../common/stored.ts';

type Charts = Record<number, ChartSource>;

const FORMAT = 'dicetower-charts';

const fileOf = (tower: string): string => `charts/${tower}.json`;

/** Whether what was read from the shelf is whole enough to name its tanks. */
export function isChart(chart: Partial<ChartSource> | null): boolean {
  const { tanks, words = PLAIN_WORDS } = chart ?? {};
  if (!Array.isArray(tanks) || !Array.isArray(words)) return false;
  return [...words, ...tanks.flatMap((tank) => [tank?.army, tank?.name])].every((text) => typeof text === 'string');
}

/** Whatever is damaged is left out: the next sync reads it from the tower again. */
async function rememberedCharts(shelf: Shelf, tower: string): Promise<Charts> {
  const memory = await readStored<{ charts: Charts }>(shelf, fileOf(tower), FORMAT);
  return Object.fromEntries(Object.entries(memory?.charts ?? {}).filter(([, chart]) => isChart(chart)));
}

export async function rememberChart(shelf: Shelf, tower: string, packed: string): Promise<void> {
  const charts = await rememberedCharts(shelf, tower);
  const chart = decodeChart(packed);
  if (JSON.stringify(charts[serialOf(packed)]) === JSON.stringify(chart)) return;
  await writeStored(shelf, fileOf(tower), FORMAT, { charts: { ...charts, [serialOf(packed)]: chart } });
}

/** `charts` are by serial. A tank of a chart that is not among them goes by its number, and `missed` is called. */
export function namesIn(charts: Charts, missed?: () => void): Names {
  const all: Record<number, ChartSource | undefined> = { ...charts, ...BUILT_IN_CHARTS };
  const grouped = new Map(Object.entries(all).map(([serial, chart]) => [+serial, groupByArmy(chart?.tanks ?? [])]));
  function known(chart: number): number {
    if (!all[chart]) missed?.();
    return chart;
  }
  function tank(chart: number, place: number, piece: string = 'Tank'): Named {
    const found = grouped.get(known(chart))?.[place];
    if (!found) return { army: `Chart ${chart}`, name: `${piece} ${place + 1}` };
    if (BUILT_IN_CHARTS[chart]) return found;
    const named = {
      army: found.army,
      name: found.name,
      picture: PICTURES[pictureOf(found, all[chart]?.gentle)].names[0],
    };
    return typeof found.drawing === 'string' ? { ...named, drawn: hexOfDrawing(found.drawing) } : named;
  }
  return {
    tank,
    gentle: (chart) => !!all[chart]?.gentle,
    lineUps: (chart) => all[known(chart)]?.lineUps ?? [],
    step: (chart, step) => all[known(chart)]?.rules?.steps?.[step] ?? { name: `Step ${step + 1}` },
    word: (chart, outcome) => (all[known(chart)]?.words ?? PLAIN_WORDS)[outcome],
  };
}

export async function rememberedNames(shelf: Shelf, tower: string, missed?: () => void): Promise<Names> {
  return namesIn(await rememberedCharts(shelf, tower), missed);
}
