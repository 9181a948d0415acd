// The six games on real Espruino.

import * as assert from 'uvu/assert';
import { Key } from '../../core/registry.ts';
import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { dial, FIRST_ROLLS, GAME_SCRIPTS, go, openGame, sees, take } from '../support/game-scripts.ts';
import { tierSuite } from '../support/suite.ts';
import { eventsOf, Player, virtualTower, withClient } from '../support/towers.ts';

const SEED = 4;
/** How often the tumbling die changes, in the board's own time. */
const TUMBLE_MS = 100;

async function playedOn(tower, name, script) {
  const player = new Player(tower);
  await withClient(tower, (client) => client.seed(SEED));
  openGame(player, name);
  script(player);
  assert.is(await withClient(tower, (client) => client.note(Key.Error)), '');
  return (await eventsOf(tower)).filter(({ game }) => game === name);
}

const bytesOf = (events) => events.map(({ raw }) => raw);

/** The built-in line-ups, and a few rolls by their named units. */
function fromLineUps(player) {
  take(player);
  dial(player, 2);
  take(player);
  for (let press = 0; press < 7; press++) go(player, 5000);
}

const onRp2040 = tierSuite('rp2040', 'the games on the emulated RP2040');

for (const [name, script] of Object.entries(GAME_SCRIPTS)) {
  onRp2040(`a game of ${name} gives the same events as on the virtual board`, async () => {
    const expected = await playedOn(virtualTower(), name, script);
    assert.ok(expected.length >= 3);
    assert.equal(bytesOf(await playedOn(await EmulatedTower.flashed('rp2040'), name, script)), bytesOf(expected));
  });
}

for (const name of ['tourna', 'company']) {
  onRp2040(`${name}'s built-in line-ups give the same events as on the virtual board`, async () => {
    const expected = await playedOn(virtualTower(), name, fromLineUps);
    assert.ok(expected.some(({ targetName }) => targetName));
    assert.equal(bytesOf(await playedOn(await EmulatedTower.flashed('rp2040'), name, fromLineUps)), bytesOf(expected));
  });
}

onRp2040('the die keeps tumbling while the largest pool is rolled', async () => {
  const tower = await EmulatedTower.flashed('rp2040');
  const player = new Player(tower);
  openGame(player, 'tourna');
  dial(player, 1);
  player.turn(-10);
  const shownAt = [];
  tower.onFrame = () => shownAt.push(tower.ms);
  player.press();
  for (let waits = 0; waits < 100 && !sees(player, '3+'); waits++) player.wait(50);
  const gaps = shownAt.slice(1).map((ms, frame) => ms - shownAt[frame]);
  assert.ok(gaps.length > 2 && Math.max(...gaps) < 2 * TUMBLE_MS, gaps.join());
  assert.is((await eventsOf(tower))[0].count, 100);
});

const onPico = tierSuite('espruino-pico', 'the games on the emulated Espruino Pico');
/** One tower for all six, because its emulator is slow to start. */
let pico;
onPico.after(() => pico?.close());

for (const [name, script] of Object.entries(FIRST_ROLLS)) {
  onPico(`${name} starts, and its first roll is the virtual board's`, async () => {
    pico ??= await EmulatedTower.flashed('espruino-pico');
    const expected = await playedOn(virtualTower(), name, script);
    assert.ok(expected.some(({ faces }) => faces));
    assert.equal(bytesOf(await playedOn(pico, name, script)), bytesOf(expected));
  });
}
