// The rulers and the markers.

import { SIDE_NAMES } from '../../core/games/common/words.ts';
import { MAX_UNITS } from '../../core/games/tanks/battle-state.ts';
import { BURST, EMBLEM_FIGURES, SNOOZE } from './figures.ts';
import { GREY, INCH, INK, MARGIN, millimetres, type NewPage, type Page, TOP, tint } from './page.ts';
import type { Terms } from './terms.ts';

const RULER_INCHES = 6;
export const RULER_HEIGHT = 56;
/** A tick's length, for each quarter of an inch. */
const TICKS = [18, 7, 12, 7];
const SQUARE = 54;
const OUT_MARKERS = { across: 12, down: 3 };

export function drawRuler(page: Page, left: number, y: number, inches: number): void {
  page.box(left, y, inches * INCH, RULER_HEIGHT, { outline: INK });
  for (let quarter = 1; quarter < inches * TICKS.length; quarter++) {
    const x = left + (quarter * INCH) / TICKS.length;
    page.line(x, y, x, y + TICKS[quarter % TICKS.length]);
  }
  for (let inch = 1; inch <= inches; inch++) {
    const isEnd = inch === inches;
    const x = left + inch * INCH - (isEnd ? 4 : 0);
    page.text(String(inch), x, y + 33, { size: 14, bold: true, align: isEnd ? 'right' : 'centre' });
  }
  const length = `${inches} inches (${millimetres(inches)} mm) from end to end`;
  page.text(length, left + 6, y + RULER_HEIGHT - 6, { size: 8, color: GREY });
}

function drawSide(page: Page, side: number, y: number): void {
  const figure = EMBLEM_FIGURES[SIDE_NAMES[side]];
  for (let unit = 0; unit <= MAX_UNITS; unit++) {
    const x = MARGIN + unit * SQUARE;
    page.box(x, y, SQUARE, SQUARE, { fill: tint(side), outline: GREY });
    page.figure(figure, x + SQUARE / 2, y + 20, 15);
    const style = { size: unit ? 13 : 10, bold: true, align: 'centre' } as const;
    page.text(unit ? String(unit) : SIDE_NAMES[side], x + SQUARE / 2, y + SQUARE - 5, style);
  }
}

export function drawCutOuts(newPage: NewPage, { unit, wreck }: Pick<Terms, 'unit' | 'wreck'>, gentle: boolean): void {
  const page = newPage(
    'Rulers and markers',
    'Print at 100% or "Actual size", not "Fit to page". Card is better than paper.',
  );
  let y = TOP;
  const caption = (text: string): void => {
    page.text(text, MARGIN, y + 18, { size: 11, bold: true });
    y += 26;
  };
  caption('A ruler each. Tape them together for 12".');
  for (let player = 0; player < 2; player++, y += RULER_HEIGHT + 8) drawRuler(page, MARGIN, y, RULER_INCHES);
  caption(`Each side's emblem, as the tower shows it: one for the player, and one for each ${unit}.`);
  for (let side = 0; side < SIDE_NAMES.length; side++, y += SQUARE) drawSide(page, side, y);
  y += 8;
  caption(`One for each ${wreck}.`);
  const size = ((MAX_UNITS + 1) * SQUARE) / OUT_MARKERS.across;
  for (let at = 0; at < OUT_MARKERS.across * OUT_MARKERS.down; at++) {
    const [x, top] = [MARGIN + (at % OUT_MARKERS.across) * size, y + Math.floor(at / OUT_MARKERS.across) * size];
    page.box(x, top, size, size, { outline: GREY });
    page.figure(gentle ? SNOOZE : BURST, x + size / 2, top + size / 2, size * 0.35, GREY);
  }
}
