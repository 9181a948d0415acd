// A side's models in two ranks, one along the top and one along the bottom, with a line between that says whose they are.
// At level 2 each rank is a unit, so a child tells the units apart by their places, without their numbers.

import { UNIT_TANKS } from '../../../core/games/tanks/battle-state.ts';
import type { Screen } from '../../shell/shell.ts';
import { LOOKS } from './looks.baked.ts';

const RANK_PITCH = 6;
export const LOWER_RANK_Y = 12;
export const BETWEEN_RANKS_Y = 5;

/** How far a rank of five is drawn off the left edge, so that one call shows `count` of them. */
export function rankShift(count: number): number {
  return Math.max(0, UNIT_TANKS - count) * RANK_PITCH;
}

export function drawRanks(screen: Screen, gentle: number, side: number, counts: number[], line: string): void {
  const rank = LOOKS[gentle].rank[side];
  screen.canvas.drawImage(rank, -rankShift(counts[0]), 0);
  screen.canvas.drawImage(rank, -rankShift(counts[1]), LOWER_RANK_Y);
  screen.centre(line, BETWEEN_RANKS_Y);
}
