// Dice that have fallen through the tower's own triangles, as the camera on its stand sees them in the tray.
import { CAMERA, lensOf } from '../../hardware/enclosure/camera.ts';
import { buildModel } from '../../hardware/enclosure/model.ts';
import { USUAL_SIZES } from '../../hardware/enclosure/sizes.ts';
import { Chance } from '../../host/vision/scenes/chance.ts';
import { cameraOverTray, trayScene } from '../../host/vision/scenes/invent.ts';
import { axesOf } from '../../host/vision/scenes/space.ts';
import { anyMake, die } from '../../host/vision/scenes/things.ts';
import { D6, drop } from '../hardware/drops.ts';

const { pieces, dimensions } = buildModel(USUAL_SIZES);
const SOLIDS = [pieces.tower, pieces.gate, pieces.tray, pieces.trayScrews, pieces.console];

/** The seed picks the fall, the dice, the tray's colour and the light. */
export function droppedScene(seed, count, width, height) {
  const chance = new Chance(-seed);
  const [lensX, lensY, above] = lensOf(dimensions);
  let rests;
  drop(SOLIDS, dimensions, D6, count, seed, (bodies) => {
    rests = bodies.map((body) => [body.translation(), body.rotation()]);
  });
  const dice = rests.map(([{ x, y, z }, turn]) => die(anyMake(chance), 16, [x - lensX, y - lensY, z], axesOf(turn)));
  return trayScene(-seed, cameraOverTray(width, height, above, CAMERA.views.usual), dice);
}
