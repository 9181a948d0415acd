import { FIRST_CODE, FONT_BITS, FONT_HEIGHT, FONT_WIDTHS } from '../art/font.baked.ts';
import { Icon } from '../art/icons.ts';
import { BLANK_DIE, PIPS, PIPS_BYTES } from '../art/shell.baked.ts';
import { type Canvas, HEIGHT, WIDTH } from '../board.ts';
import type { Screen } from './shell.ts';

export interface ScrollingScreen extends Screen {
  /** Clears the canvas, and forgets the scrolling line. */
  wipe(): void;
  isScrolling(): boolean;
  /** Moves the scrolling line on by a step. Gives whether anything changed. */
  scroll(): boolean;
}

/** How many steps a line rests at each end. */
export const SCROLL_REST = 10;
/** About four letters a second. */
export const FRAMES_PER_SCROLL = 3;
const DOUBLE_SIZE = 0x200;

export function createScreen(canvas: Canvas): ScrollingScreen {
  let moving = '';
  let left = 0;
  let top = 0;
  let overflow = 0;
  let steps = 0;

  const useFont = (scale: number): void =>
    canvas.setFontCustom(FONT_BITS, FIRST_CODE, FONT_WIDTHS, FONT_HEIGHT | scale);

  const screen: ScrollingScreen = {
    canvas,
    wipe(): void {
      canvas.clear();
      moving = '';
      steps = 0;
    },
    isScrolling: () => !!moving,
    scroll(): boolean {
      steps = (steps + 1) % (overflow + 2 * SCROLL_REST);
      const offset = steps && steps - SCROLL_REST;
      if (offset < 0 || offset > overflow) return false;
      canvas.clearRect(left, top, WIDTH - 1, top + (FONT_HEIGHT - 1));
      if (left) canvas.setClipRect(left, 0, WIDTH - 1, HEIGHT - 1);
      canvas.drawString(moving, left - offset, top);
      if (left) canvas.setClipRect(0, 0, WIDTH - 1, HEIGHT - 1);
      return true;
    },
    centre: (text, y) => canvas.drawString(text, Math.max(0, WIDTH + 1 - canvas.stringWidth(text)) >> 1, y),
    big(text, y): void {
      const x = WIDTH / 2 + 1 - canvas.stringWidth(text);
      if (x < 0) {
        screen.caption(text, y + 2);
        return;
      }
      useFont(DOUBLE_SIZE);
      canvas.drawString(text, x, y);
      useFont(0);
    },
    line(text, x, y, endFirst): void {
      const excess = x + canvas.stringWidth(text) - 1 - WIDTH;
      canvas.drawString(text, x, y);
      if (excess <= 0) return;
      moving = text;
      left = x;
      top = y;
      overflow = excess;
      steps = endFirst ? excess + SCROLL_REST - 1 : 0;
      if (endFirst) screen.scroll();
    },
    caption: (text, y) => screen.line(text, Math.max(0, WIDTH + 1 - canvas.stringWidth(text)) >> 1, y),
    pips: (face, x, y) => canvas.drawImage(PIPS.slice((face - 1) * PIPS_BYTES), x, y),
    die(face, x, y): void {
      canvas.drawImage(BLANK_DIE, x, y);
      canvas.drawString(`${face}`, x + (+face > 9 ? 3 : 5), y + 2);
    },
    markOld(): void {
      canvas.clearRect(0, 0, 5, 5);
      canvas.drawString(Icon.Earlier, 0, 0);
    },
    scrollbar(index, count, y): void {
      const x = ((index * WIDTH) / count) | 0;
      canvas.fillRect(x, y, Math.max(x, ((((index + 1) * WIDTH) / count) | 0) - 1), y);
    },
  };
  useFont(0);
  return screen;
}
