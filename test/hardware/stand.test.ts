import * as assert from 'uvu/assert';
import { CAMERA, lensOf, STAND, TABLE } from '../../hardware/enclosure/camera.ts';
import { standPanels } from '../../hardware/enclosure/cardboard.ts';
import { BED, FLOOR, SHAFT, TRAY, tan, WALL } from '../../hardware/enclosure/dimensions.ts';
import { buildModel, laidOnBed } from '../../hardware/enclosure/model.ts';
import { SIZE_NAMES, SIZES, USUAL_SIZES } from '../../hardware/enclosure/sizes.ts';
import { around, box, hull, union } from '../../hardware/enclosure/solids.ts';
import { buildStand, STAND_PRINTS } from '../../hardware/enclosure/stand.ts';
import { binaryStl } from '../../hardware/enclosure/stl.ts';
import { sizeOf } from '../../host/kit/templates.ts';
import { suite } from '../support/suite.ts';
import { D6, drop } from './drops.ts';
import { inspectStl, overhangs } from './geometry.ts';

const test = suite("the camera's stand");

const DIE = 16;
const { pieces, dimensions } = buildModel(USUAL_SIZES);
const { foot, head } = buildStand(dimensions);
const stand = union([foot, head]);
const [x, y, z] = lensOf(dimensions);
const collide = (a, b) => a.intersect(b).volume() > 0.01;
/** From the lens down to a rectangle. */
const sight = (width, length, level) =>
  hull([
    box(around(x, 0.1), around(y, 0.1), [z, z + 0.1]),
    box(around(x, width), around(y, length), [level, level + 0.1]),
  ]);

test('each part is one watertight piece, fits the bed and prints without supports', () => {
  for (const [name, part] of Object.entries({ foot, head })) {
    const solid = laidOnBed(part, STAND_PRINTS[name].turn);
    assert.equal([inspectStl(binaryStl(solid)).badEdges, solid.decompose().length, overhangs(solid)], [0, 1, []], name);
    assert.ok(Math.max(...solid.boundingBox().max) <= BED, name);
  }
});

test('the head fits the foot, and cannot slide or sink', () => {
  assert.not.ok(collide(foot, head));
  for (const axis of [0, 1, 2]) assert.ok(collide(foot, head.translate([0, 0, 0].with(axis, -1))));
});

test('it stands 8 mm clear of a tower of any size, so a slam cannot push it', () => {
  for (const end of ['usual', 'min', 'max']) {
    const model = buildModel(Object.fromEntries(SIZE_NAMES.map((name) => [name, SIZES[name][end]])));
    const beside = union(Object.values(buildStand(model.dimensions)));
    for (const name of ['tower', 'gate', 'tray', 'console', 'base', 'feet'])
      assert.ok(beside.minGap(model.pieces[name], 9) >= 8, `${end} ${name}`);
  }
});

test('no die comes within 5 mm of it, on its way down or in the tray', () => {
  const reach = (DIE * Math.sqrt(3)) / 2 + 5;
  const solids = [pieces.tower, pieces.gate, pieces.tray];
  const places = new Map();
  const note = (dice) => {
    for (const at of dice.map((die) => Object.values(die.translation())))
      places.set(at.map((mm) => Math.round(mm / 4)).join(), at);
  };
  for (let seed = 0; seed < 6; seed++) drop(solids, dimensions, D6, 10, seed, note);
  const flights = hull([...places.values()].filter((at) => at[1] < dimensions.towerFront));
  assert.ok(places.size > 1000);
  assert.ok(stand.minGap(flights, reach + 1) >= reach);
});

test('the lens sees the whole floor, past the tower and the stand, with dice large enough to read', () => {
  const [width, length] = [SHAFT.width, TRAY.length - WALL];
  const across = (degrees) => 2 * (z - FLOOR - DIE) * tan(degrees / 2);
  const { narrowest, widest } = CAMERA.views;
  assert.ok(across(narrowest) >= length && (across(narrowest) * 9) / 16 >= width);
  assert.ok(DIE / across(widest) >= 0.04);
  const toFloor = sight(width - 2, length - 2, FLOOR + 1);
  for (const solid of [stand, pieces.tower, pieces.gate, pieces.tray]) assert.not.ok(collide(toFloor, solid));
});

test('with its tin, even a weightless stand leans 12° before a webcam or a heavy phone tips it', () => {
  const tin = { grams: 400, at: [...STAND.tin.centre, 55] };
  const phones = [-22, 22].map((aside) => ({ grams: 250, at: [aside, -58, z + 5] }));
  const corners = STAND.foot.filter((_, at) => at !== 3);
  for (const load of [{ grams: 200, at: [0, 0, z + 15] }, ...phones]) {
    const [cx, cy, cz] = load.at.map((mm, n) => (mm * load.grams + tin.at[n] * tin.grams) / (load.grams + tin.grams));
    corners.forEach(([ax, ay], at) => {
      const [bx, by] = corners[(at + 1) % corners.length];
      const inside = ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) / Math.hypot(bx - ax, by - ay);
      assert.ok(inside / (cz - TABLE) > tan(12), `${load.at}: ${inside} mm inside edge ${at}`);
    });
  }
});

test('in any card, the layers and the post add up to the same height', () => {
  for (const card of [1, 3, 5]) {
    const panels = Object.fromEntries(standPanels(card).map((panel) => [panel.name, panel]));
    const layers = (panels.Foot.copies + panels.Shelf.copies) * card;
    for (const name of ['Post side', 'Wall']) assert.is(TABLE + layers + sizeOf(panels[name])[1], z);
  }
});
