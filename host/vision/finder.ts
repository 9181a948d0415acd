// The first look: where in the whole picture there may be a die. host/build/reader/finder.py trains its network.
import type { Network } from './network.ts';
import type { Picture } from './reading.ts';
import { halved, type Pixels, resample } from './resample.ts';

/** The middle of a top face and the length of a side, in the picture's pixels. */
export interface Place {
  x: number;
  y: number;
  side: number;
}

export interface Find extends Place {
  /** From 0 to 1. */
  score: number;
}

/** The network knows dice of 6 to 40 pixels, so it looks at the picture at this size and at three halvings of it. */
const LONGER_SIDE = 448;
const LEVELS = 4;
const CELL = 4;
/** The network's coarsest cell, which a picture's sides must be multiples of. */
const TILE = 16;
const LEAST_SCORE = 0.15;
/** In pixels. A halved picture leaves smaller dice to the sharper one before it. */
const LEAST_SIDE_WHEN_HALVED = 13;

const tiled = (length: number): number => Math.ceil(length / TILE - 1e-9) * TILE;

export const apart = (one: Place, other: Place): number => Math.hypot(one.x - other.x, one.y - other.y);

function peaksIn(network: Network, { values, width, height }: Pixels, step: number): Find[] {
  const cells = network(values, 1, height, width);
  const columns = width / CELL;
  const least = Math.log(LEAST_SCORE / (1 - LEAST_SCORE));
  const neighbours = [1, columns - 1, columns, columns + 1].flatMap((way) => [4 * way, -4 * way]);
  const finds: Find[] = [];
  for (let at = 0; at < cells.length; at += 4) {
    if (cells[at] < least || neighbours.some((way) => cells[at + way] > cells[at])) continue;
    finds.push({
      x: (((at / 4) % columns) + 0.5 + cells[at + 1]) * CELL * step,
      y: (Math.floor(at / 4 / columns) + 0.5 + cells[at + 2]) * CELL * step,
      side: 16 * Math.exp(cells[at + 3]) * step,
      score: 1 / (1 + Math.exp(-cells[at])),
    });
  }
  return finds;
}

function areAlike(one: Place, other: Place): boolean {
  const [smaller, larger] = [Math.min(one.side, other.side), Math.max(one.side, other.side)];
  return larger < 1.7 * smaller && apart(one, other) < 0.45 * smaller;
}

/** Best first. */
export function find(network: Network, picture: Picture): Find[] {
  let step = Math.max(picture.width, picture.height) / LONGER_SIDE;
  let pixels = resample(picture, 0, 0, step, tiled(picture.width / step), tiled(picture.height / step));
  const finds = peaksIn(network, pixels, step);
  for (let level = 1; level < LEVELS; level++) {
    step *= 2;
    pixels = halved(pixels, tiled(picture.width / step), tiled(picture.height / step));
    finds.push(...peaksIn(network, pixels, step).filter(({ side }) => side > LEAST_SIDE_WHEN_HALVED * step));
  }
  const distinct: Find[] = [];
  for (const next of finds.sort((one, other) => other.score - one.score)) {
    if (!distinct.some((kept) => areAlike(kept, next))) distinct.push(next);
  }
  return distinct;
}
