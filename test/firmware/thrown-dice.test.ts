import * as assert from 'uvu/assert';
import { Setting } from '../../core/settings.ts';
import { suite } from '../support/suite.ts';
import { eventsOf, newTower, withClient } from '../support/towers.ts';

const test = suite('dice that a camera has read');

function realTower(level) {
  const { tower, player } = newTower(1);
  tower.shell.set(Setting.RealDice, 1);
  tower.shell.set(Setting.Level, level);
  tower.shell.home();
  player.wait(200);
  /** Offers faces, or none to begin a roll, as the companion does. */
  async function offer(faces, gestures) {
    const answer = await withClient(tower, async (client) =>
      client.tray(gestures ?? (await client.tray()).gestures, faces),
    );
    player.wait(200);
    return answer;
  }
  return { tower, player, offer, ask: () => withClient(tower, (client) => client.tray()) };
}

const lastEvent = async (tower) => (await eventsOf(tower)).at(-1);

test('begin a shot, give each die, and are logged as read by camera', async () => {
  const { tower, offer, ask } = realTower(2);
  assert.ok((await ask()).starts);
  assert.ok((await offer([])).taken);
  assert.is((await ask()).wants, 1);
  await offer([2]);
  await offer([3]);
  const { faces, outcome, realDice, camera } = await lastEvent(tower);
  assert.equal({ faces, outcome, realDice, camera }, { faces: [2, 3], outcome: 'kill', realDice: true, camera: true });
});

test('count once when the request is repeated, and not at all after somebody has dialled', async () => {
  const { tower, player, offer, ask } = realTower(2);
  await offer([]);
  const { gestures } = await ask();
  await offer([1], gestures);
  assert.ok((await offer([1], gestures)).taken);
  const second = await ask();
  assert.is(second.wants, 1);
  player.turn(4);
  assert.not.ok((await offer([1], second.gestures)).taken);
  player.fire();
  assert.equal((await lastEvent(tower)).faces, [1, 5]);
});

test('are refused when there are too many, when a face is impossible, and for a d10', async () => {
  const d6 = realTower(1);
  await d6.offer([]);
  assert.not.ok((await d6.offer([1, 2])).taken);
  assert.is(await d6.offer([7]), undefined);
  assert.is((await d6.ask()).wants, 1);

  const d10 = realTower(3);
  await d10.offer([]);
  assert.not.ok((await d10.offer([1])).taken);
});

test("never fire the tower's own dice", async () => {
  const { tower } = newTower(1);
  await withClient(tower, async (client) => {
    const { gestures, starts } = await client.tray();
    assert.not.ok(starts);
    assert.not.ok((await client.tray(gestures, [])).taken);
  });
});
