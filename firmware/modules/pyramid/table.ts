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
} from '../../../core/games/pyramid/building.ts';
import { withNeighbour } from '../../../core/sets.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { WIDTH } from '../../board.ts';
import type { Shell } from '../../shell/shell.ts';
import { PLUS_OR_MINUS } from './art.baked.ts';

export interface CloseUp {
  draw(): void;
  /** Shows or hides the digit in the gap. */
  blink(lit: boolean): void;
}

export interface Table {
  gaps: number[];
  emblem: string;
  /** Three levels, which on the shortest row are all but the tip, and the `card` in a corner. */
  drawWhole(card: string): void;
  /** A gap with `digit` in it, and the level that it stands on, under a `sum`. Without one, it asks whether the digit fits. */
  closeUp(gap: number, digit: string, sum?: string): CloseUp;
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
  const top = lineAt(0);
  let spaces: number;
  let lines: string[];

  function drawWhole(card: string): void {
    canvas.drawString(lines[0], 0, lineAt(LOWEST_LINE));
    canvas.drawString(lines[1], 2 + spaces, lineAt(5));
    canvas.drawString(lines[2] || '', 2 * (2 + spaces), top);
    if (spaces) canvas.drawString(table.emblem, 0, top);
    canvas.drawRect(CARD_LEFT, side ? 9 : -1, WIDTH, side ? 16 : 6);
    canvas.drawString(card, CARD_LEFT + 2, top);
  }

  function closeUp(gap: number, digit: string, sum?: string): CloseUp {
    const level = levelOf(gap);
    const fromLeft = row - 1 - level - columnOf(gap);
    const spare = WIDTH - 3 - ROOMY * (row - level);
    // A level that is too wide slides, to keep the gap in the middle.
    const left = spare > 0 ? spare >> 1 : Math.max(spare, Math.min(0, 10 - ROOMY * fromLeft));
    const y = lineAt(GAP_LINE);
    const below = levels[level - 1];
    const digits = levels[level].slice();
    const dark = digits.join(BLANK);
    digits[fromLeft] = digit || '?';
    const bright = digits.join(BLANK);
    function blink(lit: boolean): void {
      canvas.clearRect(0, y, WIDTH - 1, y + 4);
      canvas.drawString(lit ? bright : dark, left + DIGIT_WIDTH, y);
    }
    return {
      blink,
      draw(): void {
        canvas.drawString(below.join(BLANK), left, LOWEST_LINE - top);
        if (sum) {
          screen.centre(sum, top);
          blink(true);
          return;
        }
        // The harder game has more signs than fit between the two digits.
        canvas.drawString(`${below[fromLeft]}${hard ? '?' : BLANK}${below[fromLeft + 1]}=${digit}?`, DIGIT_WIDTH, top);
        if (!hard) canvas.drawImage(PLUS_OR_MINUS, 2 * DIGIT_WIDTH, top);
      },
    };
  }

  const table: Table = { gaps: [], emblem: isTowersGo(state) ? Icon.Robot : EMBLEMS[side], drawWhole, closeUp };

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
  later(() => {
    // The levels below the lowest gap's supports no longer matter.
    const base = Math.min(levelOf(table.gaps[0]) - 1, row - MIN_ROW);
    spaces = Math.max(0, 6 - row + base);
    lines = levels.slice(base, base + 3).map((digits) => digits.join(' '.repeat(spaces)));
  });
  later(() => done(table));
}
