// One side's pyramid on the LEDs, which have room for three lines of digits. Heart's is the other way up.
import type { State } from '../../../core/events.ts';
import {
  columnOf,
  digitAt,
  filledAt,
  gapsOf,
  isTowersGo,
  levelOf,
  MIN_ROW,
  Pyramid,
  supportsOf,
} from '../../../core/games/pyramid/building.ts';
import { withNeighbour } from '../../../core/sets.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { WIDTH } from '../../board.ts';
import type { Shell } from '../../shell/shell.ts';
import { PLUS_OR_MINUS } from './art.baked.ts';

export interface Table {
  gaps: number[];
  emblem: string;
  /** Three levels, which on the shortest row are all but the tip, and the `card` in a corner. */
  drawWhole(card: string): void;
  /** A gap's level and the one that it stands on, under a line of text. Without one, it asks whether `digit` fits. */
  drawGap(gap: number, digit: string, line?: string): void;
  /** Draws the gap's level again, for blinking. */
  fillGap(gap: number, digit: string): void;
}

const OPEN = '_';
/** As wide as a digit. */
const BLANK = '  ';
const DIGIT_WIDTH = 4;
/** With a blank between two digits, the one above stands clear of both. */
const ROOMY = 8;
const LOWEST_LINE = 11;
const GAP_LINE = 6;
const CARD_LEFT = 27;

/** Reads the playing side's pyramid, a level in each step. */
export function readTable(shell: Shell, state: State, done: (table: Table) => void): void {
  const { screen, later } = shell;
  const { canvas } = screen;
  const side = state[Pyramid.Side];
  const row = state[Pyramid.Row];
  const hard = state[Pyramid.Hard];
  /** From the left. */
  const levels: (number | string)[][] = [];
  const lineAt = (y: number): number => (side ? LOWEST_LINE - y : y);
  const fromLeft = (gap: number): number => row - 1 - levelOf(gap) - columnOf(gap);

  /** The left of the level below a gap. One that is too wide slides, to keep the gap in the middle. */
  function leftUnder(gap: number): number {
    const spare = WIDTH - 3 - ROOMY * (row - levelOf(gap));
    return spare > 0 ? spare >> 1 : Math.max(spare, Math.min(0, 10 - ROOMY * fromLeft(gap)));
  }

  const table: Table = {
    gaps: [],
    emblem: isTowersGo(state) ? Icon.Robot : EMBLEMS[side],
    drawWhole(card): void {
      // The levels below the lowest gap's supports no longer matter.
      const base = Math.min(levelOf(table.gaps[0]) - 1, row - MIN_ROW);
      const spaces = Math.max(0, 6 - row + base);
      const between = ' '.repeat(spaces);
      levels.slice(base, base + 3).forEach((digits, up) => {
        canvas.drawString(digits.join(between), up * (2 + spaces), lineAt(LOWEST_LINE - ((up * 11 + 1) >> 1)));
      });
      if (spaces) canvas.drawString(table.emblem, 0, lineAt(0));
      canvas.drawRect(CARD_LEFT, side ? 9 : -1, WIDTH, side ? 16 : 6);
      canvas.drawString(card, CARD_LEFT + 2, lineAt(0));
    },
    drawGap(gap, digit, line): void {
      canvas.drawString(levels[levelOf(gap) - 1].join(BLANK), leftUnder(gap), lineAt(LOWEST_LINE));
      if (line) screen.centre(line, lineAt(0));
      else {
        // The harder game has more signs than fit between the two digits.
        canvas.drawString(`${supportsOf(state, gap).join(hard ? '?' : BLANK)}=${digit}?`, DIGIT_WIDTH, lineAt(0));
        if (!hard) canvas.drawImage(PLUS_OR_MINUS, 2 * DIGIT_WIDTH, lineAt(0));
      }
    },
    fillGap(gap, digit): void {
      const digits = levels[levelOf(gap)].slice();
      const top = lineAt(GAP_LINE);
      digits[fromLeft(gap)] = digit || OPEN;
      canvas.clearRect(0, top, WIDTH - 1, top + 4);
      canvas.drawString(digits.join(BLANK), leftUnder(gap) + DIGIT_WIDTH, top);
    },
  };

  function read(level: number, below: number): void {
    later(() => {
      const filled = state[filledAt(state, level)];
      const open = withNeighbour(below);
      const first = digitAt(state, level, 0);
      const digits = state.slice(first, first + row - level);
      levels.push(digits.map((digit, at) => ((filled >> at) & 1 ? digit : (open >> at) & 1 ? OPEN : BLANK)).reverse());
      if (filled) read(level + 1, filled);
    });
  }
  read(0, 0);
  later(() => {
    table.gaps = gapsOf(state);
  });
  later(() => done(table));
}
