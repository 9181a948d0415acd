import * as assert from 'uvu/assert';
import { DIAL_HINT, HOLD_HINT, PRESS_HINT } from '../../firmware/art/shell.baked.ts';
import { suite } from '../support/suite.ts';
import { eventsOf, newTower, showsImage } from '../support/towers.ts';

const test = suite('the lamp and the hint');

/** Which hint is up, at each half second. */
function hintsDuring(player, seconds) {
  const isUp = (pictures) => pictures.some((picture) => showsImage(player.tower.frame, picture));
  return Array.from({ length: seconds * 2 }, () => {
    player.wait(500);
    return isUp(PRESS_HINT) ? 'b' : isUp(DIAL_HINT) ? 'd' : isUp(HOLD_HINT) ? 'h' : '.';
  }).join('');
}

test('the lamp is full where a press rolls, low where it does something else, and dark where it does nothing', () => {
  const { tower, player } = newTower();
  assert.is(tower.lamp, 1);
  player.hold();
  assert.is(tower.lamp, 0.25);
  tower.shell.show({});
  player.wait(20);
  assert.is(tower.lamp, 0);
});

test('with real dice a press rolls nothing, so the lamp is low', () => {
  const { tower, player } = newTower();
  player.menu('MY DICE', 'YES');
  assert.is(tower.lamp, 0.25);
});

test("a dimmed tower's lamp still glows", () => {
  const { tower, player } = newTower();
  player.wait(61000);
  assert.ok(tower.lamp > 0 && tower.lamp < 0.25);
});

test('after eight seconds alone at single shots it shows the hold for the menu and then the button, until it dims', () => {
  const { player } = newTower();
  assert.match(hintsDuring(player, 80), /^\.{14,15}(h{4}b{4}\.{8}){6}h{4}b{4}\.+$/);
});

test('where there is a choice, it shows the dial and the button in turn', () => {
  const { player } = newTower();
  player.menu('BATTLE 1');
  assert.match(hintsDuring(player, 20), /^\.+d{4}b{4}\.{8}d{4}b{4}\.*$/);
});

test('a gesture during the hint takes it away, and does its usual job', async () => {
  const { tower, player } = newTower();
  assert.match(hintsDuring(player, 10), /b$/);
  player.press();
  assert.not.match(hintsDuring(player, 7), /b/);
  assert.is((await eventsOf(tower)).length, 1);
});
