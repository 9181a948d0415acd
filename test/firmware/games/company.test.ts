import * as assert from 'uvu/assert';
import { splitIntoGames } from '../../../host/logs/games.ts';
import { dial, go, startCompany, take } from '../../support/game-scripts.ts';
import { assertReads, choose, clicks, gameTower, listOf, rollReal, storyOf } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { assertPicture, eventsOf } from '../../support/towers.ts';

const test = suite('company on the tower');

/** A battle with real dice, at Star's covering fire. A team is its weapon, its grade and any dice to choose. */
function battle(star, heart, evenPins = 0) {
  const { tower, player } = gameTower('company', { realDice: true });
  take(player);
  dial(player, 1);
  dial(player, evenPins);
  for (const army of [star, heart]) {
    for (const [weapon, grade = 'TRAINED', dice] of army) {
      choose(player, new RegExp(`\\d ${weapon}$`));
      if (dice) choose(player, new RegExp(`DICE ${dice}$`));
      choose(player, new RegExp(`${grade}$`));
    }
    choose(player, /DONE/);
  }
  return { tower, player };
}

/** Rolls real dice, and goes on from the result. */
function roll(player, ...detents) {
  rollReal(player, ...detents);
  go(player);
}

/** Ends steps, firing nothing, until the screen reads so. */
function skipTo(player, pattern) {
  for (let step = 0; step < 16 && !pattern.test(player.tower.words); step++) choose(player, /\/8/, go);
  assert.match(player.tower.words, pattern);
}

function teamsOf(player) {
  player.menu('TEAMS');
  const teams = listOf(player).map((_, at) => {
    if (at) player.menu('TEAMS');
    player.turn(at);
    player.press();
    const { words } = player.tower;
    take(player);
    return words;
  });
  return teams;
}

const lastTold = async (tower) => (await storyOf(tower)).at(-1).replace(' (Real dice.)', '');

test('two presses start a battle. Steps with nothing to do need no press, and the two without rules are named', () => {
  const { tower, player } = gameTower('company');
  startCompany(player);
  assert.is(player.gestures, 2);
  assertReads(tower, 'star 1 LMG 1 LMG');
  const named = new Set();
  tower.onFrame = () => /\/8 [A-Z]/.test(tower.words) && named.add(tower.words);
  for (const step of ['star 4', 'star 5', 'heart 6', 'star 7']) choose(player, new RegExp(`${step}/8`), go);
  assert.equal(
    [...named].join(', '),
    'star 5/8 MOVE, heart 6/8 RETURN, star 7/8 MOVING, star 8/8 ASSAULT, heart 3/8 BOMBARD, heart 4/8 COVER',
  );
  assertReads(tower, 'heart 1 LMG 1 LMG');
});

test("the rules' HMG leaves a veteran with 3 pins, which it rallies from and must roll for", async () => {
  const { tower, player } = battle([['HMG']], [['LMG', 'VETERAN']]);
  roll(player, 3, 3);
  skipTo(player, /heart 1 LMG RALLY/);
  assertPicture(
    tower.frame,
    `.#.#.......#....#...#...#..###..
     #####.....##....#...##.##.#.....
     #####.#....#....#...#.#.#.#.##..
     .###.......#....#...#...#.#..#..
     ..#...#.#.###...###.#...#..##...
     ................................
     ................................
     ................................
     ................................
     ......##...#..#...#...#.#.......
     ......#.#.#.#.#...#...#.#.......
     ......##..###.#...#....#........
     ......#.#.#.#.#...#....#........
     ......#.#.#.#.###.###..#........
     ................................
     ................................`,
  );
  roll(player, 1);
  assertReads(tower, 'heart 1 LMG OBEY?');
  roll(player, 1);
  assert.is(await lastTold(tower), 'Heart 1 rolls morale for 2 pins: fail.');
  assertReads(tower, 'star 1 HMG 1 LMG');
  assert.match(tower.guide.says, 'Star, step 6');
});

test("pins stop at the grade's limit, or at 4 with the option", () => {
  for (const [evenPins, limit] of [3, 4].entries()) {
    const { player } = battle([['HMG']], [['RIFLE', 'VETERAN']], evenPins);
    roll(player, 6, 6);
    assert.is(teamsOf(player)[1], `heart 1 RIF ${limit} PINS`);
  }
});

test('a pinned defender rolls afresh, and on a failure fires its pinned dice, which for rifles is none', async () => {
  const { tower, player } = battle([['HMG']], [['HMG'], ['RIFLE']]);
  rollReal(player, 2, 2);
  player.turn(1);
  roll(player, 2, 2);
  assertReads(tower, 'heart 1 HMG 1 HMG');
  rollReal(player, 1);
  assert.is(tower.guide.press, 'Fire');
  roll(player, 0);
  assert.is(await lastTold(tower), 'Heart 1 fires 1 die at Star 1: 0 hits.');
  rollReal(player, 0);
  assert.match(tower.guide.says, 'Heart 2 fails, and cannot fire.');
  go(player);
  assert.is(await lastTold(tower), 'Heart 2 rolls morale for 2 pins: fail.');
  assertReads(tower, 'heart 1 HMG RALLY');
});

test("from a step's last shot the dial goes on to other infantry in that square, and a press ends the step", () => {
  const start = () => battle([['BAZOOKA', 'TRAINED', 2]], [['RIFLE'], ['LMG']]);
  const { tower, player } = start();
  rollReal(player, 0);
  assert.match(tower.guide.says, /^A miss.*turn the dial to fire at that too/);
  player.turn(1);
  assert.equal(listOf(player), ['star 1 BAZ 2 LMG', 'star 4/8 yes DONE']);
  roll(player, 0);
  assertReads(tower, 'heart 1 RIF 1 BAZ');
  const hurried = start();
  roll(hurried.player, 0);
  assertReads(hurried.tower, 'heart 1 RIF 1 BAZ');
});

test('a team that can hurt a halftrack is offered one first', () => {
  assertReads(battle([['BAZOOKA', 'TRAINED', 2]], [['RIFLE'], ['HALFTRACK']]).tower, 'star 1 BAZ 2 HT');
});

test('rifles and MGs are never offered a halftrack', () => {
  const mixed = battle([['RIFLE']], [['HALFTRACK'], ['LMG'], ['HMG']]).player;
  mixed.click();
  assert.equal(listOf(mixed), ['star 1 RIF 2 LMG', 'star 1 RIF 3 HMG']);
  const armored = battle([['HMG'], ['AT GUN', 'TRAINED', 3]], [['HALFTRACK']]).player;
  assert.equal(listOf(armored), ['star 2 AT 1 HT', 'star 4/8 yes DONE']);
});

test('moving fire leaves out teams that gave covering fire, and one die without a stabilizer', () => {
  const { player } = battle([['LMG'], ['RIFLE'], ['STABILIZED GUN', 'TRAINED', 1], ['HMG']], [['RIFLE']]);
  roll(player, 0);
  for (let step = 0; step < 3; step++) choose(player, /\/8/, go);
  assert.equal(listOf(player), ['star 3 STAB 1 RIF', 'star 4 HMG 1 RIF', 'star 7/8 yes DONE']);
});

test('a destroyed halftrack pins the teams that the players say are in its square', () => {
  const { tower, player } = battle([['AT GUN', 'TRAINED', 3]], [['HALFTRACK'], ['RIFLE'], ['LMG']]);
  roll(player, 2, 1);
  assertReads(tower, 'NOBODY ELSE IN ITS SQUARE?');
  choose(player, /heart 2/);
  take(player);
  assert.equal(teamsOf(player), ['star 1 AT 0 PINS', 'heart 2 RIF 1 PIN', 'heart 3 LMG 0 PINS']);
});

test('cover is remembered for the next shot at that team', async () => {
  const { tower, player } = battle([['LMG'], ['HMG']], [['RIFLE']]);
  player.click();
  player.turn(1);
  roll(player, 0);
  roll(player, 0);
  assert.is(await lastTold(tower), 'Star 2 fires 6 dice at Heart 1 in cover: 0 hits.');
});

test('the players can take a team off after an assault, and the last side with teams wins', () => {
  const { tower, player } = battle([['LMG']], [['RIFLE']]);
  player.menu('TEAMS', 'RIF', 'OUT');
  assertReads(tower, 'star cup WINS');
});

test('the move step names the teams that have not fired, and how far they go', () => {
  const { tower, player } = gameTower('company');
  startCompany(player);
  for (let press = 0; press < 2; press++) go(player);
  choose(player, /DONE/, go);
  assert.match(tower.guide.says, /not fired: Star 2, Star 3, Star 4\. We suggest that each may move 1 square/);
});

test('quick rolls offer fire, morale and rally with no teams set up', async () => {
  const { tower, player } = gameTower('company');
  dial(player, 1);
  go(player);
  dial(player, 3, go);
  clicks(player, 1);
  assert.equal(listOf(player).length, 4);
  clicks(player, 2);
  dial(player, 1, go);
  tower.powerOn();
  assertReads(tower, 'RALLY 2 die TRA');
  assert.equal(
    (await eventsOf(tower)).map(({ roll }) => roll),
    ['company-fire', 'company-morale', 'company-rally'],
  );
});

test('a dug-in team is in cover until it is fired at in the open, or fires on the move', async () => {
  const { tower, player } = battle([['LMG'], ['HMG'], ['RIFLE']], [['LMG', 'DUG IN TRAINED']]);
  assert.match(tower.guide.says, 'Heart 1 (LMG), which is dug in');
  roll(player, 0);
  assert.is(await lastTold(tower), 'Star 1 fires 5 dice at Heart 1 in cover: 0 hits.');
  player.click();
  assert.equal(listOf(player), ['star 2 HMG DUG IN', 'star 2 HMG OPEN']);
  player.turn(1);
  roll(player, 0);
  assert.match(tower.guide.says, 'Heart 1 (LMG) in the open');

  const moved = battle([['LMG', 'DUG IN TRAINED']], [['LMG']]);
  for (let step = 0; step < 2; step++) choose(moved.player, /\/8/, go);
  assert.match(moved.tower.guide.says, 'which is dug in');
  choose(moved.player, /\/8/, go);
  roll(moved.player, 0);
  assert.match(moved.tower.guide.says, 'Star 1 (LMG) in the open');
});

test('a side has up to 16 teams, and the sixteenth fires and is fired at like the first', async () => {
  const sixteen = (last) => [...Array(15).fill(['RIFLE']), [last]];
  const { tower, player } = battle(sixteen('HMG'), sixteen('LMG'));
  player.turn(15);
  player.click();
  player.turn(-1);
  assertReads(tower, 'star 16 HMG 16 LMG');
  roll(player, 2, 2);
  assert.is(await lastTold(tower), 'Star 16 fires 6 dice at Heart 16: 2 hits, all saved.');
  tower.powerOn();
  assert.is(listOf(player).length, 15 + 2);
  skipTo(player, /^heart 16 LMG RALLY/);
  assert.match(tower.guide.says, 'Heart 16 (LMG, 2 pins)');
  player.menu('TEAMS');
  assert.is(listOf(player).length, 32);
});

test('when only halftracks are left it is a draw', async () => {
  const { tower, player } = battle([['HALFTRACK']], [['HALFTRACK'], ['RIFLE']]);
  roll(player, 1, 0);
  assertReads(tower, 'star heart DRAW');
  assert.equal(splitIntoGames(await eventsOf(tower))[0].standing, { over: true, scores: [1, 1], words: 'A draw' });
});
