// Where the stand holds a camera. Millimetres and degrees, on the axes of dimensions.ts.
import { type Dimensions, TOWER_LEFT, TRAY, WALL } from './dimensions.ts';

/**
 * It looks straight down, with the picture's long side along the tray. `views` are angles across that side: the narrowest
 * still sees the whole floor, and in the widest a 16 mm die is still large enough to read.
 */
export const CAMERA = { height: 230, views: { narrowest: 48, usual: 65, widest: 80 } };

/** Over the middle of the tray's floor. */
export function lensOf({ towerFront }: Dimensions): [x: number, y: number, z: number] {
  return [TOWER_LEFT / 2, towerFront - (TRAY.length - WALL) / 2, CAMERA.height];
}
