import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { ROOT } from '../../../host/build/root.ts';
import { Chance } from '../../../host/vision/scenes/chance.ts';
import { tableScene } from '../../../host/vision/scenes/invent.ts';
import { render } from '../../../host/vision/scenes/render.ts';
import { lookingAt, turned } from '../../../host/vision/scenes/space.ts';
import { oddment } from '../../../host/vision/scenes/things.ts';
import weights from '../../../host/vision/weights.json' with { type: 'json' };
import { facesOf, flatDie, judge, tableWith } from '../../support/dice-pictures.ts';
import { droppedScene } from '../../support/dropped-dice.ts';
import { suite } from '../../support/suite.ts';

const test = suite('the dice reader');

const COLOURS = [
  [0.93, 0.93, 0.9],
  [0.8, 0.1, 0.1],
  [0.08, 0.08, 0.08],
  [0.1, 0.25, 0.7],
  [0.9, 0.8, 0.15],
];

const rows = (count, across, gap) =>
  Array.from({ length: count }, (_, n) => {
    const [column, row] = [(n % across) - (across - 1) / 2, Math.floor(n / across) - (count / across - 1) / 2];
    return flatDie((n % 6) + 1, column * gap, row * gap, COLOURS[n % 5]);
  });

async function assertMostlyRead(scenes, options) {
  const results = [];
  for (const scene of scenes) results.push(await judge(scene, options));
  assert.equal(
    results.flatMap(({ sure, right }, n) => (sure && !right ? n : [])),
    [],
  );
  assert.ok(results.filter(({ sure }) => sure).length >= scenes.length * 0.6);
}

test('it gives each die its face and its place, from left to right', async () => {
  const { dice, sure, truth } = await judge(tableWith(rows(6, 6, 26), 26));
  assert.equal([dice.map(({ face }) => face), sure], [[1, 2, 3, 4, 5, 6], true]);
  for (const [n, { x, y, side }] of truth.entries()) {
    const edges = [x - side / 2, y - side / 2, x + side / 2, y + side / 2];
    for (const [edge, at] of dice[n].box.entries()) assert.ok(Math.abs(at * (edge % 2 ? 240 : 320) - edges[edge]) < 4);
  }
});

test('it reads a die that is a twenty-fifth of the picture, or half of it', async () => {
  for (const side of [19, 40, 90, 220]) {
    const { dice, sure } = await judge(tableWith([flatDie(5, 0.3, 0)], side, 440, 330));
    assert.equal([side, facesOf(dice), sure], [side, [5], true]);
  }
});

test('it reads thirty dice that touch, and says that more are too many', async () => {
  const crowd = await judge(tableWith(rows(30, 6, 20), 28));
  assert.equal([crowd.dice.length, crowd.right, crowd.sure], [30, true, true]);
  assert.is((await judge(tableWith(rows(35, 7, 21), 24))).doubt, 'too-many');
});

test('it is never sure of dice that are too small, or of seeing none', async () => {
  assert.is((await judge(tableWith(rows(4, 2, 40), 11))).doubt, 'too-small');
  assert.not.ok((await judge(tableWith(rows(4, 2, 40), 4))).sure);
  assert.is((await judge(tableWith(rows(4, 2, 40), 17, 640, 240))).doubt, 'too-small');
  const chance = new Chance(-1);
  const clutter = [-50, 0, 50].flatMap((x) => [-30, 30].map((y) => oddment(chance, [x, y, 0], 15)));
  const { dice, sure, doubt } = await judge(tableWith(clutter, 28));
  assert.equal([dice, sure, doubt], [[], false, 'no-dice']);
});

test('a cocked die is in doubt, and those beside it are not', async () => {
  const flat = flatDie(3, 0, 0);
  const cocked = { ...flat, at: [0, 0, 11], axes: turned(flat.axes, [1, 0, 0], -0.6) };
  const { dice, doubt } = await judge(tableWith([flatDie(2, -40, 0), cocked, flatDie(6, 40, 0)], 32));
  assert.equal([doubt, dice.map(({ sure }) => sure)], ['cocked', [true, false, true]]);
  assert.is((await judge(tableWith([cocked], 32), { fromAbove: true })).doubt, 'cocked');
});

test('from above, a die that leans towards the camera is cocked too, and so is one that lies on another', async () => {
  const flat = flatDie(3, 60, 0);
  const leaning = { ...flat, at: [60, 0, 11], axes: turned(flat.axes, [0, 1, 0], -0.55) };
  const piled = { ...flatDie(4, 5, 4, COLOURS[1]), at: [5, 4, 24] };
  for (const things of [[leaning], [flatDie(2, -40, 0), flatDie(6, 40, 20), flatDie(5, 0, 0), piled]]) {
    const camera = { width: 320, height: 240, ...lookingAt([0, 0, 230], [0, 0, 0], [0, 1, 0]), focal: 400 };
    assert.is((await judge({ ...tableWith(things, 0), camera }, { fromAbove: true })).doubt, 'cocked');
  }
});

test("it reads an upright two, a one beside its maker's name, and a face with a streak of glare", async () => {
  const made = (solid, pips) => ({ ...solid, finish: { ...solid.finish, pips: { ...solid.finish.pips, ...pips } } });
  const dice = [
    made(flatDie(2, -40, 0), { isTwoUpright: true, spread: 0.38 }),
    made(flatDie(1, 0, 0), { brand: { ink: COLOURS[1], isRing: false } }),
    made(flatDie(4, 40, 0, COLOURS[3]), { streak: 0.8 }),
  ];
  const { right, sure } = await judge(tableWith(dice, 40));
  assert.equal([right, sure], [true, true]);
});

test("a die that the picture's edge cuts is in doubt", async () => {
  assert.not.ok((await judge(tableWith([flatDie(2, 0, 0), flatDie(6, 77, 0)], 32))).sure);
});

test('on all kinds of table it is sure of most throws, and then right', () =>
  assertMostlyRead(
    Array.from({ length: 10 }, (_, n) => tableScene(-1 - n, 320, 240, { side: 26 + 4 * n, count: 3, fair: true })),
  ));

test('so it is of dice that have fallen through the tower, from the camera on its stand', () =>
  assertMostlyRead(
    [1, 1, 2, 2, 3, 4, 6, 10].map((count, n) => droppedScene(n + 1, count, 512, 288)),
    { fromAbove: true },
  ));

test('a seed always gives the same scene, and another seed another', () => {
  const [first, again, other] = [-5, -5, -6].map((seed) => Buffer.from(render(tableScene(seed, 64, 64)).data));
  assert.equal([first.equals(again), first.equals(other)], [true, false]);
});

test('the weights are under a megabyte, and carry the notice of the photos that they learnt from', () => {
  assert.ok(statSync(join(ROOT, 'host/vision/weights.json')).size < 1e6);
  assert.match(weights.notice, 'Copyright (c) 2019, Nell Byler');
  assert.match(weights.notice, 'GameDiceRecognition');
});
