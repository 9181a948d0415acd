// The chart as it lies in flash, read in place. See docs/formats.md.
import { toText } from '#natives';
import { bothWays, unpackRows } from './bitmaps.ts';
import { type LineUp, pairOf } from './line-ups.ts';
import { distinct, highByte, lowByte } from './lists.ts';
import { type OwnRules, packColumns, packRules, shownOf } from './own-rules.ts';
import {
  drawingOf,
  FIGURE_BYTES,
  FIRST_DRAWN,
  type Picture,
  pictureFor,
  pictureNamed,
  plainPicture,
} from './pictures.ts';

export const CHART_VERSION = 1;
/** A chart with rules of its own. A companion that knows only tanks refuses it, and so never takes it for them. */
export const OWN_CHART_VERSION = 2;
export const MAX_TANKS = 250;
export const MAX_ARMIES = 16;
export const MAX_CHART_BYTES = 16384;
export const MAX_NAME_LENGTH = 32;

export interface Tank {
  army: string;
  name: string;
  speed: number;
  toHit: number;
  punch: number;
  armor: number;
  /** The usual name of one of `PICTURES`. Left out, the numbers choose. */
  picture?: string;
  /** The family's own picture, which wins over `picture`: 8 rows of 13 `#` or `.`, facing right, joined by line feeds. */
  drawing?: string;
  /** In an own game, a number for each of the rules' `columns`. The four numbers of a tank are then 0. */
  values?: number[];
}

export interface ChartSource {
  tanks: Tank[];
  /** The chart's own words for miss, bounce and kill. */
  words?: string[];
  /** Shows pictures with no war in them. */
  gentle?: boolean;
  /** With these it is a game of the family's own, and `tanks` are its units. */
  rules?: OwnRules;
  lineUps?: LineUp[];
  /** Its file held nothing but line-ups. `tanks` are then the built-in ones, and a tower that loads it keeps its own. */
  onlyLineUps?: boolean;
}

export enum Stat {
  Speed,
  ToHit,
  Punch,
  Armor,
}

/** Tanks are numbered from 0, army by army. */
export interface Chart {
  /** Tells this chart from the tower's others in the log. */
  serial: number;
  gentle: boolean;
  armies: number;
  /** The army's first tank. For `armies` itself, the number of tanks. */
  first(army: number): number;
  stat(tank: number, stat: Stat): number;
  name(tank: number): string;
  /** Only where the chart names one or, from `FIRST_DRAWN`, draws one. */
  namedPicture(tank: number): Picture | undefined;
  /** Whether its name starts as another's does, so that the dial's list shows the end first. */
  toldByEnd(tank: number): boolean;
  army(army: number): string;
  word(outcome: number): string;
  /** The number of its figures, each of them facing right and then left, then any game of its own, and any line-ups. */
  extras: string;
  /** What follows the tower's part, for the computer alone. */
  appendix(): string;
}

/** The serials of the built-in charts, which are also the first choices in `Key.Chart`'s note. */
export enum ChartChoice {
  Tanks,
  Gentle,
  Loaded,
}

/** `Key.Chart`'s note. Offset and length are little-endian pairs; the check is a CRC's low three bytes. */
export enum ChartNote {
  Choice,
  Offset,
  Length = 3,
  Check = 5,
}

export const PLAIN_WORDS: string[] = ['miss', 'bounce', 'kill'];

export const SERIAL_AT = 1;

const WORDS = 3;
const HEADER_BYTES = 4;
/** The looks lie before the first text, where a reader that knows nothing of them never goes. */
const LOOKS_VERSION = 1;
const LOOKS_WITH_EXTRAS = 2;
/** The extras end with the line-ups and their length, where no older reader goes. */
const LOOKS_WITH_LINE_UPS = 3;
/** In a tank's look, beside one more than its picture. */
const TOLD_BY_END = 128;

export function pairAt(text: string, at: number): number {
  return text.charCodeAt(at) | (text.charCodeAt(at + 1) << 8);
}

export function openChart(packed: string): Chart {
  const armies = packed.charCodeAt(3);
  const tanks = packed.charCodeAt(HEADER_BYTES + armies);
  const stats = HEADER_BYTES + armies + 1;
  const offsets = stats + tanks * 4;
  const start = (index: number): number => pairAt(packed, offsets + index * 2);
  const text = (index: number): string => packed.slice(start(index), start(index + 1));
  const looks = offsets + (WORDS + armies + tanks + 1) * 2;
  const look = (tank: number): number => (start(0) > looks ? packed.charCodeAt(looks + 1 + tank) : 0);
  return {
    serial: packed.charCodeAt(SERIAL_AT),
    gentle: packed.charCodeAt(2) === 1,
    armies,
    first: (army) => packed.charCodeAt(HEADER_BYTES + army),
    stat: (tank, stat) => packed.charCodeAt(stats + tank * 4 + stat),
    name: (tank) => text(WORDS + armies + tank),
    namedPicture: (tank) => (look(tank) % TOLD_BY_END ? (look(tank) % TOLD_BY_END) - 1 : undefined),
    toldByEnd: (tank) => look(tank) >= TOLD_BY_END,
    army: (army) => text(WORDS + army),
    word: text,
    extras: packed.slice(looks + 1 + tanks, start(0)),
    appendix: () => packed.slice(start(WORDS + armies + tanks)),
  };
}

/** The section of line-ups in a chart's bytes, or nothing. */
export function lineUpsIn(packed: string): string {
  const armies = packed.charCodeAt(3);
  const tanks = packed.charCodeAt(HEADER_BYTES + armies);
  const offsets = HEADER_BYTES + armies + 1 + tanks * 4;
  const looks = offsets + (WORDS + armies + tanks + 1) * 2;
  const end = pairAt(packed, offsets) - 2;
  return end > looks && packed.charCodeAt(looks) === LOOKS_WITH_LINE_UPS
    ? packed.slice(end - pairAt(packed, end), end)
    : '';
}

export function pictureIn({ namedPicture, stat, gentle }: Chart, tank: number): Picture {
  return (
    namedPicture(tank) ?? pictureFor(stat(tank, Stat.Speed), stat(tank, Stat.Punch), stat(tank, Stat.Armor), gentle)
  );
}

/** Below level 3 all types are alike, and look it, unless the chart gives them pictures. */
export function plainPictureIn({ namedPicture, gentle }: Chart, tank: number): Picture {
  return namedPicture(tank) ?? plainPicture(gentle);
}

/** One of a chart's own figures, from 0, facing the enemy of `side`. */
export function figureIn(extras: string, figure: number, side: number): string {
  const at = 1 + (figure * 2 + side) * FIGURE_BYTES;
  return extras.slice(at, at + FIGURE_BYTES);
}

/** As `Tank.drawing` was given. */
export function drawingIn({ namedPicture, extras }: Chart, tank: number): string | undefined {
  const figure = (namedPicture(tank) ?? 0) - FIRST_DRAWN;
  return figure < 0 ? undefined : unpackRows(figureIn(extras, figure, 0)).join('\n');
}

/** What follows the figures: in a chart with rules, see `Game` in own-rules.ts. */
export function gameIn({ extras }: Chart): string {
  return extras.slice(1 + extras.charCodeAt(0) * 2 * FIGURE_BYTES);
}

/** Each one once. A chart may have `MAX_DRAWINGS`. */
export function drawingsOf(tanks: Tank[]): string[] {
  return distinct(tanks.map((tank) => tank.drawing || '')).filter((drawing) => drawing);
}

/** In order of first mention. */
export function armiesOf(tanks: Tank[]): string[] {
  return tanks.map((tank) => tank.army).filter((army, at, all) => all.indexOf(army) === at);
}

/** The tower's order: army by army. */
export function groupByArmy(tanks: Tank[]): Tank[] {
  return armiesOf(tanks).reduce((all: Tank[], army) => all.concat(tanks.filter((tank) => tank.army === army)), []);
}

/** `spell` gives the form of a name that the LEDs can show, and `lineUps` are the source's, packed. */
export function packChart(
  source: ChartSource,
  serial: number,
  spell: (name: string) => string,
  toldByEnd?: (tank: Tank) => boolean,
  lineUps: string = '',
): string {
  const armies = armiesOf(source.tanks);
  const tanks = groupByArmy(source.tanks);
  const texts = (source.words || PLAIN_WORDS)
    .concat(
      armies,
      tanks.map((tank) => tank.name),
    )
    .map(spell);
  const { rules, gentle } = source;
  const drawings = drawingsOf(tanks);
  // An own game carries the built-in pictures that it uses too, so that its module needs none.
  const figures = distinct(drawings.concat(rules ? tanks.map((tank) => drawingOf(tank, gentle)) : []));
  const game = rules ? packColumns(rules, tanks, packRules(rules, spell)) : '';
  const tail = game + (lineUps && lineUps + pairOf(lineUps.length));
  const extras =
    figures.length || tail
      ? toText([figures.length]) + figures.map((each) => bothWays(each).join('')).join('') + tail
      : '';
  const bytes = [rules ? OWN_CHART_VERSION : CHART_VERSION, serial, gentle ? 1 : 0, armies.length];
  for (const army of armies) bytes.push(tanks.findIndex((tank) => tank.army === army));
  bytes.push(tanks.length);
  for (const tank of tanks) {
    if (rules) bytes.push(...shownOf(rules, tank), figures.indexOf(drawingOf(tank, gentle)));
    else bytes.push(tank.speed, tank.toHit, tank.punch, tank.armor);
  }
  const numberOf = ({ drawing, picture }: Tank): number =>
    drawing ? FIRST_DRAWN + drawings.indexOf(drawing) : (pictureNamed(picture) ?? -1);
  const each = tanks.map((tank) => numberOf(tank) + 1 + (toldByEnd?.(tank) ? TOLD_BY_END : 0));
  const version = lineUps ? LOOKS_WITH_LINE_UPS : extras ? LOOKS_WITH_EXTRAS : LOOKS_VERSION;
  const looks = extras || each.some((look) => look) ? [version].concat(each) : [];
  let offset = bytes.length + (texts.length + 1) * 2 + looks.length + extras.length;
  for (const text of texts.concat([''])) {
    bytes.push(lowByte(offset), highByte(offset));
    offset += text.length;
  }
  return toText(bytes.concat(looks)) + extras + texts.join('');
}
