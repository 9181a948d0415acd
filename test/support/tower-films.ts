// Dice that fall through the enclosure's own model, as the camera on its stand sees them.
import { lensOf } from '../../hardware/enclosure/camera.ts';
import { buildModel } from '../../hardware/enclosure/model.ts';
import { USUAL_SIZES } from '../../hardware/enclosure/sizes.ts';
import { axesOf } from '../../host/vision/scenes/space.ts';
import { D6, drop, STEP_S } from '../hardware/drops.ts';
import { LYING } from './films.ts';

const { pieces, dimensions } = buildModel(USUAL_SIZES);
const [lensX, lensY] = lensOf(dimensions);

/** Adds a drop to a film of an empty tray. */
export function dropThroughTower(film, count, seed) {
  const stepsPerFrame = Math.round(1 / STEP_S / film.fps);
  let steps = 0;
  drop([pieces.tower, pieces.gate, pieces.tray], dimensions, D6, count, seed, (bodies) => {
    if (++steps % stepsPerFrame) return;
    film.during(0, () => {
      film.dice = bodies.flatMap((body) => {
        const { x, y, z } = body.translation();
        return y < dimensions.towerFront
          ? { x: x - lensX, y: y - lensY, lift: z - LYING, axes: axesOf(body.rotation()) }
          : [];
      });
    });
  });
  return film;
}
