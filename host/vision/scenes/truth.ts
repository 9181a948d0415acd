// What a perfect reader would say of a scene.
import type { Scene } from './render.ts';
import { distanceTo, FACES, type Solid } from './solid.ts';
import { along, dot, project, unit, type Vector, within } from './space.ts';

export interface TrueDie {
  face: number;
  /** The middle of the top face and the length of a side, in pixels. */
  x: number;
  y: number;
  side: number;
  /** The way that the top face points, to the right of the line of sight and below it, as sines. */
  lean: [number, number];
  /** Degrees from lying flat. */
  cocked: number;
  /** The share of the top face that is in the picture, with nothing in front of it. */
  seen: number;
  /** It lies on top of other dice. */
  piled: boolean;
}

function isInSight({ camera, solids }: Scene, owner: Solid, point: Vector): boolean {
  const [x, y] = project(camera, point);
  if (x < 0 || y < 0 || x > camera.width || y > camera.height) return false;
  const toEye = unit(along(camera.at, point, -1));
  return solids.every((solid) => {
    if (solid === owner) return true;
    const [from, way] = [within(solid.axes, along(point, solid.at, -1)), within(solid.axes, toEye)];
    for (let far = 0.5, step = 0; far < 200 && step < 30; step++) {
      const gap = distanceTo(solid, ...along(from, way, far));
      if (gap < 0.05) return false;
      far += gap;
    }
    return true;
  });
}

const ACROSS_A_FACE = [-0.6, 0, 0.6].flatMap((u) => [-0.6, 0, 0.6].map((v) => [u, v]));

export function diceIn(scene: Scene): TrueDie[] {
  const { camera } = scene;
  return scene.solids
    .filter(({ finish }) => finish.pips)
    .map((solid) => {
      const rises = solid.axes.map(([, , z]) => Math.abs(z));
      const axis = rises.indexOf(Math.max(...rises));
      const sign = Math.sign(solid.axes[axis][2]);
      const half = solid.half[0];
      const top = along(solid.at, solid.axes[axis], sign * half);
      const [x, y, depth] = project(camera, top);
      const normal = within(camera.axes, along([0, 0, 0], solid.axes[axis], sign));
      const sight = within(camera.axes, unit(along(top, camera.at, -1)));
      const [right, down] = along(normal, sight, -dot(normal, sight));
      const inSight = ACROSS_A_FACE.filter(([u, v]) =>
        isInSight(
          scene,
          solid,
          along(along(top, solid.axes[(axis + 1) % 3], u * half), solid.axes[(axis + 2) % 3], v * half),
        ),
      );
      return {
        face: sign > 0 ? FACES[axis] : 7 - FACES[axis],
        x,
        y,
        side: (2 * half * camera.focal) / depth,
        lean: [right, down],
        cocked: (Math.acos(Math.min(1, rises[axis])) * 180) / Math.PI,
        seen: inSight.length / ACROSS_A_FACE.length,
        piled: solid.at[2] - scene.floor > 1.9 * half,
      };
    });
}
