// Draws a scene by casting two rays a pixel, and then spoils it as a cheap camera would.
import type { Picture } from '../reading.ts';
import { Chance, type Colour, clamp, grain, noise } from './chance.ts';
import { paintGround, type Sheet } from './ground.ts';
import { distanceTo, type Solid, Spot } from './solid.ts';
import { along, type Camera, project, raysOf, UPRIGHT, type Vector, within } from './space.ts';

export interface Light {
  /** Towards the lamp. */
  way: Vector;
  /** The share of the light that comes straight from it. */
  direct: number;
  /** How wide it looks, in radians. */
  width: number;
  tint: Colour;
  /** How deep the shadows are that things outside the picture cast across it. */
  dapple: number;
  /** How much less of the room's light falls on an upright face than on a level one. */
  sides: number;
}

export interface Scene {
  camera: Camera;
  solids: Solid[];
  /** The height of the surface that takes shadows. */
  floor: number;
  light: Light;
  /** Picks the ground and the dappling. */
  seed: number;
  /** The share of each pixel that smears into each neighbour, up to a third, and how many times over. */
  blur: [share: number, times: number];
  noise: number;
}

function cornersOf({ at, axes, half }: Solid, margin: number): Vector[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((corner) =>
    axes.reduce((point, axis, n) => along(point, axis, (half[n] + margin) * (corner & (1 << n) ? 1 : -1)), at),
  );
}

function pixelsRound(camera: Camera, points: Vector[]): number[] {
  const seen = points.map((point) => project(camera, point));
  const [xs, ys] = [seen.map(([x]) => x), seen.map(([, y]) => y)];
  return [
    Math.max(0, Math.floor(Math.min(...xs))),
    Math.max(0, Math.floor(Math.min(...ys))),
    Math.min(camera.width, Math.ceil(Math.max(...xs))),
    Math.min(camera.height, Math.ceil(Math.max(...ys))),
  ];
}

/** Dims `lit`, a number a pixel, where the solid hides the lamp or the sky from the floor. */
function castShadow({ camera, floor, light }: Scene, solid: Solid, lit: Float32Array): void {
  const thickness = Math.min(solid.half[2], 12);
  if (solid.at[2] < floor) return;
  const corners = cornersOf(solid, thickness * 0.8);
  const fallen = corners.map((point) => along(point, light.way, (floor - point[2]) / light.way[2]));
  const [left, top, end, bottom] = pixelsRound(camera, [...fallen, ...corners.map(([x, y]): Vector => [x, y, floor])]);
  const { corner, right, down } = raysOf(camera, solid.axes);
  const world = raysOf(camera, UPRIGHT);
  const eye = within(solid.axes, along(camera.at, solid.at, -1));
  const lamp = within(solid.axes, along([0, 0, 0], light.way, (solid.at[2] - floor) / light.way[2]));
  const depth = light.direct * (1 - 0.5 * solid.finish.clear);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < end; x++) {
      const far = (floor - camera.at[2]) / Math.min(-0.05, world.corner[2] + x * world.right[2] + y * world.down[2]);
      const a = eye[0] + far * (corner[0] + x * right[0] + y * down[0]);
      const b = eye[1] + far * (corner[1] + x * right[1] + y * down[1]);
      const c = eye[2] + far * (corner[2] + x * right[2] + y * down[2]);
      const near = clamp(1 - distanceTo(solid, a, b, c) / (thickness * 0.8));
      let shadow = 0;
      for (let rise = 0.6; rise < 2 && shadow < 1; rise += 1) {
        const gap = distanceTo(solid, a + lamp[0] * rise, b + lamp[1] * rise, c + lamp[2] * rise);
        shadow = Math.max(shadow, clamp((0.1 - gap / thickness) / (light.width * rise) + 0.6));
      }
      lit[y * camera.width + x] *= (1 - 0.4 * near * near) * (1 - depth * shadow);
    }
  }
}

/** Two for each pixel, on its diagonal. */
interface Samples {
  depths: Float32Array;
  colours: Float32Array;
}

const spot = new Spot();
const point = new Float64Array(3);
const ray = new Float64Array(3);

/** Whether `ray` meets the solid before anything else. It leaves the place in `point`, and its slope in `spot`. */
function meet(solid: Solid, eye: Vector, depths: Float32Array, at: number): boolean {
  let far = 0;
  let exit = depths[at];
  for (let axis = 0; axis < 3; axis++) {
    const inverse = 1 / ray[axis];
    const reach = Math.abs(solid.half[axis] * inverse);
    far = Math.max(far, -eye[axis] * inverse - reach);
    exit = Math.min(exit, -eye[axis] * inverse + reach);
  }
  for (let step = 0; step < 20 && far < exit; step++) {
    const x = eye[0] + far * ray[0];
    const y = eye[1] + far * ray[1];
    const z = eye[2] + far * ray[2];
    const gap = distanceTo(solid, x, y, z);
    if (gap < 0.04) {
      point[0] = x;
      point[1] = y;
      point[2] = z;
      spot.normal[0] = (distanceTo(solid, x + 0.02, y, z) - gap) * 50;
      spot.normal[1] = (distanceTo(solid, x, y + 0.02, z) - gap) * 50;
      spot.normal[2] = (distanceTo(solid, x, y, z + 0.02) - gap) * 50;
      depths[at] = far;
      return true;
    }
    far += gap;
  }
  return false;
}

/** How much light reaches `point` of the solid past those that lie on top of it. */
function lightUnder(over: Solid[], solid: Solid, light: Light): number {
  const place = solid.axes.reduce((sum, axis, n) => along(sum, axis, point[n]), solid.at);
  let share = 1;
  for (const other of over) {
    const gapAt = (from: Vector): number => distanceTo(other, ...within(other.axes, along(from, other.at, -1)));
    share *= 1 - 0.4 * clamp(1 - gapAt(place) / 6) ** 2;
    share *= 1 - light.direct * clamp(0.6 - gapAt(along(place, light.way, 8)) / (8 * light.width));
  }
  return share;
}

function drawSolid({ camera, light, floor, solids }: Scene, solid: Solid, lit: Float32Array, samples: Samples): void {
  const over = solids.filter(
    ({ at, finish }) =>
      finish.pips && solid.finish.pips && at[2] > solid.at[2] + 6 && Math.hypot(...along(at, solid.at, -1)) < 30,
  );
  const [left, top, end, bottom] = pixelsRound(camera, cornersOf(solid, 0));
  const { corner, right, down } = raysOf(camera, solid.axes);
  const eye = within(solid.axes, along(camera.at, solid.at, -1));
  const lamp = within(solid.axes, light.way);
  const up = within(solid.axes, [0, 0, 1]);
  const { depths, colours } = samples;
  const { normal } = spot;
  const { gloss, ripple } = solid.finish;
  const sharpness = 2 / light.width ** 2;
  for (let row = top; row < bottom; row++) {
    for (let column = left * 2; column < end * 2; column++) {
      const x = column / 2 + 0.25;
      const y = row + (column & 1) / 2 + 0.25;
      const a = corner[0] + x * right[0] + y * down[0];
      const b = corner[1] + x * right[1] + y * down[1];
      const c = corner[2] + x * right[2] + y * down[2];
      const shorten = 1 / Math.sqrt(a * a + b * b + c * c);
      ray[0] = a * shorten;
      ray[1] = b * shorten;
      ray[2] = c * shorten;
      const at = row * camera.width * 2 + column;
      if (!meet(solid, eye, depths, at)) continue;
      spot.paint(solid, point, ray);
      const scale = 1 / Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2] + 1e-9);
      const toLamp = scale * (normal[0] * lamp[0] + normal[1] * lamp[1] + normal[2] * lamp[2]);
      const toSky = scale * (normal[0] * up[0] + normal[1] * up[1] + normal[2] * up[2]);
      const toEye = -scale * (normal[0] * ray[0] + normal[1] * ray[1] + normal[2] * ray[2]);
      const mirrored = 2 * toEye * toLamp + ray[0] * lamp[0] + ray[1] * lamp[1] + ray[2] * lamp[2];
      const height = solid.at[2] - floor + point[0] * up[0] + point[1] * up[1] + point[2] * up[2];
      const shade = height < 0.1 ? lit[at >> 1] : 0.75 + 0.25 * clamp(height / 10);
      const matt =
        shade *
        (over.length ? lightUnder(over, solid, light) : 1) *
        ((1 - light.direct) * (1 - light.sides * (1 - toSky)) +
          (light.direct * clamp(toLamp)) / (0.2 + 0.8 * light.way[2]));
      let glint = clamp(1.3 - (1 - mirrored) * sharpness) * (toSky > 0.99 ? 0.45 : 0.95);
      if (ripple) {
        // The room's windows and lamps, mirrored in a face that is not quite flat.
        const across = 3 * normal[0] + ripple * (point[0] + point[2]) + solid.at[0];
        const room = noise(across, 3 * normal[1] + ripple * (point[1] - point[2]) + 2 * normal[2] + solid.at[1]);
        glint = Math.max(glint, clamp(5 * (room - (toSky > 0.99 ? 0.55 : 0.3))) * 0.8);
      }
      const shine = gloss * (glint * glint + 0.3 * (1 - toEye) * (1 - toEye) + 0.03);
      colours[at * 3] = spot.red * matt + shine * (1.1 - spot.red);
      colours[at * 3 + 1] = spot.green * matt + shine * (1.1 - spot.green);
      colours[at * 3 + 2] = spot.blue * matt + shine * (1.1 - spot.blue);
    }
  }
}

/** Lays the solids over the ground, and lights them both. */
function compose(
  { width, height, colours }: Sheet,
  { light }: Scene,
  lit: Float32Array,
  over: Samples,
  chance: Chance,
): void {
  const [size, edge, shift] = [width * chance.scale(0.3, 1.5), chance.scale(0.7, 12), chance.between(0, 200)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let open = 2;
      for (let sample = at * 2; sample < at * 2 + 2; sample++) {
        if (over.depths[sample] === Infinity) continue;
        open--;
        red += over.colours[sample * 3];
        green += over.colours[sample * 3 + 1];
        blue += over.colours[sample * 3 + 2];
      }
      const level = (1 - light.dapple * clamp(0.4 + edge * noise(shift + (x + y / 2) / size, (y - x / 2) / size))) / 2;
      colours[at * 3] = (red + open * lit[at] * colours[at * 3]) * level * light.tint[0];
      colours[at * 3 + 1] = (green + open * lit[at] * colours[at * 3 + 1]) * level * light.tint[1];
      colours[at * 3 + 2] = (blue + open * lit[at] * colours[at * 3 + 2]) * level * light.tint[2];
    }
  }
}

function smear(colours: Float32Array, step: number, share: number): void {
  const before = colours.slice();
  for (let at = step; at < colours.length - step; at++) {
    colours[at] += share * (before[at - step] + before[at + step] - 2 * before[at]);
  }
}

function expose({ width, height, colours }: Sheet, speckle: number, start: number): Picture {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) {
    for (let part = 0; part < 3; part++) {
      const speck = grain(start + at) + 0.5 * grain(start + at * 3 + part);
      data[at * 4 + part] = Math.max(0, Math.min(255, (255 * (colours[at * 3 + part] + speckle * speck)) | 0));
    }
  }
  return { width, height, data };
}

/** A video's frames differ in their noise. */
export function render(scene: Scene, frame = 0): Picture {
  const { width, height } = scene.camera;
  const chance = new Chance(scene.seed);
  const sheet = { width, height, colours: new Float32Array(width * height * 3) };
  paintGround(sheet, chance);
  const lit = new Float32Array(width * height).fill(1);
  for (const solid of scene.solids) castShadow(scene, solid, lit);
  const samples = {
    depths: new Float32Array(width * height * 2).fill(Infinity),
    colours: new Float32Array(width * height * 6),
  };
  for (const solid of scene.solids) drawSolid(scene, solid, lit, samples);
  compose(sheet, scene, lit, samples, chance);
  for (let times = 0; times < scene.blur[1]; times++) {
    for (const step of [3, width * 3]) smear(sheet.colours, step, scene.blur[0]);
  }
  return expose(sheet, scene.noise, chance.whole(0, 65535) + frame * 7919);
}
