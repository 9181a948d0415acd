import * as assert from 'uvu/assert';
import { dial, go, pressUntil, startTourna, take } from '../../support/game-scripts.ts';
import { assertReads, choose, clicks, gameTower, listOf, rollReal, storyOf } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { assertPicture, eventsOf } from '../../support/towers.ts';

const test = suite('tourna on the tower');

function addUnit(player, troop, count, generals = 0) {
  choose(player, new RegExp(`\\d ${troop}$`));
  choose(player, new RegExp(`(DICE|TROOPERS) ${count}$`));
  if (troop !== 'MACHINE') choose(player, new RegExp(`GENERALS ${generals}$`));
}

/** Each army is a list of troop types with their troopers and any generals, or a machine's dice. It stops at the comparison of the totals. */
function muster(armies, options) {
  const { tower, player } = gameTower('tourna', options);
  take(player);
  dial(player, 1);
  dial(player, armies.length - 2);
  for (const army of armies) {
    for (const unit of army) addUnit(player, ...unit);
    choose(player, army.length ? /DONE/ : /COPY/);
  }
  return { tower, player };
}

/** With real dice, and Star winning the roll-off. */
function battle(...armies) {
  const { tower, player } = muster(armies, { realDice: true });
  take(player);
  rollReal(player, ...armies.map((_, side) => (side ? 0 : 5)));
  return { tower, player };
}

/** Rolls real dice, and goes on from the result. */
function attack(player, ...detents) {
  rollReal(player, ...detents);
  go(player);
}

test('four presses lead to the first turn, and then one press attacks and one goes on', async () => {
  const { tower, player } = gameTower('tourna');
  startTourna(player);
  const opening = await eventsOf(tower);
  const ties = opening.length - 2;
  assert.is(player.gestures - ties, 4);
  for (let press = 0; press < 6; press++) go(player);
  assert.equal(
    (await eventsOf(tower)).slice(opening.length).map(({ roll, way, count }) => `${roll} ${way} ${count}`),
    ['tourna melee 10', 'tourna charge 4', 'tourna shoot 6'],
  );
});

test('the totals are compared before the start, and there is a way back', () => {
  const { tower, player } = muster([
    [['FOOT', 20]],
    [
      ['MACHINE', 4],
      ['MOUNTED', 10],
    ],
  ]);
  assertReads(tower, 'star 20 heart 14 6 APART');
  choose(player, /BACK/);
  assertReads(tower, 'heart 14 yes DONE');
});

test('a unit can be taken back, and an army copied', async () => {
  const { tower, player } = gameTower('tourna');
  take(player);
  dial(player, 1);
  take(player);
  addUnit(player, 'FOOT', 7);
  addUnit(player, 'SHOOTER', 3);
  assertReads(tower, 'star 10 yes DONE');
  for (const _ of ['its generals', 'its troopers', 'its type']) choose(player, /BACK/);
  choose(player, /DONE/);
  choose(player, /COPY/);
  assertReads(tower, 'star 7 heart 7 yes FAIR');
  take(player);
  assert.equal((await eventsOf(tower))[0].armies[1], { side: 'Heart', dice: 7, units: [{ troop: 'foot', dice: 7 }] });
});

test('a turn shows an arrow from the unit to its target, each over its picture and dice', () => {
  const { tower } = battle([['MOUNTED', 8]], [['MACHINE', 4]]);
  assertPicture(
    tower.frame,
    `..#....#....#..#..#.....#.#...#.
     #####.##.....#..#..#...#####.##.
     .###...#......#..#..#..#####..#.
     .###...#.....#..#..#....###...#.
     .#.#..###...#..#..#......#...###
     ................................
     ................................
     ...##.###.............##.#.#....
     ...##.#.#...........###..#.#....
     ####..###..........###...###....
     ####..#.#..........#.#.....#....
     #..#..###..........###.....#....
     ................................
     ................................
     ................................
     #############...................`,
  );
});

test('a machine is offered no melee, and foot no shooting', async () => {
  const { tower, player } = battle(
    [
      ['MACHINE', 2],
      ['FOOT', 3],
      ['MTD SHOOTER', 4],
    ],
    [],
  );
  for (const moves of ['8"', '4"']) {
    player.click();
    assert.is(listOf(player).at(-1).split(' ').at(-1), moves);
    player.click();
    player.turn(1);
  }
  clicks(player, 2);
  assert.equal(
    listOf(player).map((words) => words.slice('star 3 heart 1 '.length)),
    ['SHOOT: NOT INTO A MELEE', 'CHARGE', 'MELEE'],
  );
  player.click();
  player.turn(-2);
  for (const _ of 'ab') attack(player, 0);
  assert.equal(
    (await eventsOf(tower)).slice(2).map(({ troop, way, kind }) => `${troop} ${way} ${kind}`),
    ['machine shoot shooter', 'foot melee melee'],
  );
});

test('real pools are dialled as successes, damage comes off the target, and spare damage is lost', async () => {
  const { tower, player } = battle([['FOOT', 10]], [['SHOOTER', 6]]);
  attack(player, 6, 3);
  attack(player, 2, 1);
  attack(player, 9, 9);
  assert.equal((await storyOf(tower)).slice(2), [
    'Star 1 fights Heart 1 with 10 dice: 6 hits, 3 damage. Heart 1 has 3 dice left. (Real dice.)',
    'Heart 1 shoots at Star 1 with 3 dice: 2 hits, 1 damage. Star 1 has 9 dice left. (Real dice.)',
    'Star 1 fights Heart 1 with 9 dice: 9 hits, 9 damage. Heart 1 is wiped out. (Real dice.)',
  ]);
  assertReads(tower, 'star cup WINS');
});

test('a result waits for a press, and real dice lead straight to it', () => {
  const { tower, player } = battle([['FOOT', 10]], [['SHOOTER', 6]]);
  for (const answer of [6, 2]) {
    player.press();
    player.turn(answer);
  }
  player.press();
  assertReads(tower, '2 4 LEFT');
  player.turn(1);
  player.click();
  player.wait(90000);
  assertReads(tower, '2 4 LEFT');
});

test('four armies take turns, a beaten one is passed over, and a unit remembers its target', () => {
  const { tower, player } = battle([['FOOT', 5]], [['FOOT', 2]], [['FOOT', 3]], [['FOOT', 4]]);
  attack(player, 3, 3);
  assertReads(tower, 'moon 1 star 1 3 5');
  player.click();
  player.turn(1);
  attack(player, 0);
  dial(player, -1, go);
  dial(player, -1, go);
  assertReads(tower, 'moon 1 diamond 1 3 4');
  player.menu('UNITS');
  assert.equal(listOf(player), ['star 1 5 MOVE 4"', 'moon 1 3 MOVE 4"', 'diamond 1 4 MOVE 4"']);
});

test('a tied roll-off is rolled again', async () => {
  const { tower, player } = muster([[['FOOT', 3]], []], { realDice: true });
  take(player);
  rollReal(player, 2, 2);
  rollReal(player, 2, 3);
  assert.match((await storyOf(tower)).join(), /is a tie.*Heart wins the roll-off/);
});

test('mashing never gets past a result', async () => {
  const { tower, player } = gameTower('tourna');
  startTourna(player);
  for (let press = 0; press < 200; press++) go(player, 100);
  const attacks = (await eventsOf(tower)).filter(({ type }) => type === 'attack');
  assert.equal(attacks.map(({ unit }) => unit.slice(-1)).join(), '1');
});

test('quick presses get past the look at the armies', () => {
  const { tower, player } = gameTower('tourna');
  for (let press = 0; press < 3; press++) go(player, 200);
  assert.match(tower.words, 'ROLL OFF');
});

test('quick rolls need no armies, stop at 100 dice, and leave a battle waiting', async () => {
  const { tower, player } = gameTower('tourna');
  startTourna(player);
  const { words } = tower;
  player.menu('QUICK');
  player.turn(-10);
  assertReads(tower, '100 die MELEE');
  go(player);
  tower.powerOn();
  player.turn(1);
  assertReads(tower, '1 die MELEE');
  player.menu('BATTLE');
  assertReads(tower, words);
  const { count, faces, hits, unit } = (await eventsOf(tower)).at(-1);
  assert.equal([count, faces.length, unit], [100, 100 + hits, undefined]);
});

test("a press at the winner's screen leads to the set-up, which offers the same armies", async () => {
  const { tower, player } = muster([[['MACHINE', 2]], []]);
  pressUntil(player, 'WINS');
  take(player);
  assertReads(tower, 'ARMIES SAME');
  take(player);
  take(player);
  const [first, second] = (await eventsOf(tower)).filter(({ starts }) => starts);
  assert.equal(second.armies, first.armies);
});

test('the usual casualties are troopers, on a press, and the dial moves the damage to the generals', async () => {
  const { tower, player } = battle([['FOOT', 10]], [['FOOT', 8, 2]]);
  rollReal(player, 5, 3);
  assert.equal(listOf(player), [
    'person -3 -0 9 LEFT',
    'person -2 -0 GENERAL HURT',
    'person -1 -1 9 LEFT',
    'person -0 -1 GENERAL HURT',
  ]);
  dial(player, 1, go);
  assert.is(
    (await storyOf(tower)).at(-1),
    'The attacker chooses the casualties of Heart 1: take off 2 troopers, and wound a general.',
  );
  tower.powerOn();
  player.menu('UNITS');
  player.turn(1);
  assert.match(tower.guide.says, '9 dice) has 6 troopers, 1 general and 1 wounded general');
  go(player);
  attack(player, 0);
  rollReal(player, 7, 7);
  assert.match(tower.guide.says, '7 damage to Heart 1: take off 6 troopers and 1 general. It has 2 dice left.');
  go(player);
  assert.is((await eventsOf(tower)).at(-1).type, 'attack');
});

test('a machine is damaged, and is not taken off until its dice are gone', () => {
  const { tower, player } = battle([['FOOT', 10]], [['MACHINE', 4]]);
  rollReal(player, 3, 3);
  assert.is(tower.guide.says, '3 damage: Heart 1 is down to a damaged machine with 1 die left.');
});
