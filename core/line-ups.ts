// A line-up is one side's army, named and ready for a battle. This is its shape, and its bytes. See docs/formats.md.
import { toText } from '#natives';
import { bothWays } from './bitmaps.ts';
import { eachOf, highByte, listOf, lowByte } from './lists.ts';

export const LINE_UPS_VERSION = 1;
export const MAX_LINE_UPS = 32;
export const MAX_HOLD_TURNS = 30;
/** A battle keeps so many letters of each unit's name, so that those of 32 units fit one note. */
export const KEPT_NAME_LENGTH = 20;
/** A chart's line-ups are numbered from 1 in each game, and the built-in ones from here. */
export const FIRST_BUILT_IN = 128;

export enum LineUpGame {
  Tanks,
  Tourna,
  Company,
  Count,
}

export type LineUpGameName = 'tanks' | 'tourna' | 'company';

/** By `LineUpGame`. */
export const LINE_UP_GAMES: LineUpGameName[] = ['tanks', 'tourna', 'company'];

export interface LineUpUnit {
  name: string;
  /** A tank of the chart, a troop type of Tourna, or a weapon of Company. */
  kind: string;
  /** The tank's army. It is missing until the tank has been found in a chart. */
  army?: string;
  /** Its tanks, troopers or machines. A team has none. */
  count?: number;
  generals?: number;
  /** What each machine is worth, or what a weapon fires where the rules leave that open. */
  dice?: number;
  grade?: string;
  dugIn?: boolean;
}

export interface LineUp {
  name: string;
  game: LineUpGameName;
  /** As a tank's. With neither, it has its game's usual picture. */
  picture?: string;
  drawing?: string;
  /** It defends an objective, and the battle ends after so many turns. */
  holdFor?: number;
  units: LineUpUnit[];
}

/** What the tower needs of a line-up. */
export interface Enlisted {
  game: LineUpGame;
  holdFor: number;
  /** Its dice, teams or tanks. */
  worth: number;
  drawing: string;
  /** Each unit's bytes, as its game has them. */
  units: number[];
  /** Its own name and then its units', as the LEDs spell them. */
  names: string[];
}

export enum Section {
  Version,
  /** Each game's first line-up, and then the number of them all. */
  Firsts,
  /** Where each line-up starts and the last ends, in two bytes each. */
  Offsets = 5,
}

export enum Packed {
  HoldFor,
  Worth,
  UnitBytes = 3,
  /** Facing right, and then left. */
  Figures,
  /** The names follow, with a line feed between them. */
  Units = 38,
}

export function pairOf(number: number): string {
  return toText([lowByte(number), highByte(number)]);
}

function packOne({ holdFor, worth, drawing, units, names }: Enlisted): string {
  const head = listOf({
    [Packed.HoldFor]: holdFor,
    [Packed.Worth]: lowByte(worth),
    [Packed.Worth + 1]: highByte(worth),
    [Packed.UnitBytes]: units.length,
  });
  return toText(head) + bothWays(drawing).join('') + toText(units) + names.join('\n');
}

export function packSection(lineUps: Enlisted[]): string {
  const packed = eachOf(LINE_UP_GAMES, (name) => lineUps.filter(({ game }) => LINE_UP_GAMES[game] === name)).map(
    packOne,
  );
  const firsts = LINE_UP_GAMES.map((_, later) => lineUps.filter(({ game }) => game < later).length);
  let offset = Section.Offsets + (packed.length + 1) * 2;
  const offsets = packed.concat('').map(({ length }) => {
    offset += length;
    return pairOf(offset - length);
  });
  return toText([LINE_UPS_VERSION].concat(firsts, packed.length)) + offsets.join('') + packed.join('');
}

/** How many line-ups a section has for a game. One that is empty, or of another version, has none. */
export function countIn(section: string, game: LineUpGame): number {
  return section.charCodeAt(Section.Version) === LINE_UPS_VERSION
    ? section.charCodeAt(Section.Firsts + game + 1) - section.charCodeAt(Section.Firsts + game)
    : 0;
}

/** Where the two bytes stand that say where one of a game's line-ups starts. The next two say where it ends. */
export function offsetAt(section: string, game: LineUpGame, lineUp: number): number {
  return Section.Offsets + (section.charCodeAt(Section.Firsts + game) + lineUp) * 2;
}
