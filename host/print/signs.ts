// The pictures on markers and templates, as SVG paths about 20 across, each with its colour.

import { SIDE_NAMES } from '../../core/games/common/words.ts';
import type { Sign } from '../../core/sheets.ts';
import { BURST, EMBLEM_FIGURES, FLAG, HILL } from './figures.ts';
import { type Color, INK, type Page } from './page.ts';

const RED = '#d32f2f';
const FLAME = '#f26b1d';
const EARTH = '#8d5a3b';

const chevron = (y: number, way: number): string =>
  `M-9 ${y + 2 * way}l9 ${-8 * way}l9 ${8 * way}v${5 * way}l-9 ${-8 * way}l-9 ${8 * way}Z`;
const crack = (x: number): string => `M${x + 1} -10h4l-3 7h4l-8 13l2 -10h-4Z`;
const bag = (x: number, y: number): string => `M${x - 1.4} ${y}h2.8a1.8 1.8 0 0 1 0 3.6h-2.8a1.8 1.8 0 0 1 0 -3.6Z`;
const SANDBAGS = [-6.8, 0, 6.8].map((x) => bag(x, 5)).join('') + [-3.4, 3.4].map((x) => bag(x, 1)).join('');

const SIGNS: Record<Sign, [path: string, color: Color]> = {
  halt: ['M-4 -9H4L9 -4V4L4 9H-4L-9 4V-4ZM-5.5 -1.6V1.6H5.5V-1.6Z', INK],
  forward: [chevron(0, 1), INK],
  'fast forward': [chevron(-4, 1) + chevron(4, 1), INK],
  back: [chevron(0, -1), INK],
  'fast back': [chevron(-4, -1) + chevron(4, -1), INK],
  burst: [BURST, FLAME],
  smoke: ['M-6 6A4 4 0 0 1 -6.4 -2A4.6 4.6 0 0 1 2 -4.4A3.4 3.4 0 0 1 6.6 -1.4A3.7 3.7 0 0 1 6 6Z', '#8a96a3'],
  pin: ['M-4.5 -10H4.5V-8L2.8 -7V-2L6.5 1V3H0.9L0 10L-0.9 3H-6.5V1L-2.8 -2V-7L-4.5 -8Z', RED],
  trench: [`M-5.5 -1.5A5.5 6.5 0 0 1 5.5 -1.5H7V-0.3H-7V-1.5Z${SANDBAGS}`, EARTH],
  sight: [
    'M-7 0A7 7 0 0 1 7 0A7 7 0 0 1 -7 0ZM-5.4 0A5.4 5.4 0 0 0 5.4 0A5.4 5.4 0 0 0 -5.4 0ZM-10 -0.7H10V0.7H-10ZM-0.7 -10H0.7V10H-0.7Z',
    RED,
  ],
  crack: [crack(-1), FLAME],
  cracks: [crack(-5.5) + crack(3.5), RED],
  plaster: ['M-3 -9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z', '#1e8e3e'],
  tick: ['M-9 1L-6 -2L-2.5 2L6 -8L9 -5L-2.5 8Z', '#1e8e3e'],
  flag: [FLAG, RED],
  hill: [HILL, '#5d7d2e'],
};

export function drawSign(page: Page, sign: Sign, x: number, y: number, radius: number): void {
  const [path, color] = SIGNS[sign];
  page.figure(path, x, y, radius, color);
}

export function drawEmblem(page: Page, side: number, x: number, y: number, radius: number): void {
  page.figure(EMBLEM_FIGURES[SIDE_NAMES[side]], x, y, radius);
}
