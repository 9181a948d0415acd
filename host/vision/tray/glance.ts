// A frame shrunk to a few thousand cells, which is all that it takes to see what moves.
import type { Box, Picture } from '../reading.ts';

export interface Glance {
  ms: number;
  columns: number;
  rows: number;
  /** Red, green and blue for each cell. */
  colours: Uint8Array;
}

/** Along the longer side, so that the smallest readable die is five cells wide. */
const CELLS = 128;
/** Each way in a cell. Their average smooths a camera's noise away. */
const SAMPLES = 4;
/** A cell has changed when one of its colours has moved by this much, of 255. */
const CHANGE = 22;
/** The same for a die's place as a whole, as a root mean square. A lone pip gives about twice this. */
const PATCH_CHANGE = 11;
/** Up to this factor, a change of brightness is put down to the light or the camera's exposure. */
const MOST_GAIN = 2;
/** The gain is judged from every so many cells. It shares no factor with a row's length. */
const GAIN_STRIDE = 23;

export function glanceAt({ width, height, data }: Picture, ms: number): Glance {
  const cell = Math.max(width, height) / CELLS;
  const [columns, rows] = [width, height].map((pixels) => Math.max(1, Math.round(pixels / cell)));
  const sampled = (cells: number, pixels: number): Int32Array =>
    Int32Array.from({ length: cells * SAMPLES }, (_, at) => ((at + 0.5) * pixels) / (cells * SAMPLES));
  const [xs, ys] = [sampled(columns, width), sampled(rows, height)];
  const colours = new Uint8Array(columns * rows * 3);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = row * SAMPLES; y < (row + 1) * SAMPLES; y++) {
        for (let x = column * SAMPLES; x < (column + 1) * SAMPLES; x++) {
          const pixel = 4 * (ys[y] * width + xs[x]);
          red += data[pixel];
          green += data[pixel + 1];
          blue += data[pixel + 2];
        }
      }
      colours[at++] = red / SAMPLES ** 2;
      colours[at++] = green / SAMPLES ** 2;
      colours[at++] = blue / SAMPLES ** 2;
    }
  }
  return { ms, columns, rows, colours };
}

/** The cells of a box, with a margin of so many of its widths. */
export function cellsOf({ columns, rows }: Glance, [left, top, right, bottom]: Box, margin: number = 0): number[] {
  const grow = margin * (right - left) * columns;
  const span = (from: number, to: number, cells: number): number[] => [
    Math.max(0, Math.round(from * cells - grow)),
    Math.min(cells, Math.round(to * cells + grow)),
  ];
  const [[x0, x1], [y0, y1]] = [span(left, right, columns), span(top, bottom, rows)];
  const cells: number[] = [];
  for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) cells.push(y * columns + x);
  return cells;
}

const brightness = ({ colours }: Glance, cell: number): number =>
  1 + colours[3 * cell] + colours[3 * cell + 1] + colours[3 * cell + 2];

/** How much brighter most of these cells are in `one`. */
function gainOver(one: Glance, other: Glance, cells: number[]): number {
  const gains = Float32Array.from(cells, (cell) => brightness(one, cell) / brightness(other, cell)).sort();
  return Math.min(MOST_GAIN, Math.max(1 / MOST_GAIN, gains[gains.length >> 1]));
}

function changeAt(one: Glance, other: Glance, cell: number, gain: number): number {
  let most = 0;
  for (let at = 3 * cell; at < 3 * cell + 3; at++) {
    // What is burnt out in the brighter picture could be any brighter still.
    const change =
      gain > 1
        ? one.colours[at] - Math.min(255, other.colours[at] * gain)
        : Math.min(255, one.colours[at] / gain) - other.colours[at];
    most = Math.max(most, Math.abs(change));
  }
  return most / Math.max(gain, 1 / gain);
}

/** 1 for each cell that differs by more than the light explains. */
export function changesBetween(one: Glance, other: Glance): Uint8Array {
  const changes = new Uint8Array(one.columns * one.rows);
  const spread = Array.from({ length: Math.ceil(changes.length / GAIN_STRIDE) }, (_, at) => at * GAIN_STRIDE);
  const gain = gainOver(one, other, spread);
  for (let cell = 0; cell < changes.length; cell++) changes[cell] = +(changeAt(one, other, cell, gain) > CHANGE);
  return changes;
}

/** Whether a few cells show the same thing, even if a shadow has fallen on it. */
export function looksAlike(one: Glance, other: Glance, cells: number[]): boolean {
  const gain = gainOver(one, other, cells);
  const squares = cells.reduce((sum, cell) => sum + changeAt(one, other, cell, gain) ** 2, 0);
  return squares <= cells.length * PATCH_CHANGE ** 2;
}

/** The marked cells, in the groups that touch. */
export function patchesOf(marks: Uint8Array, columns: number): number[][] {
  const patches: number[][] = [];
  const left = marks.slice();
  for (let start = left.indexOf(1); start >= 0; start = left.indexOf(1, start)) {
    left[start] = 0;
    const patch = [start];
    for (const cell of patch) {
      const column = cell % columns;
      for (const next of [
        cell - columns,
        cell + columns,
        column ? cell - 1 : -1,
        column < columns - 1 ? cell + 1 : -1,
      ]) {
        if (!left[next]) continue;
        left[next] = 0;
        patch.push(next);
      }
    }
    patches.push(patch);
  }
  return patches;
}

export function isOnEdge({ columns, rows }: Glance, cell: number): boolean {
  return cell < columns || cell >= columns * (rows - 1) || (cell + 1) % columns < 2;
}
