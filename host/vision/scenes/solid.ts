// Everything in a scene is one kind of solid: a blunt box, which a ball, a drum or facets may cut down.
import { type Colour, clamp, noise } from './chance.ts';
import type { Axes, Vector } from './space.ts';

/** Lengths are shares of half the die's side. */
export interface Pips {
  radius: number;
  /** Of the lone pip, which is large on East Asian dice. */
  oneRadius: number;
  /** From the middle of a face to its corner pips, each way. */
  spread: number;
  /** Between a six's columns, and along them, as shares of `spread`. */
  six: [across: number, along: number];
  /** For the faces 1 to 6. */
  colours: Colour[];
  hollow: number;
  /** How much brighter one side of a pip is than the other, as in a drilled or a gilded one. */
  relief: number;
  /** The radius of the glint in each pip, as a share of the pip's. */
  spark: number;
  /** How brightly a lamp's reflection runs in a streak across the face, and round the pips that it meets. */
  streak: number;
  /** How much of the paint has worn away. */
  wear: number;
  /** East Asian dice have their two along the middle of the face, and not on a diagonal. */
  isTwoUpright: boolean;
  /** The maker's name beside the lone pip, in a line or in a ring. */
  brand?: { ink: Colour; isRing: boolean };
}

export interface Finish {
  colour: Colour;
  /** Marbling or speckles: their colour, their width in millimetres, and how sharply they stand out. */
  vein: Colour;
  veinSize: number;
  veinStrength: number;
  gloss: number;
  /** How many waves of glare cross a millimetre, on a polished thing. */
  ripple: number;
  /** From 0 for opaque to 1 for a die whose far pips show through. */
  clear: number;
  pips?: Pips;
  /** The colour of marks that pass for writing or numerals. */
  scribble?: Colour;
}

export interface Solid {
  at: Vector;
  axes: Axes;
  /** Half of each side. */
  half: Vector;
  /** The radii of its edges, of the ball and the drum that it fits in, and of its eight corner facets. */
  blunt: number;
  ball: number;
  drum: number;
  facets: number;
  finish: Finish;
}

export const UNCUT = 1e6;

export function box(at: Vector, axes: Axes, half: Vector, blunt: number, finish: Finish): Solid {
  return { at, axes, half, blunt, ball: UNCUT, drum: UNCUT, facets: UNCUT, finish };
}

export function plain(colour: Colour, gloss: number): Finish {
  return { colour, vein: colour, veinSize: 1, veinStrength: 0, gloss, ripple: 0, clear: 0 };
}

/** From a point along the solid's own axes to its surface, at least. It is negative inside. */
export function distanceTo(solid: Solid, x: number, y: number, z: number): number {
  const { half, blunt, ball, drum, facets } = solid;
  const a = Math.abs(x) - half[0] + blunt;
  const b = Math.abs(y) - half[1] + blunt;
  const c = Math.abs(z) - half[2] + blunt;
  // Twice the squares of those that are positive.
  const outside = a * (a + Math.abs(a)) + b * (b + Math.abs(b)) + c * (c + Math.abs(c));
  let far = (outside > 0 ? Math.sqrt(outside / 2) : Math.max(a, b, c)) - blunt;
  if (ball < UNCUT) far = Math.max(far, Math.sqrt(x * x + y * y + z * z) - ball);
  if (drum < UNCUT) far = Math.max(far, Math.sqrt(x * x + y * y) - drum);
  if (facets < UNCUT) far = Math.max(far, (Math.abs(x) + Math.abs(y) + Math.abs(z)) * 0.577 - facets);
  return far;
}

/** The face at the positive end of each axis. Opposite faces add up to 7. */
export const FACES = [2, 3, 1];

/** How a point of a surface looks. One is filled in again and again, as there are millions. */
export class Spot {
  red = 0.5;
  green = 0.5;
  blue = 0.5;
  /** The way that it faces, along the solid's own axes. */
  readonly normal = new Float64Array(3);
  /** From the nearest pip's middle, in pip radii. */
  pipU = 0.5;
  pipV = 0.5;

  blend(colour: Colour, share: number): void {
    this.red += (colour[0] - this.red) * share;
    this.green += (colour[1] - this.green) * share;
    this.blue += (colour[2] - this.blue) * share;
  }

  /** The distance to the middle of the nearest pip, in pip radii. */
  findPip({ radius, oneRadius, spread, six, isTwoUpright }: Pips, face: number, u: number, v: number): number {
    let pipU = 0;
    let pipV = 0;
    if (face === 6) {
      pipU = Math.sign(u) * spread * six[0];
      pipV = Math.abs(v) > (spread * six[1]) / 2 ? Math.sign(v) * spread * six[1] : 0;
    } else if (face === 2 && isTwoUpright) {
      pipV = Math.sign(v) * spread;
    } else if (face > 1) {
      pipU = (face > 3 ? u : u + v) > 0 ? spread : -spread;
      pipV = (face > 3 ? v : u + v) > 0 ? spread : -spread;
      if (face % 2 && u * u + v * v < (u - pipU) * (u - pipU) + (v - pipV) * (v - pipV)) pipU = pipV = 0;
    }
    const size = face === 1 ? oneRadius : radius;
    this.pipU = (u - pipU) / size;
    this.pipV = (v - pipV) / size;
    return Math.sqrt(this.pipU * this.pipU + this.pipV * this.pipV);
  }

  /** `point` and the `ray` that met it are along the solid's own axes, and `normal` is already set. */
  paint({ finish, half, at }: Solid, point: Float64Array, ray: Float64Array): void {
    const { pips, scribble, clear, veinSize, veinStrength } = finish;
    const { normal } = this;
    this.blend(finish.colour, 1);
    if (veinStrength) {
      const x = (point[0] + 0.6 * point[2]) / veinSize + 9 * half[0];
      const y = (point[1] - 0.7 * point[2]) / veinSize + 99 * finish.colour[0];
      this.blend(finish.vein, clamp(0.35 + veinStrength * noise(x + noise(y * 1.7, x * 1.7), y)));
    }
    if (!pips && !scribble) return;
    const sideways = Math.abs(point[0]) > Math.abs(point[1]) ? 0 : 1;
    const axis = Math.abs(point[sideways]) > Math.abs(point[2]) ? sideways : 2;
    const first = (axis + 1) % 3;
    const second = (axis + 2) % 3;
    const u = point[first] / half[0];
    const v = point[second] / half[0];
    if (scribble && u * u + v * v < 0.3 && Math.abs(noise(u * 2.2 + at[0] + axis * 7, v * 2.2 + at[1])) < 0.16) {
      this.blend(scribble, 1);
    }
    if (!pips) return;
    const face = point[axis] > 0 ? FACES[axis] : 7 - FACES[axis];
    if (clear) {
      // Refraction shortens the slant. What leaves by a side is mirrored back, and looks darker.
      const slant = 1.2 / Math.max(0.6, Math.abs(ray[axis]));
      const farU = u + ray[first] * slant;
      const farV = v + ray[second] * slant;
      const ghost = clamp(2.5 * (1.1 - this.findPip(pips, 7 - face, farU * 1.08, farV * 1.08)));
      this.blend(pips.colours[6 - face], 0.3 * clear * ghost);
      this.blend(finish.colour, 0.25);
      this.blend(SHADE, 0.5 * clear * clamp(6 * (Math.max(Math.abs(farU), Math.abs(farV)) - 0.8)));
    }
    if (face === 1 && pips.brand) {
      const out = pips.brand.isRing ? Math.hypot(u, v) : v + 0.2 * u * u;
      const isLetter = Math.abs(noise(u * 7 + at[0], v * 4 + at[1])) < 0.3;
      if (isLetter && out > 0.42 && out < 0.8 && Math.abs(u) < 0.8) this.blend(pips.brand.ink, 1);
    }
    const fromPip = this.findPip(pips, face, u, v);
    if (pips.streak) {
      const off = Math.abs(noise(u * 0.6 + at[0], v * 0.6 + at[1] + face));
      const [line, rings] = [1.4 - 22 * off, Math.min(1.6 - 6 * Math.abs(fromPip - 1.25), 3 - 9 * off)];
      this.blend(GLINT, pips.streak * clamp(Math.max(line, rings)));
    }
    const cover = clamp(8 * (1.06 - fromPip));
    if (!cover) return;
    this.blend(pips.colours[face - 1], cover * (1 - pips.wear * clamp(0.5 + noise(u * 5 + at[0], v * 5 + face))));
    // The lamp lies a different way from each die's own axes.
    const [cos, sin] = [Math.cos(at[0]), Math.sin(at[0])];
    const towards = this.pipU * cos + this.pipV * sin;
    this.blend(towards > 0 ? GLINT : SHADE, cover * pips.relief * Math.abs(towards) * (towards > 0 ? 0.5 : 1));
    const fromSpark = Math.hypot(this.pipU - 0.35 * cos, this.pipV - 0.35 * sin);
    if (fromSpark < pips.spark) this.blend(GLINT, clamp(3 * (1 - fromSpark / pips.spark)) * 0.85);
    normal[first] -= this.pipU * pips.hollow * cover;
    normal[second] -= this.pipV * pips.hollow * cover;
  }
}

const SHADE: Colour = [0, 0, 0];
const GLINT: Colour = [1, 1, 0.95];
