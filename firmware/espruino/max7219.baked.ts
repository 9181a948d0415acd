import { toText } from '#natives';
import { intensityWithinBudget } from '../../hardware/power.ts';

export { SCREEN_POWERED_MS } from '../../hardware/power.ts';

import { HEIGHT, MOVING_LIT, WIDTH } from '../board.ts';
import { Register } from './max7219-bus.ts';

/** Register and value. Shutdown comes last, so that the chips wake up set. */
export const CONTROLS: string = toText([
  Register.DisplayTest,
  0,
  Register.DecodeMode,
  0,
  Register.ScanLimit,
  7,
  Register.Shutdown,
  1,
]);

/** For each byte, how many of its bits are set. */
export const BITS_SET: string = toText(
  new Array<number>(256).fill(0).map((_, byte) => byte.toString(2).split('1').length - 1),
);

/** For each number of lit LEDs, and some way past all of them, the highest intensity that the power budget allows. */
export const SAFE_INTENSITY: string = toText(
  new Array<number>(WIDTH * HEIGHT + MOVING_LIT + 1).fill(0).map((_, lit) => Math.min(15, intensityWithinBudget(lit))),
);

export const LIT_STEP = 4;
/** For each intensity, the most LEDs that the power budget allows, in steps that fit a byte. */
export const MOST_LIT: string = toText(
  new Array<number>(16).fill(0).map((_, intensity) => {
    let steps = (WIDTH * HEIGHT) / LIT_STEP;
    while (intensityWithinBudget(steps * LIT_STEP) < intensity) steps--;
    return steps;
  }),
);
