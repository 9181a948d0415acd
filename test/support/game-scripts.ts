// Each game played through the controls, on any board. A script takes a Player at a tower that has just opened
// that game for the first time. It reads only the LEDs, and waits out each animation, so that the same seed gives the
// same events everywhere.
import { shows } from './towers.ts';

/** Longer than any roll's animation, and the announcement and the pause that may follow it. */
const ROLL_MS = 6000;
/** Longer than the pause that guards a press. */
const PAUSE_MS = 800;
const MOST_PRESSES = 300;

export const sees = (player, text) => shows(player.tower.frame, text);

export function openGame(player, name) {
  if (name === 'tanks') player.menu('SHOOT');
  else if (name === 'own') player.menu('MY GAME');
  else player.menu('GAMES', name.toUpperCase());
  player.wait(PAUSE_MS);
}

/** Presses, and watches until the tower is ready for the next press. */
export function go(player, ms = ROLL_MS) {
  player.press();
  player.wait(ms);
}

/** For a press that starts no animation. */
export const take = (player) => go(player, PAUSE_MS);

export function dial(player, detents, then = take) {
  player.turn(detents);
  then(player);
}

/** `text` may be a list, of which any will do. */
export function pressUntil(player, text, press = go) {
  for (let presses = 0; ![text].flat().some((each) => sees(player, each)); presses++) {
    if (presses === MOST_PRESSES) throw new Error(`The LEDs never showed ${JSON.stringify(text)}.`);
    press(player);
  }
}

/** From the game's first screen to its first turn, with the sample armies. */
export function startTourna(player) {
  for (let press = 0; press < 3; press++) take(player);
  while (sees(player, 'ROLL OFF')) go(player);
}

export function startCompany(player) {
  take(player);
  take(player);
}

/** In barrage's first phase. */
export const plotFire = (player, side) => dial(player, 1 + side, (hands) => go(hands, 2000));

/** From barrage's third phase, with the bar on the shooter, to the next turn's first. */
export function endBarrageTurn(player) {
  player.dialTo('END TURN');
  go(player, 2000);
  take(player);
}

/** In pyramid, from the first screen: one player, two, or 3 for one against the tower. */
export function startPyramid(player, players, row, hard = 0) {
  player.turn(players - 3);
  player.click();
  dial(player, row - 4);
  dial(player, hard, go);
}

export const GAME_SCRIPTS = {
  /** The sample armies: a move, a turn cut short, and then attacks to the end. */
  tourna(player) {
    startTourna(player);
    player.click();
    dial(player, -1, go);
    player.click();
    player.click();
    dial(player, -1, go);
    pressUntil(player, 'WINS');
  },

  /**
   * Three turns with the source's four vehicles: a mortar mission that is adjusted with a spotter, a smoke mission, and
   * direct fire at armor and at troops.
   */
  barrage(player) {
    function shoot(shooter, target) {
      player.dialTo(shooter);
      player.click();
      player.dialTo(target);
      go(player, 3500);
      player.click();
    }
    function land() {
      go(player, 3500);
      go(player, 2500);
      go(player, 2500);
    }
    go(player, 2000);
    take(player);
    plotFire(player, 0);
    plotFire(player, 1);
    go(player, 2500);
    go(player, 3500);
    player.doubleClick();
    go(player, 3500);
    endBarrageTurn(player);

    go(player, 2000);
    land();
    dial(player, -1, go);
    dial(player, 3, go);
    take(player);
    go(player, 2000);
    shoot('STUART', 'K.TIGER');
    shoot('SHERMAN', 'COVER');
    endBarrageTurn(player);

    go(player, 2000);
    land();
    dial(player, 2, go);
    shoot('TROOPS', 'OPEN');
    endBarrageTurn(player);
  },

  /** A plain attack, the same again, and two attackers into woods. */
  blitz(player) {
    go(player);
    go(player);
    player.turn(4);
    for (let click = 0; click < 3; click++) player.click();
    dial(player, -1);
    player.turn(-14);
    for (let click = 0; click < 3; click++) player.click();
    dial(player, 1, go);
  },

  /** The sample teams. The first shot is at cover; after that it takes whatever is offered, to the end. */
  company(player) {
    startCompany(player);
    player.click();
    player.click();
    dial(player, 1, go);
    pressUntil(player, ['WINS', 'DRAW']);
  },

  /** The harder game against the tower on a row of four, always guessing the first thing on the dial. */
  pyramid(player) {
    startPyramid(player, 3, 4, 1);
    pressUntil(player, 'WINS', (hands) => {
      hands.turn(1);
      if (!sees(hands, 'WINS')) go(hands, 2900);
    });
  },

  /** Two d6, the same again, and the largest handful. */
  dice(player) {
    go(player);
    go(player);
    player.turn(-2);
    player.click();
    dial(player, -3, go);
  },
};

/** From each game's first screen, the shortest way to a roll. */
export const FIRST_ROLLS = {
  tourna: startTourna,
  barrage(player) {
    for (let press = 0; press < 4; press++) go(player, 2500);
  },
  blitz: go,
  company(player) {
    startCompany(player);
    go(player);
    take(player);
  },
  pyramid: (player) => go(player, 4000),
  dice: (player) => go(player, 2000),
};
