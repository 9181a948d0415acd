import * as assert from 'uvu/assert';
import { createRandom } from '../../core/random.ts';
import { ModuleId } from '../../core/registry.ts';
import { Setting } from '../../core/settings.ts';
import { playBattle } from '../support/battles.ts';
import { suite } from '../support/suite.ts';
import { anyGesture, newTower, Player, virtualTower } from '../support/towers.ts';
import { dial, newBattle, starToGo, TIGERS_AND_T34S } from '../support/virtual-battles.ts';

const test = suite("the tank game's and the menu's guides");

/** What the shell says of a view that has no guide, and the marks of a sentence gone wrong. */
const UNEXPLAINED = /^$|Watch the screen|Choose with the dial|undefined|NaN|\[object/;

/** Gives a set that gathers the words of every frame which has no sentence. */
function unexplainedOn(tower, found = new Set()) {
  tower.onFrame = () => {
    const inTanks = tower.shell.settings[Setting.Game] === ModuleId.Tanks;
    if (inTanks && UNEXPLAINED.test(tower.guide.says)) found.add(`${tower.words}: ${tower.guide.says}`);
  };
  return found;
}

test('every view of a whole battle, at each level, has a sentence', () => {
  for (const battle of [{ level: 1, sides: [2, 2] }, { level: 2, sides: [2, 1] }, TIGERS_AND_T34S]) {
    const { tower, player } = newBattle(battle);
    const unexplained = unexplainedOn(tower);
    assert.ok(playBattle(player) >= 0);
    assert.equal([...unexplained], []);
  }
});

test('wherever random hands go there is a sentence, and the press has a label exactly when the lamp is lit', () => {
  const faults = new Set();
  for (let seed = 1; seed <= 24; seed++) {
    const tower = virtualTower(seed);
    const player = new Player(tower, 0);
    const random = createRandom(seed);
    for (const [bit, setting] of [Setting.RealDice, Setting.Practice, Setting.ShowOdds].entries())
      tower.shell.set(setting, (seed >> bit) & 1);
    unexplainedOn(tower, faults);
    for (let gesture = 0; gesture < 200 && tower.shell.settings[Setting.Game] === ModuleId.Tanks; gesture++) {
      if (!tower.lamp !== !tower.guide.press) faults.add(`${tower.words}: the lamp is at ${tower.lamp}`);
      anyGesture(player, random);
    }
  }
  assert.equal([...faults], []);
});

test('it tells a result only once the LEDs show it', () => {
  const { tower, player } = newTower();
  const told = new Set();
  for (let shot = 0; shot < 200 && told.size < 3; shot++) {
    player.press();
    for (let ms = 0; ms < 2400; ms += 20) {
      const result = /(Miss|Bounce|Kill)!/.exec(tower.guide.says)?.[1];
      assert.is(result?.toUpperCase(), /MISS|BOUNCE|KILL/.exec(tower.words)?.[0]);
      if (result) told.add(result);
      player.wait(20);
    }
  }
  assert.is(told.size, 3);
});

test('in practice it asks the question, and nothing before gives the answer away', () => {
  const { tower, player } = newTower();
  player.menu('PRACTICE', 'YES');
  const told = new Set();
  tower.onFrame = () => told.add(tower.guide.says);
  for (let shot = 0; shot < 20 && !tower.words.includes('=?'); shot++) player.fire();
  assert.is(tower.guide.says, 'A hit! What is Punch 15 minus Armor 6? The dial is at 0.');
  assert.not.match([...told].join(), /(is|needs) 9/);
});

test('after a power cut it says where the battle stands, and the true next step', () => {
  const { tower, player } = starToGo(TIGERS_AND_T34S);
  player.press();
  dial(player, 1, 1);
  tower.powerOn();
  player.wait(1000);
  assert.match(tower.guide.says, /^Earlier: Kill!.* has 4 shots left.* Star has 10 tanks left, and Heart 9\.$/);
  assert.is(tower.guide.press, 'Fire');
});

test('a kill leaves a wreck at levels 2 and 3', () => {
  for (const battle of [{ level: 2, sides: [1, 1] }, TIGERS_AND_T34S]) {
    const { tower, player } = starToGo(battle);
    if (battle.level === 3) player.press();
    dial(player, 1, 1);
    assert.match(tower.guide.says, /knocks out one tank of Heart's unit 1.* leave it there as a wreck/);
  }
});
