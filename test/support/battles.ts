// Scripted battles, for a tower on any board. They use only the controls and what the LEDs show.
import * as assert from 'uvu/assert';
import { EMBLEMS, Icon } from '../../firmware/art/icons.ts';
import { shows } from './towers.ts';

/** Longer than a guarded screen needs to be left alone. */
export const PAUSE_MS = 700;

/** Dials a side's tanks. Its end of the line is matched whole, because "5" is also part of "15". */
function dialTanks(player, level, side, tanks) {
  // At level 2 the emblems take turns, and the sign of fairness stands between the numbers.
  const inner = level === 2 ? [...'<=>'] : [' '];
  const outer = [EMBLEMS[side], ...(level === 2 ? [' '] : [])];
  const texts = inner.flatMap((middle) => outer.map((end) => (side ? middle + tanks + end : end + tanks + middle)));
  const isDialled = () => texts.some((text) => shows(player.tower.frame, text));
  const before = player.gestures;
  for (let detents = 0; detents < 40 && !isDialled(); detents++) player.turn(1);
  player.gestures = Math.min(player.gestures, before + 1);
  assert.ok(isDialled(), `the LEDs should offer ${tanks} tanks`);
}

/**
 * From anywhere that has the menu, to the first roll for who starts. Below level 3, `sides` are two numbers.
 * At level 3 each is `[army, ...types]`, as the LEDs spell them or start to. `opponent` and `help` are LED words too.
 */
export function setUpBattle(player, { level, sides, realDice = false, title = 'BATTLE', opponent, help }) {
  const more = opponent || help;
  if (realDice) player.menu('MY DICE', 'YES');
  player.menu(`${title} ${level}`);
  if (['GO ON', 'SAME'].some((offer) => shows(player.tower.frame, offer))) player.pick('NEW');
  sides.forEach((side, at) => {
    const [army, ...types] = level === 3 ? side : [];
    if (army) player.pick(army);
    dialTanks(player, level, at, (army ? types.length : side) * (level > 1 ? 5 : 1));
    if (at && !more) player.press();
    else player.click();
    for (const type of types) player.pick(type);
  });
  if (level === 3) {
    player.wait(PAUSE_MS);
    player[more ? 'click' : 'press']();
  }
  for (let unit = 0; more && level === 2 && unit < sides[0] + sides[1]; unit++) player.click();
  if (opponent) player.dialTo(opponent);
  if (help) {
    player.click();
    player.pick(help);
    player.wait(PAUSE_MS);
  }
  if (more) player.press();
  player.wait(PAUSE_MS);
}

/** Against the tower at level 1, on a tower that has had no battle. `badge` counts from 1, and `row` from 0. */
export function startMission(player, badge, row = 0) {
  player.menu('MISSION');
  for (const detents of [badge, row]) {
    player.turn(detents);
    player.press();
  }
  player.wait(PAUSE_MS);
}

/** As `playBattle`, but it says yes to the mission's question. */
export function playMission(player, mostPresses = 300) {
  for (let presses = 0; presses < mostPresses && winnerShown(player.tower) < 0; presses++) {
    if (shows(player.tower.frame, `?${Icon.No}`)) player.turn(1);
    player.press();
    player.wait(PAUSE_MS);
  }
  return winnerShown(player.tower);
}

/** The side that the LEDs celebrate, or -1. */
export function winnerShown({ frame }) {
  return [Icon.Star, Icon.Heart].findIndex((emblem) => shows(frame, `${emblem} WIN`));
}

/**
 * Plays with the tower's dice by pressing after each pause, which takes the first unit and target on offer and skips
 * the animations. Gives the winner, or -1 if `mostPresses` were not enough.
 */
export function playBattle(player, mostPresses = 2000) {
  for (let presses = 0; presses < mostPresses && winnerShown(player.tower) < 0; presses++) {
    player.press();
    player.wait(PAUSE_MS);
  }
  return winnerShown(player.tower);
}
