// What the dice lie on, painted straight into the picture: a material, and perhaps things printed on it.
import { type Chance, type Colour, clamp, grain, noise } from './chance.ts';

/** Three numbers a pixel, from 0 to 1. */
export interface Sheet {
  width: number;
  height: number;
  colours: Float32Array;
}

/** How much of a material's second colour is at a place, in widths of its pattern. */
type Pattern = (x: number, y: number) => number;

const fraction = (value: number): number => value - Math.floor(value);

const rough: Pattern = (x, y) => 0.5 + 0.4 * noise(x, y) + 0.3 * noise(x * 2.3 + y, y * 2.3 - x);
const wood: Pattern = (x, y) =>
  0.2 + 0.4 * fraction(y * 0.3 + 2 * noise(x * 0.04, y * 0.13)) + 0.3 * noise(x * 0.12, y * 2.5);
const weave: Pattern = (x, y) => 2 * Math.abs(fraction(x) - 0.5) * Math.abs(fraction(y) - 0.5) + 0.4 * rough(x, y);
const carpet: Pattern = (x, y) => 1 - 2.2 * Math.abs(noise(x, y)) + 0.5 * noise(x * 3 + y, y * 3 - x);
const flecks: Pattern = (x, y) => 6 * noise(x + y / 2, y - x / 2) - 3;
const granite: Pattern = (x, y) => 4 * rough(x, y) - 2;
const marble: Pattern = (x, y) => 1 - 7 * Math.abs(noise(x * 0.1, y * 0.1) + 0.2 * noise(x * 0.5, y * 0.5));
const checks: Pattern = (x, y) => (Math.floor(x / 4) & 1) * 0.5 + (Math.floor(y / 4) & 1) * 0.5;
const chessboard: Pattern = (x, y) => (Math.floor(x / 5) + Math.floor(y / 5)) & 1;
const squared: Pattern = (x, y) => 2 - 24 * Math.min(Math.abs(fraction(x / 5) - 0.5), Math.abs(fraction(y / 5) - 0.5));
const stripes: Pattern = (x) => 8 * Math.abs(fraction(x / 4) - 0.5) - 1.5;
const dots: Pattern = (x, y) => 4 - 90 * ((fraction(x / 4) - 0.5) ** 2 + (fraction(y / 4) - 0.5) ** 2);
const writing: Pattern = (x, y) =>
  fraction(y / 3) < 0.6 && noise(x * 0.3, Math.floor(y / 3)) > -0.5 ? 1.6 - 7 * Math.abs(noise(x * 1.3, y)) : 0;

const PALE: Colour[] = [
  [0.9, 0.9, 0.88],
  [0.72, 0.72, 0.72],
  [0.8, 0.74, 0.62],
  [0.55, 0.53, 0.5],
];
const TIMBER: Colour[] = [
  [0.8, 0.63, 0.42],
  [0.62, 0.38, 0.18],
  [0.33, 0.19, 0.11],
];
const FELT: Colour[] = [
  [0.1, 0.42, 0.22],
  [0.09, 0.09, 0.1],
  [0.5, 0.1, 0.12],
  [0.15, 0.22, 0.45],
];

export const anyGround = (chance: Chance): Colour =>
  chance.happens(0.2) ? chance.colour() : chance.near(chance.pick(chance.pick([PALE, PALE, PALE, TIMBER, FELT])), 0.15);

function paintMaterial({ width, height, colours }: Sheet, chance: Chance): void {
  const pattern = chance.happens(0.8)
    ? chance.pick([rough, rough, rough, rough, wood, wood, wood, weave, carpet, carpet, flecks, granite, marble])
    : chance.pick([checks, chessboard, squared, stripes, dots, dots, writing, writing]);
  const first = pattern === wood && chance.happens(0.8) ? chance.near(chance.pick(TIMBER), 0.2) : anyGround(chance);
  const shade = 1 - chance.scale(pattern === rough ? 0.03 : 0.15, 0.85);
  const second = chance.happens(0.2) ? anyGround(chance) : (first.map((part) => part * shade) as Colour);
  const [size, angle, shift] = [chance.scale(1.3, 18), chance.angle(), chance.between(0, 999)];
  const [cos, sin, squash] = [Math.cos(angle) / size, Math.sin(angle) / size, chance.scale(1, 1.4)];
  const nap = chance.scale(0.005, 0.12);
  const start = chance.whole(0, 65535);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const share = clamp(pattern(shift + x * cos + y * squash * sin, shift + y * squash * cos - x * sin));
      const light = 1 + nap * grain(start + y * 1031 + x);
      for (let part = 0; part < 3; part++) colours[at++] = (first[part] + (second[part] - first[part]) * share) * light;
    }
  }
}

/** A disc, a ring, a card or a line. */
function printShape({ width, height, colours }: Sheet, chance: Chance, size: number, colour: Colour): void {
  const [middleX, middleY, angle] = [chance.between(0, width), chance.between(0, height), chance.angle()];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const isLine = chance.happens(0.15);
  const [long, short] = isLine ? [size * 3, chance.scale(0.5, 3)] : [size, size * chance.pick([1, 1, 0.8, 0.6, 0.3])];
  const corner = short * chance.pick([1, 1, 1, 0.3, 0]);
  const rim = chance.happens(0.2) ? chance.scale(1, 5) : size;
  const isWritten = chance.happens(0.15);
  const [ink, soft, reach] = [chance.colour(), chance.scale(0.8, 2.5), 1.4 * long + 2];
  for (let y = Math.max(0, Math.floor(middleY - reach)); y < Math.min(height, middleY + reach); y++) {
    for (let x = Math.max(0, Math.floor(middleX - reach)); x < Math.min(width, middleX + reach); x++) {
      const u = (x - middleX) * cos + (y - middleY) * sin;
      const v = (y - middleY) * cos - (x - middleX) * sin;
      const a = Math.max(0, Math.abs(u) - long + corner + 1);
      const b = Math.max(0, Math.abs(v) - short + corner + 1);
      const depth = corner + 1 - Math.sqrt(a * a + b * b);
      if (depth < -soft) continue;
      const cover = clamp(0.5 + depth / soft) * clamp(rim - depth);
      const isInk = isWritten && u * u + v * v < 0.45 * short * short;
      const paint = isInk && Math.abs(noise(middleX + (u * 2.5) / short, (v * 2.5) / short)) < 0.17 ? ink : colour;
      const at = (y * width + x) * 3;
      for (let part = 0; part < 3; part++) colours[at + part] += (paint[part] - colours[at + part]) * cover;
    }
  }
}

export function paintGround(sheet: Sheet, chance: Chance): void {
  paintMaterial(sheet, chance);
  const shapes = chance.happens(0.45) ? 0 : Math.floor(chance.scale(1, chance.happens(0.3) ? 300 : 12));
  const palette = Array.from({ length: chance.whole(2, 9) }, () => anyGround(chance));
  for (let count = 0; count < shapes; count++) {
    const largest = sheet.width / (2 + Math.sqrt(count) * 2);
    printShape(sheet, chance, chance.scale(1.5, largest), chance.near(chance.pick(palette), 0.15));
  }
}
