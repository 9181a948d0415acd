// The sides of a battle that is being set up, on the LEDs and in words.
import { sumOf } from '../../../core/dice.ts';
import { counted, SIDE_NAMES } from '../../../core/games/common/words.ts';
import { EVEN } from '../../../core/games/tanks/balance.ts';
import { UNIT_TANKS } from '../../../core/games/tanks/battle-state.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import type { Canvas } from '../../board.ts';
import type { Screen } from '../../shell/shell.ts';
import { drawOnSide, FIGURE_Y } from './face-off.ts';
import { ONE_RULER, pieceWord } from './guide.ts';
import { LOOKS } from './looks.baked.ts';
import { drawRanks } from './ranks.ts';

/** Of tanks or of units. More are shown as one, and a number. */
const MOST_TANKS_DRAWN = 4;
const MOST_UNITS_DRAWN = 2;

/** The models to put on the table: each tank, or at level 3 a tank over a 5 for each unit. */
export function drawForce(canvas: Canvas, level: number, gentle: number, side: number, size: number): void {
  const x = side * 18;
  const drawn = size > (level > 1 ? MOST_UNITS_DRAWN : MOST_TANKS_DRAWN) ? 1 : size;
  const tanks = level > 1 ? size * UNIT_TANKS : size;
  drawOnSide(canvas, side ? tanks + EMBLEMS[side] : EMBLEMS[side] + tanks, side);
  for (let at = 0; at < drawn; at++) {
    const left = x + side + (at % 2) * 7;
    canvas.drawImage(LOOKS[gentle].token[side], left, FIGURE_Y + (at > 1 ? 5 : 0));
    if (level > 1) canvas.drawString(`${UNIT_TANKS}`, left + 1, 11);
  }
  if (drawn < size) canvas.drawString(Icon.Times + size, x + (level > 1 ? 6 : 2), 11);
}

/** Level 2's models fill the screen, so it shows one side's, with both sides' numbers round the `balance`. */
export function drawUnits(screen: Screen, gentle: number, side: number, sizes: number[], balance: string): void {
  const [star, heart] = sizes.map((size) => size * UNIT_TANKS);
  const line = side ? star + balance + heart + Icon.Heart : Icon.Star + star + balance + heart;
  screen.canvas.clear();
  drawRanks(screen, gentle, side, [UNIT_TANKS, sizes[side] > 1 ? UNIT_TANKS : 0], line);
}

export function tellForces(level: number, gentle: number, sizes: number[]): string {
  const piece = pieceWord(gentle);
  const force = (size: number): string =>
    level > 1 ? `${counted(size, 'unit')} of five ${piece}s` : counted(size, piece);
  const forces = sizes.map((size, side) => `${SIDE_NAMES[side]} has ${force(size)}`).join(', and ');
  const where = level < 3 ? 'within one ruler' : 'within 12 inches';
  return `${forces}. Put ${sumOf(sizes) > 1 ? 'them' : 'it'} on the table, ${where} of your own edge, with boxes between to hide behind.${level < 3 ? ` ${ONE_RULER}` : ''}`;
}

export function tellBalance(stronger: number): string {
  return stronger === EVEN ? 'It looks fair.' : `It does not look fair: ${SIDE_NAMES[stronger]} is stronger.`;
}
