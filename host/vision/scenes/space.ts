// Points, turns and the camera. Lengths are millimetres and z is up, as in the enclosure.

export type Vector = [x: number, y: number, z: number];
/** A thing's own x, y and z, as directions in the world. */
export type Axes = [Vector, Vector, Vector];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const along = (from: Vector, way: Vector, far: number): Vector => [
  from[0] + way[0] * far,
  from[1] + way[1] * far,
  from[2] + way[2] * far,
];

export const unit = (way: Vector): Vector => along([0, 0, 0], way, 1 / Math.hypot(...way));

const cross = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [b * z - c * y, c * x - a * z, a * y - b * x];

export const within = (axes: Axes, way: Vector): Vector => [dot(axes[0], way), dot(axes[1], way), dot(axes[2], way)];

export const UPRIGHT: Axes = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export function turned(axes: Axes, pivot: Vector, radians: number): Axes {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return axes.map((axis) =>
    along(along(along([0, 0, 0], axis, cos), cross(pivot, axis), sin), pivot, dot(pivot, axis) * (1 - cos)),
  ) as Axes;
}

export function axesOf({ x, y, z, w }: { x: number; y: number; z: number; w: number }): Axes {
  const sine = Math.hypot(x, y, z);
  return sine ? turned(UPRIGHT, unit([x, y, z]), 2 * Math.atan2(sine, w)) : UPRIGHT;
}

export interface Camera {
  width: number;
  height: number;
  at: Vector;
  /** The picture's right, its down, and the way that the camera looks. */
  axes: Axes;
  /** In pixels. */
  focal: number;
}

/** `up` is the direction in the world that is nearest to the top of the picture. */
export function lookingAt(at: Vector, target: Vector, up: Vector): Pick<Camera, 'at' | 'axes'> {
  const ahead = unit(along(target, at, -1));
  const right = unit(cross(ahead, up));
  return { at, axes: [right, cross(ahead, right), ahead] };
}

/** The pixel where a point is seen, and its depth. */
export function project({ width, height, at, axes, focal }: Camera, point: Vector): Vector {
  const [x, y, z] = within(axes, along(point, at, -1));
  const depth = Math.max(z, 1);
  return [width / 2 + (focal * x) / depth, height / 2 + (focal * y) / depth, depth];
}

/** The point at the height `z` that a pixel sees. */
export function pointUnder({ width, height, at, axes, focal }: Camera, x: number, y: number, z: number): Vector {
  const way = along(along(axes[2], axes[0], (x - width / 2) / focal), axes[1], (y - height / 2) / focal);
  return along(at, way, (z - at[2]) / Math.min(way[2], -0.05));
}

/** The ray through the pixel (x, y) is `corner + x × right + y × down`, along these axes. */
export function raysOf(camera: Camera, axes: Axes): { corner: Vector; right: Vector; down: Vector } {
  const [across, below, ahead] = camera.axes.map((axis) => within(axes, axis));
  const [right, down] = [across, below].map((axis) => along([0, 0, 0], axis, 1 / camera.focal));
  return { corner: along(along(ahead, right, -camera.width / 2), down, -camera.height / 2), right, down };
}
