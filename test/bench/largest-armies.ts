// Espruino's variables in Tourna and Company, from the choice of the largest line-ups to their first rolls.
import { LAYOUTS } from '../../core/layouts.ts';
import { ModuleId } from '../../core/registry.ts';
import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { putInGame } from '../support/endurance.ts';
import { loadChart } from '../support/histories.ts';
import { LARGEST_LINE_UPS } from '../support/line-ups.ts';
import { Player, virtualTower } from '../support/towers.ts';
import { memoryProbe, variablesInUse } from './measure.ts';

const BUDGET = 3900;
const SAMPLES = 8;
const SAMPLE_MS = 90;

/** A number turns the dial. Tourna gets four players, and Company sets up a second battle while the first waits. */
const GESTURES = {
  Tourna: ['press', 2, 'press', 'click', 1, 'press', 1, 'press', ...Array(8).fill('press'), 'hold'],
  Company: ['press', 2, 'press', ...Array(7).fill('press'), 'again', 2, 'press', 'press', 'hold'],
};

export async function largestArmiesRow(board) {
  const virtual = virtualTower(3, { layout: LAYOUTS.find((layout) => layout.board === board) });
  await loadChart(virtual, LARGEST_LINE_UPS);
  const tower = await EmulatedTower.flashed(board, { volume: virtual.flash.bytes, files: [memoryProbe(board)] });
  const player = new Player(tower, 0);
  const peaks = {};
  try {
    for (const [game, gestures] of Object.entries(GESTURES)) {
      await putInGame(tower, ModuleId[game]);
      player.wait(1000);
      const seen = gestures.flatMap((gesture) => {
        if (typeof gesture === 'number') player.turn(gesture);
        else if (gesture === 'again') player.menu('NEW', 'YES');
        else player[gesture]();
        const samples = Array.from({ length: SAMPLES }, () => {
          player.wait(SAMPLE_MS);
          return variablesInUse(tower);
        });
        player.wait(700);
        return samples;
      });
      player.pick('OPTIONS');
      peaks[game] = Math.max(...seen, variablesInUse(tower));
    }
  } finally {
    tower.close();
  }
  return {
    what: `Variables with the largest line-ups, ${board}`,
    measured: `${peaks.Tourna} in Tourna, ${peaks.Company} in Company`,
    budget: `≤ ${BUDGET}`,
    met: Math.max(...Object.values(peaks)) <= BUDGET,
  };
}
