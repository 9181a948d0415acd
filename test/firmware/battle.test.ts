import * as assert from 'uvu/assert';
import { Icon } from '../../firmware/art/icons.ts';
import { WAIT } from '../../firmware/art/shell.baked.ts';
import { ARROWS, BIG_EMBLEMS, RULER } from '../../firmware/modules/tanks/art.baked.ts';
import { PAUSE_MS, playBattle, winnerShown } from '../support/battles.ts';
import { suite } from '../support/suite.ts';
import { assertPicture, eventsOf, Player, showsImage, virtualTower } from '../support/towers.ts';
import { dial, newBattle, ofType, rolledOff, starToGo, TIGERS_AND_T34S } from '../support/virtual-battles.ts';

const test = suite('battles');

function endGo(player) {
  player.click();
  player.pick(Icon.Yes);
  player.wait(2000);
}

test('set-up asks for each unit, and the log starts with both armies', async () => {
  const [{ starts, level, sides }] = await eventsOf(newBattle(TIGERS_AND_T34S).tower);
  const units = (...names) => names.map((name) => ({ name, tanks: 5 }));
  assert.equal([starts, level], [true, 3]);
  assert.equal(sides, [
    { army: 'German', units: units('Tiger', 'Puma A/C') },
    { army: 'Soviet', units: units('T-34/76', 'KV-1 Heavy Tank') },
  ]);
});

test('the largest battle is set up in 21 answers', () => {
  const side = (army, type) => [army, ...Array(8).fill(type)];
  const { tower, player } = newBattle({ level: 3, sides: [side('GERMAN', 'PUMA'), side('SOVIET', 'KV-1')] });
  assert.match(tower.guide.says, 'Star has 40 tanks left, and Heart 40.');
  const [inTheMenu, turns] = [3, 3];
  assert.is(player.gestures, inTheMenu + 21 + turns);
});

test("a side's last unit is shown moving, even to a child who presses on from the last result", () => {
  const { tower, player } = rolledOff({ level: 2, sides: [2, 2] });
  const isLastUnit = () => tower.guide.says.includes('unit 2 may move');
  for (let presses = 0; !isLastUnit() && presses < 99; presses++) {
    player.fire();
  }
  assert.is(tower.guide.press, 'Go on');
  // Shown before the press as well, it would be moved twice.
  for (let tenth = 0; tenth < 60; tenth++) {
    player.wait(100);
    assert.not(showsImage(tower.frame, RULER));
  }
  player.press();
  assert.ok(isLastUnit() && showsImage(tower.frame, RULER));
});

test('a child who cannot read sees a tank for each model, and which side is stronger', () => {
  const tower = virtualTower();
  const player = new Player(tower);
  player.pick('BATTLE 1');
  player.click();
  player.turn(1);
  assertPicture(
    tower.frame,
    `..#...###..............#.#..#.#.
     #####...#..............#.#.#####
     .###...##..............###.#####
     .###....#................#..###.
     .#.#..###................#...#..
     ................................
     .##.....##............##.....##.
     .#####..#####......#####..#####.
     #####..#####.....#..#####..#####
     .#.#....#.#.....#....#.#....#.#.
     ...............#................
     .##.............#.....##.....##.
     .#####...........#.#####..#####.
     #####...............#####..#####
     .#.#.................#.#....#.#.
     ................................`,
  );
});

/** How many small tanks stand in the upper rank and in the lower. */
function ranksOn({ frame }) {
  const hulls = (y) =>
    frame
      .slice(y * 32, y * 32 + 32)
      .join('')
      .match(/11111/g)?.length ?? 0;
  return [hulls(2), hulls(14)];
}

test('at level 2 each side in turn is shown every model of its two units', () => {
  const tower = virtualTower();
  const player = new Player(tower);
  player.pick('BATTLE 2');
  assert.equal([tower.words, ranksOn(tower)], ['star 10=10', [5, 5]]);
  player.wait(1500);
  assert.equal([tower.words, ranksOn(tower)], ['10=10 heart', [5, 5]]);
  player.turn(-1);
  assert.equal(ranksOn(tower), [5, 0]);
});

test('after a kill, the models that are left stand beside a cross', () => {
  for (const [level, size, faces, ranks] of [
    [1, 3, [1], [2, 0]],
    [1, 7, [1], [5, 1]],
    [2, 2, [1, 1], [4, 5]],
  ]) {
    const { tower, player } = starToGo({ level, sides: [size, size] });
    if (level > 1) player.press();
    dial(player, ...faces);
    for (let tenth = 0; tenth < 30 && !/\bno\b/.test(tower.words); tenth++) player.wait(100);
    assert.match(tower.words, /heart/);
    assert.equal(ranksOn(tower), ranks);
  }
});

test('level 1 shows whose go it is and the two counts; a press shoots, and a click and a yes pass', async () => {
  const { tower, player } = starToGo({ level: 1, sides: [12, 3] });
  dial(player, 3);
  player.click();
  assertPicture(
    tower.frame,
    `..#....#..###..........###..#.#.
     #####.##....#............#.#####
     .###...#..###..........###.#####
     .###...#..#............#....###.
     .#.#..###.###..........###...#..
     ................................
     ......................###...###.
     .....................#####.#####
     ...........###.......###########
     ......#########......###########
     ..........#####......###########
     .......##########.....#########.
     .......#.#.##.#.#......#######..
     ........########........#####...
     #.#.#.#.#.#.#.#.#.#......###....
     ###################.......#.....`,
  );
  player.click();
  player.pick(Icon.Yes);
  const [, , shot, pass] = await eventsOf(tower);
  assert.equal([shot.side, shot.outcome, shot.faces, shot.realDice], [0, 'kill', [3], true]);
  assert.equal([pass.type, pass.side], ['pass', 1]);
});

test("a go shows the unit's move, and then its shots left beside the target's tanks", () => {
  const { tower, player } = starToGo(TIGERS_AND_T34S);
  assert.is(tower.words, 'star 1 TIGER 4"');
  player.press();
  dial(player, 1, 1);
  dial(player, 9);
  player.click();
  assertPicture(
    tower.frame,
    `###.....###.#.#...#.###.###....#
     .#........#.#.#...#...#.#.....##
     .#..###..##.###..#...#..###...##
     .#........#...#.#....#..#.#....#
     .#......###...#.#....#..###.....
     ................................
     ...##.........#.................
     ..######......##................
     ..###########.###........###....
     ..######......####..#########...
     ###########...###.......#####...
     ###########...##.....##########.
     #.#.#.#.#.#...#......#.#.##.#.#.
     .#########............########..
     ................................
     ##.##.##.............##.##.##.##`,
  );
});

test('a five-tank go at one target takes 8 gestures, choosing both units included', async () => {
  const { tower, player } = rolledOff(TIGERS_AND_T34S);
  player.gestures = 0;
  player.turn(1);
  player.press();
  player.turn(1);
  for (let shot = 0; shot < 5; shot++) player.fire();
  assert.is(player.gestures, 8);
  const shots = await ofType(tower, 'shot');
  assert.equal(
    shots.map(({ shooterUnit, targetUnit }) => [shooterUnit, targetUnit]),
    Array(5).fill([1, 1]),
  );
});

test('the target stays chosen for the next go', async () => {
  const { tower, player } = starToGo({ level: 2, sides: [1, 3] });
  player.turn(2);
  dial(player, 6);
  player.click();
  endGo(player);
  player.press();
  endGo(player);
  dial(player, 6);
  assert.equal(
    (await ofType(tower, 'shot')).map(({ targetUnit }) => targetUnit),
    [2, 2],
  );
});

test("mashing never takes the other side's go: a sign says to wait, and the lamp waits for a pause", async () => {
  const { tower, player } = rolledOff({ level: 1, sides: [5, 5] });
  for (let press = 0; press < 40; press++) {
    player.press();
    player.wait(280);
  }
  assert.is(tower.lamp, 0);
  assert.ok(showsImage(tower.frame, WAIT));
  player.wait(PAUSE_MS);
  assert.is(tower.lamp, 1);
  assert.not(showsImage(tower.frame, WAIT));
  assert.is((await ofType(tower, 'shot')).length, 1);
});

test('no click, double-click or click and press gives up a go', async () => {
  for (const gestures of [['click'], ['doubleClick'], ['click', 'click'], ['click', 'press'], ['click', 'hold']]) {
    const { tower, player } = starToGo(TIGERS_AND_T34S);
    player.press();
    const { guide } = tower;
    for (const gesture of gestures) player[gesture]();
    player.wait(25000);
    assert.equal(await ofType(tower, 'pass'), [], gestures.join());
    assert.equal(tower.guide, guide, gestures.join());
  }
});

test("a level 1 result waits to be seen, as an old one in turn with the next move and aim, and then one press takes the other side's shot", async () => {
  const { tower, player } = rolledOff({ level: 1, sides: [3, 3] });
  player.fire();
  player.wait(120000);
  const [{ outcome, side }] = await ofType(tower, 'shot');
  const pictures = new Set();
  for (let tenth = 0; tenth < 60; tenth++) {
    player.wait(100);
    if (showsImage(tower.frame, BIG_EMBLEMS[1 - side])) pictures.add('whose go');
    else
      pictures.add(showsImage(tower.frame, ARROWS[1 - side]) ? 'whom it fires at' : tower.words.match(/earlier|$/)[0]);
    if (/MISS|KILL/.test(tower.words)) assert.match(tower.words, outcome.toUpperCase());
  }
  assert.equal([...pictures].sort(), ['earlier', 'whom it fires at', 'whose go']);
  player.fire();
  assert.is((await ofType(tower, 'shot'))[1].side, 1 - side);
});

test('a result shows within two seconds of the press', () => {
  const { tower, player } = rolledOff(TIGERS_AND_T34S);
  player.press();
  for (let shot = 0; shot < 5; shot++) {
    const pressed = tower.ms;
    player.press();
    while (!/MISS|BOUNCE|KILL/.test(tower.words) && tower.ms - pressed < 2000) player.wait(20);
    assert.ok(tower.ms - pressed < 2000);
    player.wait(1000);
  }
});

test('the winner is celebrated and mashing keeps it; after a pause, two presses play the same sides again', async () => {
  const { tower, player } = newBattle({ level: 2, sides: [1, 2] });
  const winner = playBattle(player);
  tower.powerOn();
  for (let press = 0; press < 40; press++) player.press();
  player.wait(PAUSE_MS);
  assert.is(winnerShown(tower), winner);
  assert.ok(tower.lamp > 0);
  assert.is(tower.guide.press, 'Play again');
  player.fire();
  player.fire();
  const [first, second, third] = await ofType(tower, 'battle-start');
  assert.equal([second.sides, third], [first.sides, undefined]);
});

test('giving up starts at "no", names the winner, and can be undone', () => {
  const { tower, player } = starToGo({ level: 1, sides: [2, 2] });
  const before = tower.guide.says;
  player.menu('GIVE UP');
  player.press();
  assert.is(tower.guide.says, before);
  player.menu('GIVE UP', `${Icon.Star} DOES`);
  player.wait(7000);
  assertPicture(
    tower.frame,
    `.....###...###.....#######......
     ....#####.#####..###########....
     ....###########..#.#######.#....
     ....###########..#.#######.#....
     ....###########...#########.....
     .....#########......#####.......
     ......#######........###........
     .......#####..........#.........
     ........###...........#.........
     .........#..........#####.......
     ................................
     ....#.#....#...#.###.#..#..##...
     ...#####...#...#..#..##.#.#.....
     ...#####...#.#.#..#..#.##..#....
     ....###....##.##..#..#..#...#...
     .....#.....#...#.###.#..#.##....`,
  );
  player.menu('UNDO');
  player.press();
  assert.is(tower.guide.says, before);
});

test('a level 1 battle in which nobody has had a go does not stand in the way of a mission', () => {
  const { tower, player } = newBattle({ level: 1, sides: [3, 3] });
  player.menu('MISSION');
  assert.match(tower.words, 'WHO?');
});

test('the offer to go on names the unfinished game, and the way to a new one', () => {
  const { tower, player } = rolledOff({ level: 1, sides: [3, 3] });
  player.menu('MISSION');
  assert.match(tower.guide.says, /last level 1 game is not finished.*turn the dial for a new game/);
});

test('a new battle ends an unfinished one only by the dial', async () => {
  const { tower, player } = starToGo({ level: 1, sides: [2, 2] });
  player.menu('BATTLE 1');
  for (let press = 0; press < 5; press++) player.fire();
  assert.is((await ofType(tower, 'battle-start')).length, 1);
});
