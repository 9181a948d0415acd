// A chart to and from the bytes that a tower keeps. Whatever the LEDs' spelling and the tower's order lose is kept
// in an appendix, so that a chart comes back whole on any computer. See docs/formats.md.
import { toBytes, toText } from '#natives';
import {
  CHART_VERSION,
  type ChartSource,
  drawingIn,
  gameIn,
  groupByArmy,
  MAX_CHART_BYTES,
  OWN_CHART_VERSION,
  openChart,
  PLAIN_WORDS,
  packChart,
  Stat,
  type Tank,
} from '../../core/chart.ts';
import { packLineUps } from '../../core/games/line-ups.ts';
import type { LineUp } from '../../core/line-ups.ts';
import { type OwnRules, valuesIn } from '../../core/own-rules.ts';
import { PICTURES } from '../../core/pictures.ts';
import { toldByTheirEnds } from '../../firmware/art/glance.ts';
import { Problem } from '../common/problem.ts';
import { spellForLeds } from './spell.ts';

/** Each list holds the true text, or 0 where the LEDs' is the same. A list with nothing to add is left out. */
interface Appendix {
  words?: (string | 0)[];
  armies?: (string | 0)[];
  names?: (string | 0)[];
  /** For each tank of the source, its place on the tower. */
  order?: number[];
  /** An own game's, whole: the tower's copy has lost the columns' headings and the order of each sum. */
  rules?: OwnRules;
  /** Whole too. */
  lineUps?: LineUp[];
}

function respelled(texts: string[]): (string | 0)[] | undefined {
  const list = texts.map((text) => (spellForLeds(text) === text ? 0 : text));
  return list.some(Boolean) ? list : undefined;
}

export function encodeChart(source: ChartSource, serial: number): string {
  const grouped = groupByArmy(source.tanks);
  const order = source.tanks.map((tank) => grouped.indexOf(tank));
  const appendix: Appendix = {
    words: respelled(source.words ?? []),
    armies: respelled([...new Set(grouped.map(({ army }) => army))]),
    names: respelled(grouped.map(({ name }) => name)),
    order: order.some((place, at) => place !== at) ? order : undefined,
    rules: source.rules,
    lineUps: source.lineUps?.length ? source.lineUps : undefined,
  };
  const tail = toText(new TextEncoder().encode(JSON.stringify(appendix)));
  const byEnd = toldByTheirEnds(source.tanks.map(({ name }) => spellForLeds(name)));
  const lineUps = packLineUps(source.lineUps ?? [], grouped, spellForLeds, source.gentle);
  const marked =
    packChart(source, serial, spellForLeds, ({ name }) => byEnd.includes(spellForLeds(name)), lineUps) + tail;
  // The marks are a help, and no reason to refuse a chart.
  const packed =
    marked.length <= MAX_CHART_BYTES ? marked : packChart(source, serial, spellForLeds, undefined, lineUps) + tail;
  if (packed.length <= MAX_CHART_BYTES) return packed;
  throw new Problem(
    'chart-too-large',
    `The chart takes ${packed.length} bytes, and a tower holds ${MAX_CHART_BYTES} (16 KB).`,
    `Use fewer ${lineUps && 'line-ups, fewer '}${source.rules ? 'units, fewer columns' : 'tanks'} or shorter names.`,
  );
}

export function serialOf(packed: string): number {
  return openChart(packed).serial;
}

export function isKnownVersion(packed: string): boolean {
  return [CHART_VERSION, OWN_CHART_VERSION].includes(packed.charCodeAt(0));
}

export function decodeChart(packed: string): ChartSource {
  if (!isKnownVersion(packed)) {
    throw new Problem('chart-newer', 'The chart was stored by a newer dicetower.', { step: 'update-companion' });
  }
  const chart = openChart(packed);
  const appendix: Appendix = JSON.parse(new TextDecoder().decode(new Uint8Array(toBytes(chart.appendix()))));
  const { rules, lineUps } = appendix;
  const tanks: Tank[] = [];
  for (let army = 0; army < chart.armies; army++) {
    for (let tank = chart.first(army); tank < chart.first(army + 1); tank++) {
      const picture = PICTURES[chart.namedPicture(tank) ?? -1]?.names[0];
      const drawing = drawingIn(chart, tank);
      const stat = (which: Stat): number => (rules ? 0 : chart.stat(tank, which));
      tanks.push({
        army: appendix.armies?.[army] || chart.army(army),
        name: appendix.names?.[tank] || chart.name(tank),
        speed: stat(Stat.Speed),
        toHit: stat(Stat.ToHit),
        punch: stat(Stat.Punch),
        armor: stat(Stat.Armor),
        ...(rules && { values: valuesIn(gameIn(chart), rules, tank) }),
        ...(picture && { picture }),
        ...(drawing && { drawing }),
      });
    }
  }
  const words = PLAIN_WORDS.map((_, outcome) => appendix.words?.[outcome] || chart.word(outcome));
  return {
    tanks: appendix.order?.map((place) => tanks[place]) ?? tanks,
    ...(words.join() !== PLAIN_WORDS.join() && { words }),
    ...(chart.gentle && { gentle: true }),
    ...(rules && { rules }),
    ...(lineUps && { lineUps }),
  };
}
