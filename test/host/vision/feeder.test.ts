import * as assert from 'uvu/assert';
import { Setting } from '../../../core/settings.ts';
import { judgeDice } from '../../../host/logs/fairness.ts';
import { splitIntoGames } from '../../../host/logs/games.ts';
import { luckOfRolls, tellLuck } from '../../../host/logs/luck.ts';
import { diceSection } from '../../../host/report/dice.ts';
import { facesIn } from '../../../host/vision/tray/handful.ts';
import { openGame } from '../../support/game-scripts.ts';
import { gameTower } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { newTower } from '../../support/towers.ts';
import { newBattle, starToGo } from '../../support/virtual-battles.ts';
import { dieAt, watched } from '../../support/watched-tower.ts';

const test = suite('a tower that is given thrown dice');

function shots(level) {
  const game = newTower(1);
  game.tower.shell.set(Setting.RealDice, 1);
  game.tower.shell.set(Setting.Level, level);
  game.tower.shell.home();
  return watched(game);
}

/** Two d6, added up. */
const twoDice = () => watched(gameTower('dice', { realDice: true }));

test('a throw is the press and the die, and the next throw is the next die', async () => {
  const table = await shots(2);
  await table.roll(2);
  assert.equal([table.feed.wants, table.feed.held], [1, undefined]);
  await table.roll(3);
  await table.wait(5000);
  assert.equal(await table.rolls(), ['23']);
});

test('too few are taken, and the rest may be thrown, added by a tap or dialled', async () => {
  const table = await twoDice();
  for (const finish of [
    () => table.roll(4),
    () => {
      table.feeder.add();
      table.feeder.mend(0, 5);
    },
    () => {
      table.player.turn(5);
      table.player.press();
    },
  ]) {
    await table.roll(1);
    assert.is(table.feed.wants, 1);
    await finish();
    await table.wait(4000);
  }
  assert.equal(await table.rolls(), ['14', '15', '16']);
});

test('too many wait until one is left out', async () => {
  const table = await twoDice();
  await table.roll(1, 2, 3);
  await table.wait(5000);
  assert.equal([table.feed.hitch, await table.rolls()], ['too-many', []]);
  table.feeder.mend(1);
  await table.wait(300);
  assert.equal(await table.rolls(), ['13']);
});

test('a doubtful die waits for a tap, for a yes, or to be thrown again by itself', async () => {
  const table = await twoDice();
  for (const settle of [
    () => table.feeder.mend(1, 3),
    () => table.feeder.use(),
    () => table.land([dieAt(5, 9)], [dieAt(6, 0)]),
    () => table.land([dieAt(4, 9)]),
  ]) {
    await table.roll(6, -2);
    await table.wait(5000);
    assert.is(table.feed.hitch, 'doubt');
    settle();
    await table.wait(4000);
  }
  assert.equal(await table.rolls(), ['63', '62', '65', '64']);
});

test('the dial answers in place of a doubtful die, which is then forgotten', async () => {
  const table = await shots(2);
  await table.roll(-6);
  table.player.turn(1);
  table.player.press();
  await table.wait(3000);
  assert.equal([table.feed.wants, table.feed.held, await table.rolls()], [1, undefined, []]);
});

test('a throw whose question is dialled while it is being read does not answer the next', async () => {
  const table = await shots(2);
  table.player.press();
  await table.wait(300);
  const rested = table.tower.ms;
  await table.wait(100);
  table.player.click();
  table.player.press();
  table.land([dieAt(1, 0)], [], rested);
  await table.wait(1000);
  assert.equal([table.feed.hitch, table.feed.wants, await table.rolls()], ['not-asked', 1, []]);
});

test('a press just after the dice have landed does not spoil the throw', async () => {
  const table = await shots(1);
  const rested = table.tower.ms;
  await table.wait(100);
  table.player.press();
  table.land([dieAt(5, 0)], [], rested);
  await table.wait(300);
  assert.equal(await table.rolls(), ['5']);
});

test('a throw early in an animation is not played after it, and one in the pause between sides is', async () => {
  const table = await watched(newBattle({ level: 1, sides: [3, 3], realDice: true }));
  await table.roll(1);
  await table.roll(6);
  await table.wait(8000);
  await table.roll(1);
  await table.roll(2);
  while (!table.feed.starts) await table.wait(20);
  assert.equal([table.feed.hitch, await table.rolls()], ['not-asked', ['16', '1']]);

  await table.roll(6);
  while (table.tower.guide.press) await table.wait(20);
  await table.roll(5);
  assert.equal([table.feed.hitch, facesIn(table.feed.held)], [undefined, [5]]);
  await table.wait(600);
  assert.equal((await table.rolls()).slice(2), ['6', '5']);
});

test('undo gives up a roll that is half made, or takes back one that is logged, and holds its dice to be put right', async () => {
  const table = await shots(2);
  await table.roll(6);
  await table.wait(3000);
  await table.roll(2);
  table.feeder.undo();
  await table.wait(300);
  assert.equal([table.feed.hitch, await table.rolls()], ['taken-back', ['6']]);
  table.feeder.mend(0, 3);
  table.feeder.use();
  await table.wait(300);
  await table.roll(1);
  await table.wait(3000);

  table.player.press();
  table.feeder.undo();
  await table.wait(300);
  table.feeder.mend(1, 6);
  table.feeder.use();
  await table.wait(300);
  assert.equal(await table.rolls(), ['6', '31', 'undo', '36']);
});

test("the menu's undo takes a reading back, and the same dice are not owed", async () => {
  const table = await shots(1);
  await table.roll(6);
  await table.wait(3000);
  table.player.menu('UNDO');
  table.player.press();
  await table.wait(1000);
  await table.roll(1);
  assert.equal(await table.rolls(), ['6', 'undo', '1']);
});

test('undo takes nothing back once the game has moved on, or on a locked tower', async () => {
  const lock = ({ tower }) => tower.shell.set(Setting.Locked, 1);
  const dial = ({ player }) => [player.press(), player.press(), player.click(), player.press()];
  for (const [meanwhile, rolls] of [
    [dial, ['6', '1']],
    [lock, ['6']],
  ]) {
    const table = await shots(1);
    await table.roll(6);
    await table.wait(3000);
    meanwhile(table);
    table.feeder.undo();
    await table.wait(20);
    assert.equal([table.feed.stuck, table.feed.held, await table.rolls()], [true, undefined, rolls]);
  }
});

test('undo is no longer offered after a dialled shot, or in another game', async () => {
  for (const moveOn of [
    (player) => [player.press(), player.press(), player.click(), player.press()],
    (player) => openGame(player, 'tourna'),
  ]) {
    const table = await shots(1);
    await table.roll(6);
    await table.wait(3000);
    assert.is(table.feed.given.length, 1);
    moveOn(table.player);
    await table.wait(100);
    assert.equal(table.feed.given, []);
  }
});

test('while dice are awaited, the big button answers nothing and spoils nothing', async () => {
  const table = await twoDice();
  const slam = () => [table.player.press(), table.player.press(), table.wait(300)].at(-1);
  await slam();
  assert.equal([table.tower.guide.says.endsWith('Throw 2 dice.'), table.tower.lamp], [true, 0]);
  await table.roll(4);
  await slam();
  assert.match(table.tower.guide.says, /Throw 1 more die\.$/);
  await table.roll(-6);
  await slam();
  table.feeder.mend(0, 5);
  await table.wait(300);
  assert.equal(await table.rolls(), ['45']);
});

test('the LEDs answer a handful that is only part of a roll', async () => {
  const table = await twoDice();
  table.player.press();
  await table.wait(300);
  const before = table.tower.frame.join();
  await table.roll(4);
  assert.is.not(table.tower.frame.join(), before);
  assert.match(table.tower.words, '1 times');
});

test('the dial takes over at a turn or a click, and by itself once the camera has gone', async () => {
  const table = await twoDice();
  const { tower, player } = table;
  player.press();
  player.turn(1);
  assert.match(tower.guide.says, 'dial what it shows: 2.');
  player.press();
  player.click();
  assert.match(tower.guide.says, 'dial what it shows: 1.');
  player.press();
  player.wait(4000);
  for (let presses = 0; presses < 3; presses++) player.press();
  assert.equal(await table.rolls(), ['21', '11']);
});

test('a question that is already up follows the camera as it comes and goes', async () => {
  const table = await twoDice();
  const { tower, player } = table;
  player.wait(3000);
  player.press();
  const says = [tower.guide.says];
  await table.wait(100);
  says.push(tower.guide.says);
  player.wait(3000);
  assert.equal(
    [...says, tower.guide.says].map((each) => each.includes('Throw')),
    [false, true, false],
  );
});

test('a roll that is taken back is asked for again at the same target, unless it is given up', async () => {
  const table = await watched(starToGo({ level: 2, sides: [1, 3], realDice: true }));
  const takeBack = () => [table.feeder.undo(), table.wait(1000)][1];
  table.player.turn(2);
  for (const faces of [[2], [2, 1], [5]]) {
    for (const face of faces) await table.roll(face);
    await takeBack();
  }
  await table.roll(6);
  await takeBack();
  await table.giveUp();
  await table.wait(3000);
  assert.equal([table.feed.held, table.feed.wants, table.feed.starts], [undefined, 0, true]);
  await table.roll(4);
  const shots = (await table.events()).filter(({ type }) => type === 'shot');
  assert.equal(
    shots.map(({ targetUnit }) => targetUnit),
    [2, 2, 2, 0],
  );
});

test('a die that followed a dialled one is not offered as the first after an undo', async () => {
  const table = await shots(2);
  table.player.press();
  await table.wait(200);
  table.player.turn(2);
  table.player.press();
  await table.roll(5);
  await table.wait(3000);
  table.feeder.undo();
  await table.wait(1000);
  assert.equal([table.feed.wants, table.feed.held, await table.rolls()], [1, undefined, ['35', 'undo']]);
});

test('a roll that a slam began can be given up, until it has had a die', async () => {
  const table = await shots(2);
  table.player.press();
  await table.wait(200);
  assert.ok(table.feed.canGiveUp);
  await table.giveUp();
  await table.wait(1000);
  assert.ok(table.feed.starts);
  await table.roll(1);
  assert.equal([table.feed.wants, table.feed.canGiveUp], [1, false]);
});

test('a roll that is put right so that it ends sooner leaves no dice over for the next', async () => {
  const table = await shots(2);
  await table.roll(1);
  await table.roll(2);
  await table.wait(3000);
  table.feeder.undo();
  await table.wait(300);
  assert.equal(facesIn(table.feed.held), [1, 2]);
  table.feeder.mend(0, 6);
  table.feeder.use();
  await table.wait(5000);
  assert.equal([table.feed.held, await table.rolls()], [undefined, ['12', 'undo', '6']]);
});

test('the dial, turned while several dice are wanted, is noticed until the next throw', async () => {
  const table = await twoDice();
  const dialling = [];
  for (const step of [() => table.player.press(), () => table.player.turn(1), () => table.roll(4)]) {
    await step();
    await table.wait(300);
    dialling.push(table.feed.dialling);
  }
  assert.equal(dialling, [false, true, false]);
});

test("a throw never fires the tower's own dice", async () => {
  const table = await watched(newTower(1));
  await table.roll(3);
  await table.wait(2000);
  assert.equal([table.feed.hitch, await table.rolls()], ['not-asked', []]);
});

test("the report judges the family's own dice, and their luck, from what the camera read", async () => {
  const table = await twoDice();
  for (let roll = 0; roll < 60; roll++) {
    await table.roll(6, 4 + (roll % 3));
    table.player.wait(4000);
  }
  const events = await table.events();
  const [{ real, counts, byCamera, verdict }] = judgeDice(events, splitIntoGames(events)).dice;
  assert.equal([real, counts, byCamera, verdict], [true, [0, 0, 0, 20, 20, 80], 120, 'uneven']);
  assert.match(String(diceSection(events, splitIntoGames(events)).body), '120 of them read by camera');
  const [luck] = luckOfRolls(events.filter(({ roll }) => roll)).values();
  assert.equal([luck.seen, Math.round(luck.expected), tellLuck(luck)], [660, 420, 'lucky']);
});
