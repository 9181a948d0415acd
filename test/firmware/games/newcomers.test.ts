// Plays as somebody does who has only the guide, at the places where a newcomer was once lost.
import * as assert from 'uvu/assert';
import { ORDERS } from '../../../core/games/barrage/rules.ts';
import { Result } from '../../../core/games/blitz/rules.ts';
import { tellResult } from '../../../firmware/modules/blitz/guide.ts';
import { BRIEFINGS } from '../../../firmware/modules/briefings.ts';
import { gameTower } from '../../support/games.ts';
import { suite } from '../../support/suite.ts';
import { Player, virtualTower } from '../../support/towers.ts';

const test = suite('a newcomer with only the guide');

/** Longer than any roll takes to show. */
const PATIENCE_MS = 8000;

function press(player) {
  player.wait(PATIENCE_MS);
  player.press();
  player.wait(PATIENCE_MS);
}

function pressUntil(player, pattern) {
  for (let presses = 0; presses < 40 && !pattern.test(player.tower.guide.says); presses++) press(player);
  assert.match(player.tower.guide.says, pattern);
}

function turnUntil(player, isThere) {
  for (let detents = 0; detents < 20 && !isThere(player.tower); detents++) player.turn(1);
  assert.ok(isThere(player.tower), `the dial ends at "${player.tower.words}"`);
}

/** Does just what the guide's last sentence says. */
function followDirections(player) {
  const [, click, twice, stop] = /(click the dial( twice)?, )?turn (?:it|the dial) to ([A-Z ]+), and press\.$/.exec(
    player.tower.guide.says,
  );
  for (const _ of [click, twice].filter(Boolean)) player.click();
  turnUntil(player, ({ words }) => words.includes(stop));
  press(player);
}

test('Barrage names the orders as the LEDs do, and says how to end the turn after every shot, wherever the bar is', () => {
  for (const clicks of [0, 1]) {
    const { tower, player } = gameTower('barrage');
    pressUntil(player, /Turn 1: orders/);
    for (const { label } of ORDERS) assert.match(tower.guide.says, label);
    pressUntil(player, /This shot/);
    if (clicks) player.click();
    for (let shot = 0; shot < 3; shot++) press(player);
    assert.match(tower.guide.says, 'Each tank has two shots a turn');
    followDirections(player);
    assert.match(tower.guide.says, 'Turn 2: orders');
  }
});

test('Tourna says that a melee needs touching and how to move instead, and leaves generals out of its damage', () => {
  const { tower, player } = gameTower('tourna');
  pressUntil(player, /only if the toys are touching/);
  assert.is(tower.guide.press, 'They are touching: attack');
  followDirections(player);
  assert.match(tower.guide.says, /(Star|Heart) 2 \(mounted/);
  pressUntil(player, /^\d+ damage: take/);
  assert.not.match(tower.guide.says, 'general');
});

test('Company opens on a shot, and a team that holds its fire is told to move', () => {
  const { tower, player } = gameTower('company');
  pressUntil(player, /^Star, step 4 of 8: covering fire\. Star 1/);
  player.click();
  followDirections(player);
  assert.match(tower.guide.says, 'have not fired: Star 1, Star 2, Star 3, Star 4');
});

test('Blitz says what to do with a counter after each result', () => {
  assert.match(tellResult(Result.Disrupted), /shaken\. .*turn its counter over/);
  assert.match(tellResult(Result.Double), /doubly disrupted, which means .*taken off/);
});

test('the list of games says where the tanks are, and there the ruler is given its length', () => {
  const player = new Player(virtualTower());
  turnUntil(player, ({ words }) => words === 'GAMES');
  player.press();
  assert.match(player.tower.guide.says, 'The tanks are not in this list: choose BACK, and turn to BATTLE 1.');
  turnUntil(player, ({ words }) => words.includes('BACK'));
  player.press();
  turnUntil(player, ({ words }) => words === 'BATTLE 1');
  press(player);
  assert.match(player.tower.guide.says, 'One ruler is 6 inches');
});

test("the tank game's briefing has every way to play, and the robots' has no war in it", () => {
  const { needs, more } = BRIEFINGS.tanks(false);
  assert.match(needs, 'One ruler is 6 inches');
  assert.match(Object.keys(more).join(), /Single shots,.*level 1,.*level 2,.*level 3,Against the tower,Missions/);
  assert.not.match(JSON.stringify(BRIEFINGS.tanks(true)), /tank|battle|sho+t|kill|wreck|knock/i);
});
