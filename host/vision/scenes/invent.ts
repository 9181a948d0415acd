// Scenes made from a seed: dice on anybody's table, or in the tower's own tray.
import { FLOOR, SHAFT, TRAY, WALL } from '../../../hardware/enclosure/dimensions.ts';
import { Chance, type Colour } from './chance.ts';
import { anyGround } from './ground.ts';
import type { Light, Scene } from './render.ts';
import { overlap, SIDE, scatter } from './scatter.ts';
import { box, plain, type Solid } from './solid.ts';
import { along, type Camera, lookingAt, pointUnder, project, turned, UPRIGHT, type Vector } from './space.ts';
import { hand, oddment, UP, wall } from './things.ts';

function anyLight(chance: Chance): Light {
  const [angle, slant] = [chance.angle(), chance.between(0.03, 1.05)];
  const [level, warmth] = [chance.between(0.8, 1.3), chance.between(-0.1, 0.17) * chance.between(0, 1)];
  return {
    way: [Math.cos(angle) * Math.sin(slant), Math.sin(angle) * Math.sin(slant), Math.cos(slant)],
    direct: chance.between(0.08, 0.65),
    width: chance.scale(0.15, 0.7),
    tint: [level * (1 + warmth), level, level * (1 - 1.4 * warmth)],
    dapple: chance.scale(0.03, 0.5),
    sides: chance.between(0, 0.75) ** 2,
  };
}

function anyLens(chance: Chance): Pick<Scene, 'blur' | 'noise'> {
  return { blur: [chance.between(0, 0.3), chance.pick([0, 1, 1, 1, 2])], noise: chance.scale(0.003, 0.035) };
}

export interface TableOptions {
  /** The side of a die in the middle of the picture, in pixels. */
  side?: number;
  count?: number;
  /** From nearly straight above, with every die flat, wholly in the picture and not under a hand. */
  fair?: boolean;
}

export function tableScene(seed: number, width: number, height: number, options: TableOptions = {}): Scene {
  const chance = new Chance(seed);
  const { side = chance.happens(0.68) ? chance.scale(16, 56) : chance.scale(6, 140), fair = false } = options;
  const isOblique = !fair && chance.happens(0.35);
  const pitch = isOblique ? chance.between(0.3, 1.02) : chance.between(0, fair ? 0.25 : 0.4);
  const distance = Math.max(chance.scale(90, 600), ((isOblique ? 1.8 : 1.1) * width * SIDE) / side);
  const eye: Vector = [0, -distance * Math.sin(pitch), SIDE + distance * Math.cos(pitch)];
  const roll = isOblique ? chance.between(-0.2, 0.2) : chance.angle();
  const { at, axes } = lookingAt(eye, [0, 0, SIDE], [0, 1, 0]);
  const camera = { width, height, at, axes: turned(axes, axes[2], roll), focal: (side * distance) / SIDE };
  const margin = side * (fair ? 1.2 : 0.4);
  const anywhere = (): Vector => {
    const [x, y] = [width, height].map((length) => chance.between(margin, length - margin));
    return along(pointUnder(camera, x, y, SIDE), UP, -SIDE);
  };

  const solids: Solid[] = [];
  if (!fair && chance.happens(0.15)) solids.push(wall(chance, anywhere(), chance.angle()));
  const room = (width * height) / side ** 2;
  const { count = chance.happens(0.05) ? 0 : Math.ceil(chance.between(0.15, 1) * Math.min(22, room / 5)) } = options;
  const fits = ({ at }: Solid): boolean => {
    const [x, y] = project(camera, at);
    return !fair || Math.min(x, y, width - x, height - y) > side;
  };
  const [cocking, piling] = fair || isOblique ? [0, 0] : [0.06, chance.pick([0, 0, 0, 0.15])];
  scatter(chance, solids, { count, anywhere, cocking, piling, fits });
  for (let left = chance.happens(0.4) ? chance.whole(1, Math.min(8, room / 8)) : 0; left > 0; left--) {
    const next = oddment(chance, anywhere(), chance.scale(6, 30));
    if (!solids.some((solid) => overlap(solid, next))) solids.push(next);
  }
  if (!fair && side < 36 && chance.happens(0.06)) {
    solids.push(...hand(chance, along(anywhere(), UP, chance.between(28, 45)), chance.angle()));
  }
  return { camera, solids, floor: 0, light: anyLight(chance), seed: ~seed, ...anyLens(chance) };
}

/** The inside of the tray. Its middle, on the table, is the origin of a tray's scene, and the tower is at positive y. */
export const TRAY_INSIDE = { width: SHAFT.width, length: TRAY.length - WALL, floor: FLOOR };

function trayOf(walls: Colour, lining: Colour): Solid[] {
  const [x, y, half] = [TRAY_INSIDE.width / 2, TRAY_INSIDE.length / 2, WALL / 2];
  const slab = (at: Vector, halves: Vector, colour = walls): Solid => box(at, UPRIGHT, halves, 0.3, plain(colour, 0.1));
  const [low, high] = [TRAY.height / 2, TRAY.heightAtGate / 2];
  return [
    slab([0, 0, FLOOR / 2], [x + half, y + half, FLOOR / 2], lining),
    slab([0, -y - half, low], [x + WALL, half, low]),
    slab([0, y + half, high], [x + WALL, half, high]),
    ...[-x - half, x + half].flatMap((side) => [
      slab([side, 0, low], [half, y, low]),
      slab([side, y * 0.75, high], [half, y / 4, high]),
    ]),
  ];
}

/** Above the tray's middle, with the tower at the picture's right. `view` is the angle across the picture's width. */
export function cameraOverTray(width: number, height: number, above = 250, view = 60): Camera {
  const focal = width / 2 / Math.tan((view * Math.PI) / 360);
  return { width, height, ...lookingAt([0, 0, above], [0, 0, 0], [-1, 0, 0]), focal };
}

/** The tray, holding these dice or hands. The seed picks its colours, the table and the light. */
export function trayScene(seed: number, camera: Camera, things: Solid[]): Scene {
  const chance = new Chance(seed);
  const walls = anyGround(chance);
  const solids = [...things, ...trayOf(walls, chance.happens(0.6) ? walls : anyGround(chance))];
  return { camera, solids, floor: FLOOR, light: anyLight(chance), seed: ~seed, ...anyLens(chance) };
}

/** Part of a camera's view of the tray, with dice strewn in it. */
export function strewnTray(seed: number, width: number, height: number): Scene {
  const chance = new Chance(~seed);
  const eye: Vector = [chance.between(-20, 20), chance.between(-70, 20), chance.between(170, 340)];
  const { at, axes } = lookingAt(eye, [chance.between(-20, 20), chance.between(-50, 50), 0], [0, 1, 0]);
  const focal = (chance.scale(16, 50) * eye[2]) / SIDE;
  const scene = trayScene(seed, { width, height, at, axes: turned(axes, axes[2], chance.angle()), focal }, []);
  const across = (length: number): number => Math.max(-1, Math.min(1, chance.between(-1.3, 1.3))) * (length / 2 - 10);
  const anywhere = (): Vector => [across(TRAY_INSIDE.width), across(TRAY_INSIDE.length), FLOOR];
  const fits = ({ at: [x, y] }: Solid): boolean =>
    Math.abs(x) < TRAY_INSIDE.width / 2 && Math.abs(y) < TRAY_INSIDE.length / 2;
  scatter(chance, scene.solids, { count: chance.whole(0, 18), anywhere, cocking: 0.06, piling: 0.14, fits });
  return scene;
}
