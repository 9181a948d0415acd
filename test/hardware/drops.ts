// Dice dropped through the enclosure's own triangles, in Rapier. Lengths are the model's millimetres.
import RAPIER from '@dimforge/rapier3d-compat';
import { TOWER_TOP } from '../../hardware/enclosure/dice-path.ts';
import { SHAFT, TOWER_LEFT, TRAY, WALL } from '../../hardware/enclosure/dimensions.ts';

await RAPIER.init();

export const STEP_S = 1 / 480;
const PATIENCE_S = 4;
const STILL_MM_S = 8;

/** Real dice have blunt edges. The corners below are those of a die with this much taken off every face. */
const BLUNT = 1;

/** 16 mm. */
export const D6 = [-7, 7].flatMap((x) => [-7, 7].flatMap((y) => [-7, 7].map((z) => [x, y, z])));

/** A pentagonal trapezohedron, about 22 mm from tip to tip. Only this height of the zigzag makes its ten kites flat. */
const ZIGZAG = (10 * (1 - Math.cos(Math.PI / 5))) / (1 + Math.cos(Math.PI / 5));
export const D10 = [
  [0, 0, 10],
  [0, 0, -10],
  ...Array.from({ length: 10 }, (_, n) => [
    10 * Math.cos((n * Math.PI) / 5),
    10 * Math.sin((n * Math.PI) / 5),
    n % 2 ? ZIGZAG : -ZIGZAG,
  ]),
];

function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

/** Places in a cupped hand, far enough apart for any die at any angle. */
const HAND = [0, 1, 2].flatMap((layer) => [-1, 1].flatMap((x) => [-1, 1].map((y) => [14 * x, 14 * y, 28 * layer])));

function release(world, corners, [x, y, z], random, friction, bounce) {
  const turn = [0, 0, 0, 0].map(() => random(-1, 1));
  const [qx, qy, qz, qw] = turn.map((part) => part / Math.hypot(...turn));
  const body = world.createRigidBody(
    RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(x, y, z)
      .setRotation({ x: qx, y: qy, z: qz, w: qw })
      .setLinvel(random(-60, 60), random(-60, 60), random(-300, 0))
      .setAngvel({ x: random(-10, 10), y: random(-10, 10), z: random(-10, 10) })
      .setCanSleep(false)
      .setCcdEnabled(true),
  );
  const shape = RAPIER.ColliderDesc.roundConvexHull(new Float32Array(corners.flat()), BLUNT);
  world.createCollider(shape.setFriction(friction).setRestitution(bounce), body);
  return body;
}

/** Where each die ends: 'tray', 'jammed' or 'out', with its position. The seed also picks the friction and bounce. */
export function drop(solids, { towerFront }, corners, count, seed, onStep = () => {}) {
  const random = randomFrom(seed);
  const [friction, bounce] = [random(0.25, 0.5), random(0.2, 0.5)];
  const world = new RAPIER.World({ x: 0, y: 0, z: -9810 });
  world.timestep = STEP_S;
  world.lengthUnit = 100;
  for (const solid of solids) {
    const { vertProperties, triVerts } = solid.getMesh();
    const mesh = RAPIER.ColliderDesc.trimesh(vertProperties, triVerts, RAPIER.TriMeshFlags.FIX_INTERNAL_EDGES);
    world.createCollider(mesh.setFriction(friction).setRestitution(bounce));
  }
  const middle = TOWER_LEFT / 2;
  const aim = count === 1 ? 38 : 18;
  const hand = [
    middle + random(-aim, aim),
    towerFront + WALL + SHAFT.depth / 2 + random(-aim, aim),
    TOWER_TOP + random(0, 40),
  ];
  const places = count === 1 ? [[0, 0, 0]] : HAND.slice(0, count);
  const dice = places.map((place) => {
    const at = place.map((offset, axis) => hand[axis] + offset);
    return release(world, corners, at, random, friction, bounce);
  });

  const isOver = (die) => die.translation().z < 0 || Math.hypot(...Object.values(die.linvel())) < STILL_MM_S;
  for (let time = 0, calm = 0; time < PATIENCE_S && calm < 3; time += 24 * STEP_S) {
    for (let step = 0; step < 24; step++) {
      world.step();
      onStep(dice);
    }
    calm = dice.every(isOver) ? calm + 1 : 0;
  }

  const ends = dice.map((die) => {
    const { x, y, z } = die.translation();
    const between = Math.abs(x - middle) < SHAFT.width / 2 && z > 0;
    if (between && y >= towerFront && y < towerFront + WALL + SHAFT.depth) return { end: 'jammed', x, y, z };
    const inTray = between && y < towerFront && y > towerFront - TRAY.length + WALL && z < TRAY.height;
    return { end: inTray ? 'tray' : 'out', x, y, z };
  });
  world.free();
  return ends;
}
