import * as assert from 'uvu/assert';
import { dial, go } from '../../support/game-scripts.ts';
import { assertReads, choose, clicks, gameTower, listOf, rollReal, storyOf } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { assertPicture, eventsOf } from '../../support/towers.ts';

const test = suite('blitz on the tower');

const lastWords = (player) => listOf(player).map((words) => words.split(' ').at(-1));
const poolsOf = async (tower) => (await eventsOf(tower)).map((event) => `${event.attackDice}:${event.defenseDice}`);

test('both factors and both pools show before the roll', () => {
  assertPicture(
    gameTower('blitz').tower.frame,
    `#....#..###..........###...#####
     ##..##..#............#.....#.###
     ###..#..###..........###...##.##
     ##...#..#.#............#...###.#
     #...###.###..........###...#####
     ................................
     ....####........................
     ................................
     ................................
     #####.###............###...#####
     #...#.#.#..............#...#.###
     #...#.###.............##...##.##
     .#.#....#..............#...###.#
     ..#...###............###...#####
     ................................
     ................................`,
  );
});

test('a new attack is four gestures, and the same again is one', async () => {
  const { tower, player } = gameTower('blitz');
  player.turn(4);
  player.click();
  dial(player, -2, go);
  assert.is(player.gestures, 4);
  go(player);
  assert.equal(await poolsOf(tower), ['6:2', '6:2']);
});

test('real pools are dialled as successes: 5 to 3 is double', async () => {
  const { tower, player } = gameTower('blitz', { realDice: true });
  rollReal(player, 5, 3);
  assertReads(tower, 'DOUBLE');
  assert.match((await storyOf(tower))[0], '16 attacks 9, 5 dice against 3. Successes 5 to 3: doubly disrupted.');
});

test('a scaled attacker cannot overrun, and an overrun cannot be scaled', async () => {
  const { tower, player } = gameTower('blitz');
  clicks(player, 3);
  assert.equal(lastWords(player), ['CLEAR', 'WOODS', 'OVERRUN', '+DEFEND', '+ATTACK']);
  choose(player, /OVERRUN/, go);
  clicks(player, 2);
  assert.match(tower.words, /OVERRUN$/);
  player.turn(-1);
  clicks(player, 3);
  player.turn(1);
  player.click();
  assert.not(lastWords(player).includes('OVERRUN'));
  go(player);
  assert.equal(await poolsOf(tower), ['7:3', '1:3']);
});

test('attackers are scaled one by one and keep their halves, a stack adds up, and the next attack starts afresh', async () => {
  const { tower, player } = gameTower('blitz');
  player.turn(-7);
  for (const deed of [/\+ATTACK/, /\+DEFEND/]) {
    clicks(player, 2);
    player.turn(1);
    player.click();
    choose(player, deed);
  }
  go(player);
  dial(player, 1, go);
  const [joined, fresh] = await eventsOf(tower);
  assert.equal([joined.attack, joined.defense, joined.attackDice], [9, 18, 3]);
  assert.equal([fresh.attack, fresh.defense], [5, 9]);
});

test('no counter can join where it might make a pool too large', async () => {
  const { tower, player } = gameTower('blitz');
  player.turn(-20);
  clicks(player, 3);
  choose(player, /\+ATTACK/);
  player.turn(3);
  clicks(player, 2);
  player.turn(2);
  player.click();
  assert.not(lastWords(player).includes('+ATTACK'));
  go(player);
  assert.equal(await poolsOf(tower), ['98:3']);
});

test('an attacker with no dice is told so, and nothing is rolled', async () => {
  const { tower, player } = gameTower('blitz');
  player.turn(-14);
  assert.ok(tower.lamp < 1);
  player.press();
  assertReads(tower, 'NO DICE TOO WEAK TO ATTACK');
  assert.equal(await eventsOf(tower), []);
});

test("three turns of attacks by both sides settle the variant's own examples", async () => {
  const { tower, player } = gameTower('blitz', { realDice: true });
  function attack(detents, ...successes) {
    for (const turns of detents) {
      player.turn(turns);
      player.click();
    }
    rollReal(player, ...successes);
    return tower.words;
  }
  // Each attack turns the attack, the defense, the scaling and the ground from where the one before left them.
  // An overrun has no scaling, so the dial passes over that.
  const results = [
    attack([], 5, 3),
    attack([0, -2, 0, 0], 3, 2),
    attack([0, 5, 1, 1], 0, 2),
    attack([0, 0, -1, 1], 6, 3),
    attack([0, 0, -2], 2, 2),
    attack([0, -3, 0, 0], 5, 2),
  ];
  assert.equal(await poolsOf(tower), ['5:3', '5:2', '1:4', '7:4', '5:4', '5:3']);
  assert.equal(results, ['DOUBLE', 'DISRUPT', 'NOTHING', 'ELIMINATED', 'NOTHING', 'ELIMINATED']);
});
