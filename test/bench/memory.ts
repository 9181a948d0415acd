// Espruino's variables in use after a garbage collection, with the largest chart loaded.

import { LAYOUTS } from '../../core/layouts.ts';
import { createRandom } from '../../core/random.ts';
import { isGame, ModuleId } from '../../core/registry.ts';
import { Setting } from '../../core/settings.ts';
import { MODULES } from '../../firmware/modules/index.ts';
import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { PAUSE_MS, setUpBattle } from '../support/battles.ts';
import { mash, putInGame } from '../support/endurance.ts';
import { loadChart } from '../support/histories.ts';
import { LARGEST_GAME, pressOn, setUpOwnBattle } from '../support/own-towers.ts';
import { Player, virtualTower } from '../support/towers.ts';
import { LARGEST_CHART } from './fixtures.ts';
import { largestArmiesRow } from './largest-armies.ts';
import { memoryProbe, variablesInUse } from './measure.ts';

const BUDGET = 3900;
/** Enough for the largest attack to be thrown, and for its first scene to show. */
const ATTACK_SAMPLES = 70;
/** The peak, when the 200 faces become an event, lasts only two callbacks. */
const SAMPLE_MS = 2;
const THINKING_MS = 1350;
/** Thinking holds the same variables throughout, so it needs fewer looks. */
const LOOK_MS = 150;

/** Every game is set up on a virtual tower, which is quick, and the emulated one carries on from its flash. */
async function preparedFlash(layout) {
  const tower = virtualTower(3, { layout });
  await loadChart(tower, LARGEST_CHART);
  const player = new Player(tower, 0);
  const side = (army) => [army, ...Array.from({ length: 8 }, (_, unit) => `${army === 'ARMY A' ? unit : 16 + unit} M`)];
  setUpBattle(player, { level: 3, sides: [side('ARMY A'), side('ARMY B')], opponent: 'HARD' });
  while (!tower.guide.says.startsWith("The tower's go. Move")) {
    player.press();
    player.wait(PAUSE_MS);
  }
  for (const { id } of MODULES.slice(1)) {
    if (!isGame(id) || id === ModuleId.Own) continue;
    await putInGame(tower, id);
    mash(player, createRandom(id), 30, false);
  }
  return tower.flash.bytes;
}

/** The most seen in a shot, after it, in the menu and in its options. */
function peak(tower) {
  const player = new Player(tower, 0);
  const seen = [];
  for (let press = 0; press < 3; press++) {
    player.wait(PAUSE_MS);
    player.press();
    seen.push(variablesInUse(tower));
    player.wait(200);
    player.click();
    player.wait(200);
    seen.push(variablesInUse(tower));
  }
  player.hold();
  seen.push(variablesInUse(tower));
  player.pick('OPTIONS');
  return Math.max(...seen, variablesInUse(tower));
}

/** Through a go of the tower's: while it chooses a unit and a target, and while it fires. */
function peakOfTowersGo(tower) {
  const player = new Player(tower, 0);
  const seen = [];
  for (let screen = 0; screen < 3; screen++) {
    for (let waited = 0; waited < THINKING_MS; waited += LOOK_MS) {
      player.wait(LOOK_MS);
      seen.push(variablesInUse(tower));
    }
    if (screen < 2) player.press();
  }
  return Math.max(...seen);
}

/** Each screen from the badge to the first shots. */
function peakOfMission(tower) {
  const player = new Player(tower, 0);
  tower.powerOn();
  player.menu('MISSION', 'NEW');
  const seen = Array.from({ length: 8 }, () => {
    player.wait(PAUSE_MS);
    player.press();
    return variablesInUse(tower);
  });
  return Math.max(...seen);
}

/** While 200 dice are thrown and their six steps are shown, and with the menu open, in a battle of 16 units against the tower. */
export async function ownMemoryRow(board) {
  const virtual = virtualTower(3, { layout: LAYOUTS.find((layout) => layout.board === board) });
  const setter = new Player(virtual, 0);
  await loadChart(virtual, LARGEST_GAME);
  setter.wait(PAUSE_MS);
  setUpOwnBattle(setter, { solo: true });
  while (!virtual.guide.says.includes('aims at')) pressOn(setter);
  const tower = await EmulatedTower.flashed(board, { volume: virtual.flash.bytes, files: [memoryProbe(board)] });
  const player = new Player(tower, 0);
  const seen = [];
  try {
    player.wait(PAUSE_MS);
    player.press();
    for (let sample = 0; sample < ATTACK_SAMPLES; sample++) {
      player.wait(SAMPLE_MS);
      seen.push(variablesInUse(tower));
    }
    pressOn(player);
    player.hold();
    seen.push(variablesInUse(tower));
    player.pick('OPTIONS');
    seen.push(variablesInUse(tower));
  } finally {
    tower.close();
  }
  const most = Math.max(...seen);
  return {
    what: `Variables in the largest game of your own, ${board}`,
    measured: `${most}`,
    floor: `${Math.min(...seen)} at the least`,
    budget: `≤ ${BUDGET}`,
    met: most <= BUDGET,
  };
}

export async function memoryRows(board) {
  const volume = await preparedFlash(LAYOUTS.find((layout) => layout.board === board));
  const tower = await EmulatedTower.flashed(board, { volume, files: [memoryProbe(board)] });
  const peaks = {};
  try {
    await putInGame(tower, MODULES[0].id, { [Setting.InBattle]: 1 });
    peaks['a battle of 16 units against the tower'] = Math.max(peakOfTowersGo(tower), peak(tower));
    peaks['a mission'] = peakOfMission(tower);
    for (const { id, name } of MODULES) {
      if (!isGame(id) || id === ModuleId.Own) continue;
      await putInGame(tower, id);
      peaks[name] = peak(tower);
    }
  } finally {
    tower.close();
  }
  const ranked = Object.entries(peaks).sort(([, a], [, b]) => b - a);
  const [[name, most]] = ranked;
  const floor = ranked
    .slice(1)
    .map((entry) => entry.join(' '))
    .join(', ');
  return [
    {
      what: `Variables at their peak, ${board}`,
      measured: `${most} in ${name}`,
      floor,
      budget: `≤ ${BUDGET}`,
      met: most <= BUDGET,
    },
    await ownMemoryRow(board),
    await largestArmiesRow(board),
  ];
}
