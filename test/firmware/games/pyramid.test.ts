import * as assert from 'uvu/assert';
import { PYRAMID_REFEREE } from '../../../core/games/pyramid/building.ts';
import { PYRAMID } from '../../../core/games/pyramid/description.ts';
import { go, take } from '../../support/game-scripts.ts';
import { assertReads, choose, gameTower, rollReal, storyOf } from '../../support/games.ts';
import { playPyramid } from '../../support/pyramid-child.ts';
import { suite } from '../../support/suite.ts';
import { assertPicture, eventsOf, matchOn } from '../../support/towers.ts';

const test = suite('pyramid on the tower');

const detentsFor = (digit) => (digit + 9) % 10;
/** Until the face has gone, and the working is up. */
const FACE_MS = 900;

/** With real dice, on the row 6 9 2 0 and any `more`. `players` is 3 for one against the tower. */
function newGame(players = 2, more = []) {
  const { tower, player } = gameTower('pyramid', { realDice: true });
  player.turn(players - 3);
  player.click();
  player.turn(more.length);
  take(player);
  rollReal(player, ...[6, 9, 2, 0, ...more].map(detentsFor));
  return { tower, player };
}

const draw = (player, digit) => rollReal(player, detentsFor(digit));

/** Draws the digit and puts it on the gap so many detents away. One back is a pass. */
function play(player, digit, detents = 1, ms = 4000) {
  draw(player, digit);
  player.turn(detents);
  go(player, ms);
}

const LOOKS = { laid: '#', chosen: '[#]', asked: '#', open: '_', later: '.#' };
const bricksOf = ({ figure }) =>
  figure.map((row) => row.map(({ text, look }) => LOOKS[look].replace('#', text)).join(' '));

test('a first game takes under 100 gestures and five minutes, and a child who makes mistakes wins some', () => {
  const games = Array.from({ length: 12 }, (_, seed) => playPyramid(gameTower('pyramid', { seed }).player, seed));
  for (const { gestures, seconds } of games) assert.ok(gestures < 100 && seconds < 300, `${gestures} in ${seconds} s`);
  const wins = games.filter(({ won }) => won).length;
  assert.ok(wins >= 4 && wins < games.length, `${wins} wins`);
});

test("the source's game, two players on a row of seven with no jokers, is played to its end", async () => {
  const { tower, player } = gameTower('pyramid');
  player.turn(-1);
  player.click();
  player.turn(3);
  take(player);
  playPyramid(player, 1, 0);
  const events = await eventsOf(tower);
  assert.equal([events[0].players, events[1].digits.length, events.some(({ joker }) => joker)], [2, 7, false]);
  const winner = events.at(-1).side;
  assert.is(events.filter(({ side, right, pass }) => side === winner && right && !pass).length, 21);
  assert.is(tower.guide.says, `${winner} wins!`);
});

test('one press deals a row of four against the tower and draws, and a go is a turn and a press', async () => {
  const { tower, player } = gameTower('pyramid');
  go(player);
  choose(player, /PASS/);
  assert.is(player.gestures, 3);
  const [{ opponent, jokers }, { digits }, drawn, answer] = await eventsOf(tower);
  assert.equal([opponent, jokers, digits.length, answer.type, answer.digit], ['easy', true, 4, 'answer', drawn.digit]);
});

test('the LEDs show every digit of a short pyramid, and then the question for the gap on the dial', () => {
  const { tower, player } = newGame();
  for (const digit of [5, 7]) play(player, digit);
  play(player, 2, 2);
  draw(player, 8);
  const whole = `
    ..#.....###................#.###
    #####.....#................#.#.#
    .###....###................#.###
    .###....#..................#.#.#
    .#.#....###................#.###
    ....###.....###............#....
    ....#.........#............#####
    ....###......#..................
    ......#......#..................
    ....###......#......###.........
    ................................
    ###.....###.....###.....###.....
    #.......#.#.......#.....#.#.....
    ###.....###.....###.....#.#.....
    #.#.......#.....#.......#.#.....
    ###.....###.....###.....###.....`;
  assertPicture(tower.frame, whole);
  player.turn(1);
  assertPicture(
    tower.frame,
    `....###..#..###.....###.##......
     ......#.###.#.#.###.#.#...#.....
     ....###..#..#.#.....###..#......
     ....#.......#.#.###.#.#.........
     ....###.###.###.....###..#......
     ................................
     ......###.....###.....###.......
     ......#.........#.....#.#.......
     ......###......#......###.......
     ........#......#......#.#.......
     ......###......#......###.......
     ..###.....###.....###.....###...
     ..#.......#.#.......#.....#.#...
     ..###.....###.....###.....#.#...
     ..#.#.......#.....#.......#.#...
     ..###.....###.....###.....###...`,
  );
  player.click();
  assertPicture(tower.frame, whole);
});

test('a row of seven shows whole, and slides to keep the gap on the dial in view', () => {
  const { tower, player } = newGame(2, [1, 7, 3]);
  draw(player, 4);
  assertReads(tower, '4 ______ 6920173');
  player.turn(6);
  assertPicture(
    tower.frame,
    `....###..#..###.....#.#.##......
     ......#.###...#.###.#.#...#.....
     .....#...#...##.....###..#......
     .....#........#.###...#.........
     .....#..###.###.......#..#......
     ................................
     .........................#.#....
     .........................#.#....
     .........................###....
     ...........................#....
     .###.....###.....###.......#....
     .....###......#......###.....###
     .....#.#.....##........#.......#
     .....#.#......#.......#.......##
     .....#.#......#.......#........#
     .....###.....###......#......###`,
  );
});

test('the guide gives both pyramids but no answer, and a right answer shows its sum', () => {
  const { tower, player } = newGame();
  play(player, 5, 1, FACE_MS);
  assert.match(tower.words, /^6\+9=15 5 /);
  assert.match(tower.guide.says, 'Star goes again.');
  player.wait(3000);
  draw(player, 7);
  assert.match(tower.guide.says, 'Star has drawn 7. You can build on 9 and 2, or on 2 and 0. Does a pair make 7?');
  assert.equal(bricksOf(tower.guide), ['.★', '. .', '5 _ _', '6 9 2 0', '. . .', '. .', '.♥']);
  player.turn(1);
  assert.equal(bricksOf(tower.guide).slice(2, 4), ['5 7? _', '6 [9] [2] 0']);
  player.turn(1);
  go(player);
  take(player);
  draw(player, 2);
  player.turn(3);
  assert.equal(bricksOf(tower.guide).slice(2, 5), ['5 . .', '6 9 [2] [0]', '_ _ 2?']);
});

test('a wrong answer shows the sum and the difference until a press, and Heart then builds downward', () => {
  const { tower, player } = newGame();
  play(player, 8, 1, 30000);
  assertReads(tower, 'no NOT 8 6+9=15 9-6=3');
  take(player);
  play(player, 3);
  assertReads(tower, '6 9 2 0 3 _ _ heart ?');
});

test('a pass is right only when the digit fits no gap, and ends the go either way', async () => {
  const { tower, player } = newGame();
  play(player, 8, -1);
  play(player, 2, -1);
  assertReads(tower, 'MISSED: 2+0=2');
  assert.equal(
    (await storyOf(tower)).filter((line) => line.includes('passes')),
    ['Star passes on 8: right, it fits no gap.', 'Heart passes on 2: wrong, it fits on 2 and 0 (2+0=2).'],
  );
});

test('two misses earn a joker, which is asked again until it is right, even after a power cut', async () => {
  const { tower, player } = newGame(1);
  for (const digit of [8, 4]) play(player, digit, -1);
  assert.match(tower.guide.says, 'Star has a joker. What digit can 6 and 9 make?');
  player.turn(5);
  go(player);
  tower.powerOn();
  player.turn(4);
  go(player);
  assert.equal((await storyOf(tower)).slice(-2), [
    'Star has a joker, and puts 4 on 6 and 9: wrong (6+9=15, 9-6=3).',
    'Star has a joker, and puts 3 on 6 and 9: right (9-6=3).',
  ]);
  assert.is(tower.guide.press, 'Draw a digit');
});

test("the tower shows each sum, is never wrong, rests while ahead, and is not marked in the child's report", async () => {
  const { tower, player } = gameTower('pyramid', { seed: 3 });
  const shown = new Set();
  tower.onFrame = () => shown.add(tower.words);
  playPyramid(player, 3, 0.7);
  const answers = (await eventsOf(tower)).filter(({ type }) => type === 'answer');
  const placed = { Star: 0, Heart: 0 };
  answers.forEach(({ side, byTower, right, pass, working }, at) => {
    placed[side] += +(right && !pass);
    assert.is(!!byTower, side === 'Heart');
    assert.is(!PYRAMID.quiz.markOf(answers[at]), !!byTower);
    assert.ok(right || !byTower);
    if (!byTower || pass) return;
    assert.ok(
      [...shown].some((words) => words.endsWith(working)),
      working,
    );
    if (answers[at + 1]) assert.is(answers[at + 1].side, placed.Heart > placed.Star ? 'Star' : 'Heart');
  });
  assertReads(tower, 'robot cup WINS');
});

test('the tower rolls for itself beside real dice, and after a power cut or an undo waits for a press', async () => {
  const { tower, player } = newGame(3);
  play(player, 8, -1, 1200);
  const { byTower, realDice } = (await eventsOf(tower)).at(-1);
  assert.equal([byTower, realDice], [true, undefined]);
  tower.powerOn();
  player.wait(5000);
  assert.is(tower.guide.press, 'Let it play');
  for (let undo = 0; undo < 2; undo++) {
    player.menu('UNDO');
    go(player);
  }
  assert.match(tower.guide.says, 'Star has drawn 8.');
});

test('the first whole pyramid wins, and the next game starts from the same choices', () => {
  const { tower, player } = newGame();
  for (const digit of [5, 7, 2, 2, 9, 1]) play(player, digit);
  assertReads(tower, 'star cup WINS');
  take(player);
  assertReads(tower, 'person person +- ROW 4');
});

test('a short game that the first release began goes on without jokers', () => {
  const { tower, player } = newGame();
  const match = matchOn(tower, PYRAMID_REFEREE);
  match.begin([1, 1, 4, 0]);
  match.record([34, 0, 27, 4, 4, 6, 9, 2, 10]);
  tower.powerOn();
  player.wait(1000);
  for (const digit of [8, 4, 8]) play(player, digit, -1);
  assert.is(tower.guide.press, 'Draw a digit');
  assert.equal(bricksOf(tower.guide), ['.★', '. .', '_ _ _', '6 9 2 0']);
});

test('no press or click gives an answer until the dial has been turned', async () => {
  const { tower, player } = gameTower('pyramid');
  go(player);
  for (let press = 0; press < 50; press++) go(player, press * 30);
  player.click();
  assert.equal((await eventsOf(tower)).map(({ type }) => type).join(), 'start,deal,draw');
});

test('the guide asks the same of a pair that fits and of one that does not', () => {
  const { tower, player } = newGame();
  draw(player, 5);
  player.turn(1);
  const told = () =>
    JSON.stringify({
      ...tower.guide,
      figure: tower.guide.figure
        .flat()
        .map(({ look }) => look)
        .sort(),
    });
  const fits = told();
  player.turn(1);
  assert.is(told(), fits.replace('1 of 3: can 6 and 9', '2 of 3: can 9 and 2'));
});
