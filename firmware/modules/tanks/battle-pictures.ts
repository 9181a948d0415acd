// The screens of a go. The first side is always on the left.

import type { State } from '../../../core/events.ts';
import { sideOfSlot, Terms, unitOfSlot } from '../../../core/games/tanks/battle-events.ts';
import { Battle, termIn, UNIT_TANKS } from '../../../core/games/tanks/battle-state.ts';
import { PICTURE_WIDTH } from '../../../core/pictures.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { type Canvas, HEIGHT, WIDTH } from '../../board.ts';
import type { Screen } from '../../shell/shell.ts';
import { BIG_EMBLEMS, FIVE_MARKS, MARK_PITCH, POINTERS, RULER, SHELLS, SMALL_TOWER, STAKES } from './art.baked.ts';
import { drawFaceOff, drawOnSide, type FaceOff, FIGURE_Y, figureX } from './face-off.ts';
import { LOOKS } from './looks.baked.ts';
import { BETWEEN_RANKS_Y, drawRanks, LOWER_RANK_Y, rankShift } from './ranks.ts';

const RIGHT_MARKS_X = 18;
export const BLINK_FRAMES = 15;
export const DRIVE_FRAMES = 10;
/** How far a model drives along its ruler, and how many steps that takes with its rest at the end. */
const DRIVE_LENGTH = 6;
const DRIVE_STEPS = 10;

export function labelOf(slot: number): string {
  return EMBLEMS[sideOfSlot(slot)] + (unitOfSlot(slot) + 1);
}

/** On the bottom row of a side: its unit's tanks, or the shots that it has left. */
function drawMarks(canvas: Canvas, count: number, side: number): void {
  const missing = (UNIT_TANKS - count) * MARK_PITCH;
  canvas.drawImage(FIVE_MARKS, side ? RIGHT_MARKS_X + missing : -missing, HEIGHT - 1);
}

/** What each side has left, with a plus for one that has help. */
export function drawScore(canvas: Canvas, state: State): void {
  const help = (side: number): string => (termIn(state, Terms.Help + side) ? '+' : '');
  drawOnSide(canvas, Icon.Star + state[Battle.Left] + help(0), 0);
  drawOnSide(canvas, help(1) + state[Battle.Left + 1] + Icon.Heart, 1);
  if (termIn(state, Terms.Opponent)) drawTower(canvas, state[Battle.Left + 1]);
}

/** Beside the second side's count. */
export function drawTower(canvas: Canvas, count: number): void {
  canvas.drawImage(SMALL_TOWER, count > 9 ? 13 : 16, 0);
}

/** The model drives along a ruler that starts at `x`, which says to move it. */
export function drive(canvas: Canvas, figure: string, x: number, side: number, age: number): void {
  const gone = Math.min(DRIVE_LENGTH, ((age / DRIVE_FRAMES) | 0) % DRIVE_STEPS);
  canvas.clearRect(x, FIGURE_Y, x + PICTURE_WIDTH + DRIVE_LENGTH - 1, HEIGHT - 3);
  canvas.drawImage(figure, x + (side ? DRIVE_LENGTH - gone : gone), FIGURE_Y);
}

export function drawRuler(canvas: Canvas, x: number): void {
  canvas.drawImage(RULER, x, HEIGHT - 2);
}

/** Where a side's ruler starts, leaving its own end of the screen free. */
export function rulerX(side: number): number {
  return side ? 0 : PICTURE_WIDTH;
}

/** Whose go it is. With no `figure`, there is room beside it to `drive`. */
export function drawWhoseGo(canvas: Canvas, state: State, figure: string): void {
  const side = state[Battle.Side];
  drawScore(canvas, state);
  canvas.drawImage(BIG_EMBLEMS[side], side ? 21 : 0, FIGURE_Y);
  if (figure) canvas.drawImage(figure, rulerX(side) + 3, FIGURE_Y + 1);
}

/** At level 2, which rank a unit is, and its number. */
function drawPlace(canvas: Canvas, slot: number, x: number, y: number): void {
  canvas.drawImage(POINTERS[unitOfSlot(slot) % 2], x, y + 1);
  canvas.drawString(`${unitOfSlot(slot) + 1}`, x + 6, y);
}

/** The level 2 unit whose go it is: each of its models, its side and its place, with room to `drive`. */
export function drawModels(canvas: Canvas, state: State, gentle: number): void {
  const slot = state[Battle.Unit];
  const side = sideOfSlot(slot);
  canvas.drawImage(LOOKS[gentle].rank[side], -rankShift(state[Battle.Tanks + slot]), 0);
  canvas.drawString(EMBLEMS[side], side * 21 + 3, 5);
  drawPlace(canvas, slot, side * 21 + 1, 11);
}

/** Below level 3, the models that `slot` stands among. A cross follows them for one that is `justLost`. */
export function drawArmy(screen: Screen, state: State, slot: number, gentle: number, justLost?: boolean): void {
  const side = sideOfSlot(slot);
  const left = state[Battle.Left + side];
  const units = state[Battle.Level] > 1;
  const lower = units ? unitOfSlot(slot) % 2 : +(left >= UNIT_TANKS);
  const upper = Battle.Tanks + slot - 2 * lower;
  const counts = units ? [state[upper], state[upper + 2]] : [left, left - UNIT_TANKS];
  drawRanks(screen, gentle, side, counts, units ? labelOf(slot) : EMBLEMS[side] + left);
  if (justLost) screen.canvas.drawString(Icon.No, WIDTH - rankShift(counts[lower]), lower * (LOWER_RANK_Y - 1));
  else screen.canvas.drawImage(POINTERS[lower], 23, BETWEEN_RANKS_Y + 3 * lower);
}

/** The chosen unit blinks, so that its five are seen as one. A gunsight says that they are the enemy's. */
export function blinkUnit(screen: Screen, state: State, slot: number, gentle: number, age: number): void {
  const y = (unitOfSlot(slot) % 2) * LOWER_RANK_Y;
  if (age % (3 * BLINK_FRAMES) >= 2 * BLINK_FRAMES) screen.canvas.clearRect(0, y, WIDTH - 1, y + 3);
  else drawArmy(screen, state, slot, gentle);
  if (sideOfSlot(slot) !== state[Battle.Side]) screen.canvas.drawImage(STAKES[0], 2, BETWEEN_RANKS_Y - 1);
}

/** A level 3 unit that may go, with its tanks. */
export function drawUnit(
  screen: Screen,
  state: State,
  slot: number,
  name: string,
  speed: number,
  figure: string,
): void {
  const { canvas } = screen;
  const side = sideOfSlot(slot);
  canvas.drawImage(figure, figureX(side), FIGURE_Y);
  drawMarks(canvas, state[Battle.Tanks + slot], side);
  canvas.drawString(labelOf(slot), 0, 0);
  screen.line(name, 11, 0);
  canvas.drawString(`${speed}"`, side ? 3 : 19, FIGURE_Y + 2);
}

/** The unit whose go it is, with its shots, faces `slot`, with its tanks. `name` is the target's. */
export function drawAim(screen: Screen, state: State, slot: number, pair: FaceOff, name: string, chance = ''): void {
  const { canvas } = screen;
  const { side } = pair;
  const line = chance ? `${chance} ${name}`.trim() : name;
  drawFaceOff(canvas, pair);
  if (state[Battle.Level] === 1) {
    if (chance) screen.centre(chance, 0);
    else drawScore(canvas, state);
    return;
  }
  if (line) {
    drawMarks(canvas, state[Battle.Tanks + slot], 1 - side);
    drawMarks(canvas, state[Battle.ShotsLeft], side);
    screen.line(`${line} ${labelOf(slot)}`, 0, 0);
  } else {
    for (const each of [0, 1]) drawOnSide(canvas, EMBLEMS[each], each);
    drawPlace(canvas, slot, side ? 6 : 17, 0);
    canvas.drawImage(SHELLS[state[Battle.ShotsLeft] - 1], side ? 27 - 2 * state[Battle.ShotsLeft] : 6, 0);
  }
}
