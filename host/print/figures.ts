// The little pictures, as SVG paths about 20 across. A hole is wound against its outline.
import { PIP_PLACES } from '../../firmware/art/pips.ts';
import { INK, type Page, WHITE } from './page.ts';

function hole(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

/** By the names in `SIDE_NAMES`. */
export const EMBLEM_FIGURES: Record<string, string> = {
  Star: 'M0 -10L2.6 -3.2L9.9 -2.8L4.2 1.8L6.1 8.8L0 4.9L-6.1 8.8L-4.2 1.8L-9.9 -2.8L-2.6 -3.2Z',
  Heart: 'M0 9C-4 5 -9 1.5 -9 -3.2C-9 -9 -2 -10 0 -4.5C2 -10 9 -9 9 -3.2C9 1.5 4 5 0 9Z',
  Moon: 'M5.5 -8A9 9 0 1 0 5.5 8A8.2 8.2 0 0 1 5.5 -8Z',
  Diamond: 'M0 -10L8 0L0 10L-8 0Z',
};

export const TANK = [
  'M-4.5 -2L-3.5 -5H1.5L2.3 -4.1H10V-3.2H2.6L3 -2Z',
  'M-8 -1.5H6.5L8.5 0.6H-9Z',
  'M-7 1.1H6.5A2.2 2.2 0 0 1 6.5 5.5H-7A2.2 2.2 0 0 1 -7 1.1Z',
  ...[-6.8, -3.5, -0.25, 3, 6.3].map((x) => hole(x, 3.3, 1.25)),
].join('');

export const ROBOT = [
  'M-0.3 -6.6H0.3V-5H-0.3Z',
  hole(0, -7.4, 0.9),
  'M-4 -5H4V0H-4Z',
  hole(-1.7, -3.2, 0.8),
  hole(1.7, -3.2, 0.8),
  'M-1.8 -1.7Q0 0.3 1.8 -1.7Z',
  'M-3 0.5H3V5H2.2V7H0.7V5H-0.7V7H-2.2V5H-3Z',
  'M-5 1H-3.5V4.2H-5ZM3.5 1H5.4V-2H6.7V2.4H3.5Z',
].join('');

export const BURST =
  'M0 -10L2 -4.5L7 -7.5L5 -2L10 0L5 2.2L7.2 7.2L2 5L0 10L-2.2 5L-7 7.4L-5 2L-10 0L-5 -2.2L-7.4 -7L-2 -4.8Z';

export const SNOOZE = 'M-8 -1H0V1L-5 6H0V8H-8V6L-3 1H-8ZM2 -8H8V-6.4L4.4 -2.6H8V-1H2V-2.6L5.6 -6.4H2Z';

export const HOUSE = 'M0 -10L10 -1H7.5V10H2V3H-2V10H-7.5V-1H-10ZM-5.6 0V3H-3.2V0ZM3.2 0V3H5.6V0Z';

export const HILL = 'M-10 10C-6 9 -5 -2 0 -2C5 -2 6 9 10 10Z';

export const TREE = 'M0 -10L4.5 -3H2.4L6.5 3H3.6L7.5 7H1.2V10H-1.2V7H-7.5L-3.6 3H-6.5L-2.4 -3H-4.5Z';

export const CUP = [
  'M-6 -9H6V-3C6 1 3 3 1.2 3.4V6.5H5V9.5H-5V6.5H-1.2V3.4C-3 3 -6 1 -6 -3Z',
  'M6 -8H10C10 -3 8.5 -0.5 5 0.2L5.5 -1.4C7.6 -2.2 8.3 -4 8.4 -6.5H6Z',
  'M-6 -8H-10C-10 -3 -8.5 -0.5 -5 0.2L-5.5 -1.4C-7.6 -2.2 -8.3 -4 -8.4 -6.5H-6Z',
].join('');

export const FLAG = 'M-4 -10H-2.6V-9.6L8 -5.5L-2.6 -1.4V6H5V10H-9V6H-4Z';

export const ARROW = 'M-10 -3H1V-8L10 0L1 8V3H-10Z';

export const ARROWHEAD = 'M-8 -9L10 0L-8 9Z';

/** It points down. */
export const HAND =
  'M-5 -10H6V-2C6 0.4 3.8 0.4 3.6 -1C3.6 1.2 1.2 1.2 1 -0.4C1 1.8 -1.4 1.8 -1.6 0.2V8.4C-1.6 10.6 -4.6 10.6 -4.6 8.4V-2.4L-6.4 -0.2C-7.6 1 -9.4 -0.4 -8.4 -1.8Z';

export function drawDie(page: Page, face: number, x: number, y: number, size: number): void {
  page.box(x, y, size, size, { fill: WHITE, outline: INK });
  for (const place of PIP_PLACES[face - 1]) {
    const [across, down] = [place % 3, Math.floor(place / 3)].map((step) => ((step + 1) * size) / 4);
    page.disc(x + across, y + down, size / 11, { fill: INK });
  }
}
