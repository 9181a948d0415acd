import * as assert from 'uvu/assert';
import { createRandom } from '../../../core/random.ts';
import { isGame } from '../../../core/registry.ts';
import { MODULES } from '../../../firmware/modules/index.ts';
import { diceOf } from '../../../host/logs/fairness.ts';
import { keptEvents, splitIntoGames } from '../../../host/logs/games.ts';
import { gameTower } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { watched } from '../../support/watched-tower.ts';

const test = suite('thrown dice in every game');

const DICE = 30;
const ASKS = /of your own(,| with)/;
const ASKS_FOR_OTHER = /with (?!6 )\d+ sides/;

/** Plays on until some dice have been thrown. `afterThrow` comes after each handful that the tower takes. */
async function walk(name, afterThrow = () => {}) {
  const table = await watched(gameTower(name, { realDice: true }));
  const { tower, player } = table;
  if (name === 'tanks') player.menu('BATTLE 2');
  const random = createRandom(3);
  const thrown = [];
  for (let steps = 0; steps < 400 && thrown.length < DICE; steps++) {
    // A game that has shown no d6 yet may keep them down another road.
    if (steps > 20 && !thrown.length) {
      player.wait(5000);
      player.turn(random.face(5) - 3);
    }
    await table.wait(1000);
    const { wants, starts } = table.feed;
    if (!wants && !starts) {
      if (ASKS.test(tower.guide.says)) assert.match(tower.guide.says, ASKS_FOR_OTHER);
      player.press();
      continue;
    }
    const faces = Array.from({ length: Math.min(3, wants || 1) }, () => random.face(6));
    await table.roll(...faces);
    while (table.feed.held && !table.feed.hitch) await table.wait(20);
    if (table.feed.held) assert.match(tower.guide.says, ASKS_FOR_OTHER);
    else {
      thrown.push(...faces);
      await afterThrow(table);
    }
  }
  return { thrown, events: await table.events() };
}

async function takeBackAndUse(table) {
  table.feeder.undo();
  await table.wait(1000);
  while (ASKS_FOR_OTHER.test(table.tower.guide.says)) {
    table.player.press();
    await table.wait(200);
  }
  assert.ok(table.feed.hitch === 'taken-back' && table.feed.wants, table.tower.guide.says);
  table.feeder.use();
  while (table.feed.held) await table.wait(20);
  await table.wait(250);
}

/** The experiment always rolls the tower's dice. */
for (const { name } of MODULES.filter(({ id, name }) => isGame(id) && name !== 'experiment')) {
  test(`${name} takes every d6 from the tray, logs its face, and plays the same if each is undone and used again`, async () => {
    const { thrown, events } = await walk(name);
    const rolls = events.filter(({ realDice }) => realDice);
    assert.ok(rolls.length > 1, 'the walk reaches some rolls');
    const sixes = rolls.map((roll) => [roll, diceOf(roll).filter(({ sides }) => sides === 6)]);
    for (const [roll, dice] of sixes) assert.is(!!roll.camera, dice.length > 0);
    const logged = sixes.flatMap(([, dice]) => dice.map(({ face }) => face));
    assert.is(logged.length > 0, name !== 'pyramid', 'only Pyramid has no d6');
    assert.equal(logged, thrown.slice(0, logged.length));

    const standing = (all) =>
      splitIntoGames(all)
        .flatMap(keptEvents)
        .flatMap(({ roll, raw }) => (roll ? raw : []));
    assert.equal(standing((await walk(name, takeBackAndUse)).events), standing(events));
  });
}
