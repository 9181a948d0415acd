// What every animation's frames cost, and the longest that the tower is ever deaf, on the emulated RP2040.
import { ModuleId } from '../../core/registry.ts';
import { BRIGHTNESS_STEPS, Setting } from '../../core/settings.ts';
import { FRAME_MS } from '../../firmware/board.ts';
import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { setUpBattle } from '../support/battles.ts';
import { putInGame } from '../support/endurance.ts';
import { dial, FIRST_ROLLS, go, openGame, take } from '../support/game-scripts.ts';
import { Player, withClient } from '../support/towers.ts';
import { bareBoard } from './fixtures.ts';
import { busySpells, CALLBACK_PROBE, callbacksDuring, median, ms, percentile } from './measure.ts';

/** It leaves the screen at its brightest, where the power budget has the most to do. */
function fireAt(level) {
  return async (player) => {
    await putInGame(player.tower, ModuleId.Tanks, {
      [Setting.Level]: level,
      [Setting.Brightness]: BRIGHTNESS_STEPS - 1,
    });
    for (let shot = 0; shot < 3; shot++) player.fire();
  };
}

const playing =
  (name, more = () => {}) =>
  (player) => {
    openGame(player, name);
    FIRST_ROLLS[name](player);
    more(player);
  };

/** Between them these show every view that has a `move`, and a line that scrolls. */
const TOURS = {
  'level 3 shots': fireAt(3),
  'level 2 shots': fireAt(2),
  'a battle'(player) {
    setUpBattle(player, {
      level: 3,
      sides: [
        ['GERMAN', 'TIGER'],
        ['SOVIET', 'JS-2'],
      ],
    });
    player.wait(1500);
    go(player, 4000);
    player.menu('GIVE UP', 'DOES');
    player.wait(1500);
  },
  "level 1's goes"(player) {
    setUpBattle(player, { level: 1, sides: [5, 5] });
    go(player, 20000);
    player.fire();
    player.wait(5000);
  },
  tourna: playing('tourna', (player) => {
    go(player);
    player.menu('NEW', 'YES', 'NEW');
    // Three armies, whose totals are on a line that scrolls: one unit, and two copies of it.
    for (const detents of [1, 0, 0, 0, 0, 0, 0]) dial(player, detents);
    player.wait(2000);
  }),
  barrage: playing('barrage'),
  blitz: playing('blitz'),
  company: playing('company'),
  pyramid: playing('pyramid', (player) => {
    dial(player, 1, () => player.wait(1500));
  }),
  dice: playing('dice', (player) => {
    // Twenty d100 make the longest line.
    player.turn(-2);
    player.click();
    dial(player, -3, go);
  }),
  experiment(player) {
    openGame(player, 'experiment');
    dial(player, 1);
    dial(player, -1);
    go(player, 7000);
  },
  'the self-test'(player) {
    player.menu('TEST');
    go(player, 5000);
    player.turn(4);
    take(player);
    player.click();
    player.wait(1100);
    take(player);
  },
};

/** What Espruino takes to wake, start a callback and go back to sleep, which the probe's pin cannot show. */
async function startUpMs() {
  const tower = await bareBoard('setInterval(function(){},20)');
  tower.unplug();
  tower.run(100);
  return median(busySpells(tower, () => tower.run(400)).map((spell) => spell.ms));
}

export async function frameRows() {
  const startUp = await startUpMs();
  const tower = await EmulatedTower.flashed('rp2040', { files: [CALLBACK_PROBE] });
  const player = new Player(tower);
  const all = [];
  await withClient(tower, (client) => client.seed(4));
  for (const [tour, play] of Object.entries(TOURS)) {
    const callbacks = await callbacksDuring(tower, () => play(player));
    if (!callbacks.some(({ animates }) => animates)) throw new Error(`Nothing moved in ${tour}.`);
    all.push(...callbacks.map((callback) => ({ tour, ...callback, ms: callback.ms + startUp })));
  }
  const longestOf = (some) => some.reduce((a, b) => (b.ms > a.ms ? b : a));
  const tell = (some, middle) => `${middle}, longest ${ms(longestOf(some).ms)} in ${longestOf(some).tour}`;
  const frames = all.filter(({ animates }) => animates);
  const others = all.filter(({ animates }) => !animates);
  const timesOf = (some) => some.map((callback) => callback.ms);
  return [
    {
      what: `Every animation, ${frames.length} frames`,
      measured: tell(frames, `median ${ms(median(timesOf(frames)))}`),
      floor: `${ms(startUp)} of each is its start-up`,
      budget: '≤ 6 ms',
      met: longestOf(frames).ms <= 6,
    },
    {
      what: `The other ${others.length} timer callbacks`,
      measured: tell(others, `95th percentile ${ms(percentile(timesOf(others), 0.95))}`),
      budget: '≤ 6 ms',
      met: longestOf(others).ms <= 6,
    },
    {
      what: 'Callbacks that would hold a press past a frame',
      measured: `${all.filter((callback) => callback.ms > FRAME_MS).length} of ${all.length}`,
      budget: `none over ${FRAME_MS} ms`,
      met: longestOf(all).ms <= FRAME_MS,
    },
  ];
}
