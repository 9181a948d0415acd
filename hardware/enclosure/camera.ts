// Where the stand holds a camera. Millimetres and degrees, on the axes of dimensions.ts.
import { type Dimensions, type Point, TOWER_LEFT, TRAY, WALL } from './dimensions.ts';

/**
 * It looks straight down, with the picture's long side along the tray. `views` are angles across that side: the narrowest
 * still sees the whole floor, and in the widest a 16 mm die is still large enough to read.
 */
export const CAMERA = { height: 230, views: { narrowest: 48, usual: 65, widest: 80 } };

/** Over the middle of the tray's floor. */
export function lensOf({ towerFront }: Dimensions): [x: number, y: number, z: number] {
  return [TOWER_LEFT / 2, towerFront - (TRAY.length - WALL) / 2, CAMERA.height];
}

/** The tower's feet lift it this far off the table. */
export const TABLE = -3;

/**
 * The stand, with x and y from the lens. It stands on the table by itself, left of the tray, with a toe round the tray's
 * front: nothing that shakes the tower reaches it, and a hand reaches the dice from the front and the right.
 */
export const STAND = {
  /** Of the foot and the shelf. */
  thickness: 4,
  wall: 2.4,
  foot: [
    [-140, -116],
    [38, -116],
    [38, -92],
    [-62, -92],
    [-62, 60],
    [-140, 60],
  ] as Point[],
  post: { x: [-112, -68] as Point, y: [-100, -50] as Point },
  /** The printed post is in two parts, to fit the bed. The lower reaches into the upper by `lap`. */
  joint: { height: 120, lap: 25 },
  shelf: [
    [-112, -100],
    [45, -100],
    [45, 40],
    [-45, 40],
    [-45, -50],
    [-112, -50],
  ] as Point[],
  /** Square. A phone's bump of lenses lies in it, and a webcam across it. */
  window: 44,
  /** One under the shelf on each side of the post. */
  bracket: { depth: 45, tip: 40 },
  /** Where a full tin of food weighs the foot down. */
  tin: { centre: [-101, 12] as Point, diameter: 75 },
};
