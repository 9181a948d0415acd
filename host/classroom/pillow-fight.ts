// The game that lesson 6 starts from. It is unfair on purpose, and small enough to work out by hand.
import type { ChartSource, Tank } from '../../core/chart.ts';

export const PILLOW_FIGHT_TITLE = 'Pillow fight';

function unit(army: string, name: string, picture: string, values: number[]): Tank {
  return { army, name, speed: 0, toHit: 0, punch: 0, armor: 0, picture, values };
}

export const PILLOW_FIGHT: Required<Pick<ChartSource, 'tanks' | 'gentle' | 'rules'>> = {
  tanks: [unit('Cats', 'Tom', 'cat', [4, 2, 4]), unit('Dinosaurs', 'Rex', 'tyrannosaur', [6, 3, 3])],
  gentle: true,
  rules: {
    columns: ['Lives', 'Throws', 'Aim'],
    steps: [{ name: 'Throw', count: [{ column: 'Throws' }], sides: 6, needs: [{ column: 'Aim' }], ifNone: 'Miss' }],
  },
};
