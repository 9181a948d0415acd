import * as assert from 'uvu/assert';
import { BARRAGE_REFEREE } from '../../../core/games/barrage/turns.ts';
import { dial, endBarrageTurn, GAME_SCRIPTS, go, plotFire, take } from '../../support/game-scripts.ts';
import { assertReads, choose, gameTower, listOf, oddsOf, outcomeOf, rollReal, storyOf } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { assertPicture, eventsOf, matchOn } from '../../support/towers.ts';

const test = suite('barrage on the tower');

const [MORTAR, HEAVY, SMOKE] = [0, 2, 3];

function newGame(options) {
  const game = gameTower('barrage', options);
  go(game.player);
  take(game.player);
  game.player.gestures = 0;
  return game;
}

/** With real dice, in the second turn, as Star's mission is about to land. */
function landing(round) {
  const { tower, player } = newGame({ realDice: true });
  plotFire(player, 0);
  go(player);
  endBarrageTurn(player);
  go(player);
  player.turn(round);
  return { tower, player };
}

/** In the first turn's third phase. */
function firing(options) {
  const game = newGame(options);
  go(game.player);
  game.player.gestures = 0;
  return game;
}

test("three full turns are played with the source's four vehicles, troops and both kinds of round", async () => {
  const { tower, player } = gameTower('barrage');
  GAME_SCRIPTS.barrage(player);
  const events = await eventsOf(tower);
  assert.equal(
    events.flatMap(({ shooter, target, cover }) => (shooter ? `${shooter} at ${target ?? cover}` : [])),
    ['Sherman at Panther', 'Panther at Sherman', 'Stuart at King Tiger', 'Sherman at cover', 'Troops at open'],
  );
  assert.equal(
    events.flatMap(({ type, mission, round, adjustment }) =>
      type === 'aim' ? `${mission} ${round} ${adjustment}` : [],
    ),
    ['A mortar 0', 'B smoke 0', 'A mortar 1'],
  );
  assert.is(events.at(-1).turn, 4);
});

test('a mission is plotted in two gestures, and nothing names its round or a marker until it lands', async () => {
  const { tower, player } = newGame();
  const shown = new Set();
  tower.onFrame = () => shown.add(`${tower.words} ${tower.guide.says}`.replace('mortar, field, heavy or smoke', ''));
  plotFire(player, 1);
  assert.is(player.gestures, 2);
  go(player);
  endBarrageTurn(player);
  const logged = await eventsOf(tower);
  assert.not.match([...shown, ...(await storyOf(tower)), JSON.stringify(logged)].join(), /mortar|field|smoke|marker/i);
  assert.is((await storyOf(tower))[1], 'Heart plots fire A on a secret map, to land next turn.');
  go(player);
  assert.equal(
    listOf(player),
    ['MORTAR', 'FIELD', 'HEAVY', 'SMOKE'].map((round) => `heart A: SHOW YOUR MAP ${round}`),
  );
});

test("each order's move and shots can be looked up for each unit", () => {
  const { player } = newGame();
  assert.equal(listOf(player).slice(3), [
    'NO ORDER 1" times 2 SHERMAN',
    'CAUTIOUS 3" times 2 SHERMAN',
    'FULL 6" times 1 SHERMAN',
    'WITHDRAW 3" times 2 SHERMAN',
    'RETREAT 6" times 1 SHERMAN',
  ]);
  player.turn(-1);
  player.click();
  assert.equal(
    listOf(player).map((words) => words.replace(/RETREAT | times 1/g, '')),
    ['6" SHERMAN', '4" K.TIGER', '6" PANTHER', '4" TROOPS', '10" STUART'],
  );
});

test('a drift is a clock hand and inches, and comes back marked as old after a power cut', async () => {
  const { tower, player } = landing(MORTAR);
  rollReal(player, 6, 3);
  tower.powerOn();
  assertPicture(
    tower.frame,
    `.###.........#..................
     #.#.#....#...#...#.......#...###
     #.###....................##....#
     #...#..#...........#.....###..#.
     .###.....................##...#.
     .........................#....#.
     ................................
     ......##.....#.....##...........
     ............#...................
     ............#............###.#.#
     ...........#.............#.#.#.#
     .......#..#........#.....###....
     ..........#..............#.#....
     .........#...#...#.......###....
     .............#..................
     ................................`,
  );
  const { roll, outcome, faces, hour, inches } = (await eventsOf(tower)).at(-1);
  assert.equal([roll, outcome, faces, hour, inches], ['barrage-aim', 'drift', [7, 4], 7, 8]);
});

test('the blast is rolled for each model, with the gun that was asked for', async () => {
  const { tower, player } = landing(HEAVY);
  rollReal(player, 12);
  go(player);
  rollReal(player, 3);
  assertReads(tower, 'DESTROYED');
  player.turn(1);
  player.click();
  player.turn(2);
  rollReal(player, 4);
  assert.equal((await storyOf(tower)).slice(-2), [
    'The blast rolls 4 (heavy, open): the soft target is destroyed. (Real dice.)',
    'The blast rolls 5 (heavy, building): the armored target is suppressed. (Real dice.)',
  ]);
});

test('smoke has no blast, and adjustments are counted up to +6, with 2 more for a spotter', async () => {
  const { tower, player } = landing(SMOKE);
  const offers = [];
  for (let turn = 0; turn < 4; turn++) {
    rollReal(player, 0, 0);
    take(player);
    assertReads(tower, '5" SCREEN OR 3" CIRCLE');
    player.click();
    offers.push(listOf(player).join().match(/\+\d/g).join(''));
    choose(player, /SPOT/, go);
    endBarrageTurn(player);
    go(player);
  }
  assert.equal(offers, ['+2+4', '+4+6', '+6+8', '+6+8']);
  const hours = (await eventsOf(tower)).flatMap(({ hour }) => hour ?? []);
  assert.equal(hours, [1, 5, 7, 9]);
});

test("a shot is a press and the reply a double click more, each with its vehicle's own gun and armor", async () => {
  const { tower, player } = firing();
  go(player);
  player.doubleClick();
  go(player);
  assert.is(player.gestures, 3);
  assert.equal(
    (await eventsOf(tower)).slice(-2).map(({ roll, toHit, punch, armor }) => [roll, toHit, punch, armor].join()),
    ['tanks,6,10,10', 'tanks,6,16,7'],
  );
});

test('cover counts against direct fire at troops, who can shoot back', async () => {
  const { tower, player } = firing({ realDice: true });
  player.click();
  for (const result of [/DESTROYED/, /SUPPRESSED/]) {
    player.turn(1);
    rollReal(player, 5, 4);
    assert.match(tower.words, result);
  }
  player.turn(1);
  rollReal(player, 0, 2);
  rollReal(player, 6);
  tower.powerOn();
  player.wait(1000);
  assertReads(tower, 'earlier MISS');
  player.doubleClick();
  rollReal(player, 0, 0);
  assert.equal(
    (await storyOf(tower)).slice(-5).map((line) => line.replace(' (Real dice.)', '')),
    [
      'Sherman fires at a soft target in the open and rolls 6, then 5: destroyed.',
      'Sherman fires at a soft target in cover and rolls 6, then 5: suppressed.',
      'Sherman fires at a soft target in a building and rolls 1, then 3: unhurt.',
      'Sherman fires at a soft target in a building and rolls 7: miss.',
      'Troops fire at Sherman and roll 1, then 1: kill.',
    ],
  );
});

test('fire at a soft target has a roll and odds of its own', () => {
  const odds = (cover) =>
    ['miss', 'none', 'suppressed', 'destroyed'].map((to) => oddsOf('barrage-fire', { cover }, to));
  assert.equal(odds('open'), ['2/5', '1/10', '3/10', '1/5']);
  assert.equal(odds('cover'), ['2/5', '1/5', '3/10', '1/10']);
  assert.equal(odds('building').slice(0, 3), ['2/5', '3/10', '3/10']);
  assert.is(outcomeOf('barrage-fire', { cover: 'open' }, [7]), 'miss');
});

test("a family's vehicle has its own move, gun and armor, outlasts a power cut, and the last four are kept", async () => {
  const { tower, player } = firing();
  function add(...detents) {
    player.menu('ADD');
    for (const detent of detents) dial(player, detent);
    player.wait(3000);
  }
  add(-1, 1, 0);
  tower.powerOn();
  player.wait(1000);
  choose(player, /^tank LHM/, go);
  player.doubleClick();
  player.turn(-1);
  go(player);
  assert.equal(
    (await eventsOf(tower))
      .slice(-2)
      .map(({ shooter, punch, target, armor }) => [shooter, punch, target, armor].join()),
    ['Vehicle LHM,16,Panther,10', 'King Tiger,16,Vehicle LHM,7'],
  );
  choose(player, /^FULL/, () => player.click());
  assert.ok(listOf(player).includes('FULL 10" times 1 tank LHM'));
  for (const gun of [-1, 0, 0, 1]) add(1, gun, -1);
  add(0, 0, 1);
  player.turn(1);
  assert.equal(
    listOf(player).flatMap((words) => /^tank (\w+)/.exec(words)?.[1] ?? []),
    ['HLL', 'HML', 'HHL', 'MMH'],
  );
});

test("the first release's open call and its shot between weights read as they did, and play goes on", async () => {
  const { tower, player } = newGame();
  const match = matchOn(tower, BARRAGE_REFEREE);
  for (const event of [
    [3, 1, 0, 2, 0, 0],
    [2, 1, 2],
    [40, 0, 2, 2, 2, 0, 3, 4],
  ])
    match.record(event);
  assert.equal((await storyOf(tower)).slice(1), [
    'Heart calls for fire at marker A (heavy), to land next turn.',
    'Turn 1: move and fire.',
    'Heavy gun fires at Light armor and rolls 3, then 4: kill.',
  ]);
  tower.powerOn();
  assertReads(tower, 'earlier KILL');
  player.click();
  assertReads(tower, 'K.TIGER STUART');
  player.click();
  endBarrageTurn(player);
  go(player);
  assertReads(tower, 'heart A: SHOW YOUR MAP HEAVY');
});

test('a new turn waits for a press, so that one stray press does not end the orders', () => {
  const { tower, player } = newGame();
  plotFire(player, 0);
  tower.powerOn();
  player.wait(1000);
  assertReads(tower, 'TURN 1 ORDERS');
  go(player);
  assertReads(tower, 'ORDERS yes DONE');
});

test('a ninth mission is not offered', () => {
  const { player } = newGame();
  for (let mission = 0; mission < 8; mission++) plotFire(player, 0);
  assert.not.match(listOf(player).join(), 'PLOT');
});
