// What the games beside tanks promise alike.

import * as assert from 'uvu/assert';
import { play } from '../../../core/dice.ts';
import { RollField } from '../../../core/events.ts';
import { GAMES } from '../../../core/games/index.ts';
import { LAYOUTS } from '../../../core/layouts.ts';
import { keyOfTenant } from '../../../core/pockets.ts';
import { createRandom } from '../../../core/random.ts';
import { isGame, Key, ModuleId } from '../../../core/registry.ts';
import { MODULES } from '../../../firmware/modules/index.ts';
import { planInstallation } from '../../../host/flash/firmware.ts';
import { rawOf, tellEvent } from '../../../host/logs/describe.ts';
import { builtFirmware } from '../../support/built.ts';
import { FIRST_ROLLS, GAME_SCRIPTS, go, openGame } from '../../support/game-scripts.ts';
import { choose, gameTower } from '../../support/games.ts';
import { replay } from '../../support/replay.ts';
import { suite } from '../../support/suite.ts';
import { eventsOf, matchOn } from '../../support/towers.ts';

const test = suite('every game');

const NONSENSE = /undefined|NaN|null/;
const ENDINGS = { tourna: /wins$/, company: /(wins|draw)$/, pyramid: /wins$/, barrage: /^Turn 4$/ };

const unmarked = (words) => words.replace('earlier ', '');

/** As the tower would resume it from its flash. */
function storedState(tower, game) {
  tower.powerOn();
  return matchOn(tower, game).state;
}

function assertSoundLog(game, events) {
  for (const logged of events) {
    assert.not.match(tellEvent(logged), NONSENSE);
    if (!logged.faces) continue;
    const { event } = rawOf(logged);
    const faces = [...logged.faces];
    assert.is(play(game.ruleOf(event), () => faces.shift()) & 255, event[RollField.Outcome]);
    assert.equal(faces, []);
  }
}

for (const [name, script] of Object.entries(GAME_SCRIPTS)) {
  const game = GAMES.find((each) => each.name === name);

  test(`${name} is played through, and its log replays to the tower's own state`, async () => {
    const { tower, player } = gameTower(name);
    script(player);
    const events = await eventsOf(tower);
    const state = replay(game, events);
    assertSoundLog(game, events);
    assert.equal(storedState(tower, game), state);
    if (!ENDINGS[name]) return;
    assert.match(game.standing(state).words, ENDINGS[name]);
    assert.equal(
      events.filter(({ starts }) => starts),
      [events[0]],
    );
  });

  test(`${name} gives an undone roll the same dice again, even across a power cut`, async () => {
    const { tower, player } = gameTower(name);
    FIRST_ROLLS[name](player);
    player.menu('UNDO');
    tower.powerOn();
    player.wait(1000);
    go(player);
    const [first, undo, second] = (await eventsOf(tower)).slice(-3);
    assert.ok(first.faces);
    assert.equal([undo.type, second.raw], ['undo', first.raw]);
  });

  test(`${name} wakes where it was after a power cut, and after another game`, () => {
    const { tower, player } = gameTower(name);
    FIRST_ROLLS[name](player);
    const { words } = tower;
    tower.powerOn();
    assert.is(unmarked(tower.words), words);
    openGame(player, 'tanks');
    openGame(player, name);
    assert.is(unmarked(tower.words), words);
  });
}

const winning = (name) => (player) => GAME_SCRIPTS[name](player);
/** How each game comes to a result that it keeps. */
const RESULTS = { ...FIRST_ROLLS, tourna: winning('tourna'), company: winning('company'), pyramid: winning('pyramid') };

for (const [name, reach] of Object.entries(RESULTS)) {
  test(`${name} marks an old result, and makes no sound for it`, () => {
    const { tower, player } = gameTower(name);
    reach(player);
    assert.not.match(tower.words, /earlier/);
    const tones = [];
    tower.onTone = (hertz) => hertz && tones.push(hertz);
    tower.powerOn();
    player.wait(3000);
    assert.match(tower.words, /earlier/);
    assert.equal(tones, []);
  });
}

/** Each set-up's first answers, as detents from where each question starts. */
const SET_UPS = { tourna: [0, 1, 1, 1, 3, 2], company: [0, 1, 1, 6, 1, 1], pyramid: [-1, -2], experiment: [3, -1, -1] };

for (const [name, answers] of Object.entries(SET_UPS)) {
  test(`${name}'s set-up keeps its answers through the menu and a power cut, and goes back a step at a time`, () => {
    const { tower, player } = gameTower(name);
    const answered = answers.map((detents) => {
      player.turn(detents);
      const { words } = tower;
      player.click();
      return words;
    });
    const { words } = tower;
    player.hold();
    player.wait(30000);
    assert.is(tower.words, words);
    tower.powerOn();
    assert.is(tower.words, words);
    for (const earlier of answered.reverse()) {
      choose(player, /BACK/);
      assert.is(tower.words, earlier);
    }
  });
}

// These need no script, so a new game gets them unasked.
for (const { name } of MODULES.filter(({ id }) => id !== ModuleId.Tanks && isGame(id))) {
  const game = GAMES.find((each) => each.name === name);

  test(`mashing the button never undoes a step of ${name}, or restarts a game under way`, async () => {
    const random = createRandom(7);
    const { tower, player } = gameTower(name);
    for (let press = 0; press < 500; press++) {
      player.press();
      player.wait(random.face(4) > 1 ? random.face(150) : random.face(2500));
    }
    const events = await eventsOf(tower);
    assert.ok(events.length > 2);
    assert.not(events.some(({ type }) => type === 'undo'));
    for (const [at, { starts }] of events.entries())
      if (starts && at) assert.ok(game.standing(replay(game, events.slice(0, at))).over);
  });

  test(`whatever the hands do in ${name}, the screen and the log make sense`, async () => {
    for (const seed of [1, 2, 3]) {
      const random = createRandom(seed);
      const { tower, player } = gameTower(name, { seed, realDice: seed === 3 });
      for (let gesture = 0; gesture < 700; gesture++) {
        const choice = random.face(20);
        if (choice <= 9) go(player, choice * 150);
        else if (choice <= 15) player.turn(random.face(7) - 4);
        else if (choice <= 19) player.click();
        else if (random.face(3) === 1) tower.powerOn();
        assert.not.match(tower.words, NONSENSE);
      }
      const events = await eventsOf(tower);
      assert.ok(events.length > 10);
      assertSoundLog(game, events);
    }
  });
}

test('each game has a key of its own that the journal can hold', () => {
  const keys = GAMES.map(({ key }) => key);
  assert.equal(
    [...new Set(keys)].filter((key) => keyOfTenant(key) >= Key.Duel && keyOfTenant(key) < Key.Count),
    keys,
  );
});

test('each module beside tanks is at most 10 KB, and both boards have room for them all', () => {
  const firmware = builtFirmware();
  assert.equal(
    firmware.modules.slice(1).flatMap(({ name, code }) => (code.length > 10 * 1024 ? name : [])),
    [],
  );
  for (const layout of LAYOUTS) assert.equal(planInstallation(firmware, layout).leftOut, []);
});
