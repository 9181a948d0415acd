// The camera's stand, printed in two parts.
import { CAMERA, lensOf, STAND, TABLE } from './camera.ts';
import type { Dimensions, Point } from './dimensions.ts';
import { around, box, cylinder, prism, type Solid, union } from './solids.ts';

/** As `PRINTS` has them for the tower. */
export const STAND_PRINTS = {
  foot: { file: 'foot.stl', turn: 0 },
  head: { file: 'head.stl', turn: 180 },
};

export type Stand = Record<keyof typeof STAND_PRINTS, Solid>;

const { thickness, wall, post, joint, bracket, tin } = STAND;
const UNDER_SHELF = CAMERA.height - thickness;
/** A shallow dish shows where the tin goes. */
const DISH = 1;

function postInset(by: number, z: Point): Solid {
  return box([post.x[0] + by, post.x[1] - by], [post.y[0] + by, post.y[1] - by], z);
}

function foot(clearance: number): Solid {
  const top = joint.height + joint.lap;
  const plate = prism(STAND.foot, [TABLE, TABLE + thickness]);
  const dish = cylinder(tin.centre, tin.diameter + 1, [TABLE + thickness - DISH, joint.height]);
  return union([plate, postInset(0, [TABLE, joint.height]), postInset(wall + clearance, [TABLE, top])])
    .subtract(postInset(2 * wall + clearance, [TABLE + thickness, top]))
    .subtract(dish);
}

function head(): Solid {
  const sideView: Point[] = [
    [post.x[1] - wall, UNDER_SHELF - bracket.depth],
    [bracket.tip, UNDER_SHELF],
    [bracket.tip, CAMERA.height],
    [post.x[1] - wall, CAMERA.height],
  ];
  const plate = prism(sideView, [-wall, 0]).rotate([90, 0, 0]);
  const brackets = [post.y[0], post.y[1] - wall].map((y) => plate.translate([0, y, 0]));
  const window = around(0, STAND.window);
  return union([
    prism(STAND.shelf, [UNDER_SHELF, CAMERA.height]),
    postInset(0, [joint.height, CAMERA.height]),
    ...brackets,
  ])
    .subtract(postInset(wall, [joint.height, UNDER_SHELF]))
    .subtract(box(window, window, [UNDER_SHELF, CAMERA.height]));
}

/** In its place beside the tower. */
export function buildStand(d: Dimensions): Stand {
  const [x, y] = lensOf(d);
  return { foot: foot(d.sizes.clearance).translate([x, y, 0]), head: head().translate([x, y, 0]) };
}
