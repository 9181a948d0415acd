// The things in a picture of the table, seen from the side. They stand on y = 0, and x = 0 is the picture's middle.
import { SIDE_NAMES } from '../../core/games/common/words.ts';
import { unpackRows } from '../../firmware/art/picture.ts';
import { STAKES } from '../../firmware/modules/tanks/art.baked.ts';
import { pathOfLeds } from '../common/led-path.ts';
import {
  ARROW,
  ARROWHEAD,
  BURST,
  drawDie,
  EMBLEM_FIGURES,
  HAND,
  HILL,
  HOUSE,
  ROBOT,
  SNOOZE,
  TANK,
  TREE,
} from './figures.ts';
import { type Color, FAINT, GREY, INK, type Page, tint, WHITE } from './page.ts';

export enum Side {
  Star,
  Heart,
}

const GOOD = '#1e8e3e';
const BAD = '#d32f2f';
const FLAME = '#f26b1d';
/** The deep shades of the sides' markers. */
const SIDE_COLORS = ['#c98a00', '#c2307a'];
const UNIT_RADIUS = 14;
/** The height of a gun, or of a throwing hand. */
export const SHOT_Y = -13;

export class Scene {
  constructor(
    readonly page: Page,
    readonly gentle: boolean,
  ) {}

  private body(x: number, y: number, radius: number, color: Color, facing: number): void {
    const [figure, scale, foot] = this.gentle ? [ROBOT, 1.15, 0.7] : [TANK, 1, 0.55];
    const size = radius * scale;
    this.page.at(x, y, () => this.page.figure(figure, 0, -size * foot, size, color), { across: facing });
  }

  /** The sides face each other. */
  unit(side: Side, x: number, y: number = 0, radius: number = UNIT_RADIUS): void {
    this.body(x, y, radius, SIDE_COLORS[side], side === Side.Star ? 1 : -1);
  }

  /** Where a unit stood before it moved. */
  ghost(x: number, y: number = 0, radius: number = UNIT_RADIUS): void {
    this.body(x, y, radius, FAINT, 1);
  }

  /** With the marker from the cut-outs on it. A robot lies down. */
  wreck(x: number, y: number = 0, radius: number = UNIT_RADIUS): void {
    const { page, gentle } = this;
    if (gentle) page.at(x + radius * 0.85, y - radius * 0.55, () => this.body(0, 0, radius, GREY, 1), { degrees: -90 });
    else this.body(x, y, radius, GREY, -1);
    const [size, top] = [radius * 0.85, y - radius * 2.05];
    page.box(x - size / 2, top, size, size, { fill: WHITE, outline: GREY });
    page.figure(gentle ? SNOOZE : BURST, x, top + size / 2, size * 0.42, gentle ? INK : FLAME);
  }

  emblem(side: Side, x: number, y: number, radius: number): void {
    this.page.figure(EMBLEM_FIGURES[SIDE_NAMES[side]], x, y, radius, SIDE_COLORS[side]);
  }

  house(x: number, radius: number = 16): void {
    this.page.figure(HOUSE, x, -radius, radius, '#8d5a3b');
  }

  hill(x: number, radius: number = 24): void {
    this.page.figure(HILL, x, -radius, radius, '#7c9a4a');
  }

  tree(x: number, radius: number = 17): void {
    this.page.figure(TREE, x, -radius, radius, '#79b883');
  }

  ruler(from: number, length: number, y: number): void {
    this.page.box(from, y, length, 9, { fill: tint(0), outline: INK });
    for (let inch = 1; inch < 6; inch++)
      this.page.line(from + (inch * length) / 6, y, from + (inch * length) / 6, y + 5);
  }

  arrow(x: number, y: number, radius: number, degrees: number = 0, color: Color = INK): void {
    this.page.at(x, y, () => this.page.figure(ARROW, 0, 0, radius, color), { degrees });
  }

  /** The way that a unit goes. */
  move(from: number, to: number, y: number): void {
    this.page.trace(`M${from} ${y}H${to - 8}`, 2.4, INK);
    this.page.figure(ARROWHEAD, to - 5, y, 6);
  }

  /** `y` is the fingertip. */
  hand(x: number, y: number): void {
    this.page.figure(HAND, x + 3.7, y - 12, 12);
  }

  /** A shell's or a ball's path, which ends at (x, y). */
  shot(path: string, x: number, y: number): void {
    this.page.trace(path, 1.6, INK, true);
    this.page.disc(x, y, this.gentle ? 3.8 : 2.6, { fill: this.gentle ? FLAME : INK });
  }

  /** An explosion, or twinkles round a tagged robot. */
  bang(x: number, y: number): void {
    if (this.gentle) {
      for (const [across, down] of [
        [-15, -14],
        [15, -14],
        [0, -24],
        [19, 2],
      ]) {
        this.page.figure(EMBLEM_FIGURES.Star, x + across, y + down, 5, FLAME);
      }
    } else {
      this.page.figure(BURST, x, y - 10, 19, FLAME);
      this.page.figure(BURST, x, y - 10, 10, tint(0));
    }
  }

  /** A hit, whatever comes of it. */
  bullseye(x: number): void {
    for (const [ring, fill] of [GREY, WHITE, GREY, WHITE, INK].entries())
      this.page.disc(x, -24, 21 - 4 * ring, { fill });
  }

  /** The LEDs' own sign for a shot's second die. */
  flash(): void {
    const rows = unpackRows(STAKES[1]);
    const led = 6;
    this.page.figure(pathOfLeds(rows), (-rows[0].length * led) / 2, -24 - (rows.length * led) / 2, 10 * led, GREY);
  }

  dice(faces: number[], x: number, y: number, size: number): void {
    for (const [at, face] of faces.entries()) drawDie(this.page, face, x + at * size * 1.15, y, size);
  }

  /** A tick for what is allowed, and a cross for what is not. */
  verdict(isAllowed: boolean, x: number, y: number): void {
    const mark = isAllowed ? 'M-5 0L-1.5 4L5 -4' : 'M-4 -4L4 4M4 -4L-4 4';
    this.page.disc(x, y, 10, { fill: isAllowed ? GOOD : BAD });
    this.page.at(x, y, () => this.page.trace(mark, 2.6, WHITE));
  }

  /** The tower, from the front. */
  tower(x: number): void {
    const { page } = this;
    page.box(x - 19, -58, 38, 58, { fill: WHITE, outline: INK });
    page.box(x - 15, -54, 30, 12, { fill: FAINT });
    page.disc(x, -15, 10, { fill: BAD, outline: INK });
  }
}
