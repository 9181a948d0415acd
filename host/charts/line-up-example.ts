// A pair of line-ups for each game, for a parent to type over.
import type { ChartSource } from '../../core/chart.ts';
import { TANK_CHART } from '../../core/charts/tanks.ts';
import type { Example } from './examples.ts';

const chart: ChartSource = {
  tanks: TANK_CHART.tanks,
  onlyLineUps: true,
  lineUps: [
    {
      name: 'Big cats',
      game: 'tanks',
      units: [
        { name: 'Stripes', kind: 'Tiger', count: 3 },
        { name: 'Shadows', kind: 'Panther', count: 3 },
      ],
    },
    {
      name: 'Bears',
      game: 'tanks',
      units: [
        { name: 'Grizzlies', kind: 'JS-2 Heavy Tank', count: 4 },
        { name: 'Cubs', kind: 'T-34/85', count: 5 },
      ],
    },
    {
      name: 'Castle guard',
      game: 'tourna',
      picture: 'castle',
      units: [
        { name: 'Knights', kind: 'mounted', count: 4, generals: 1 },
        { name: 'Archers', kind: 'shooters', count: 6 },
        { name: 'Catapult', kind: 'machine', count: 1, dice: 4 },
      ],
    },
    {
      name: 'Dinosaurs',
      game: 'tourna',
      picture: 'tyrannosaur',
      units: [
        { name: 'Raptors', kind: 'mounted', count: 6 },
        { name: 'Herd', kind: 'foot', count: 6, generals: 2 },
      ],
    },
    {
      name: 'Patrol',
      game: 'company',
      picture: 'truck',
      units: [
        { name: 'Scouts', kind: 'rifle team', grade: 'veteran' },
        { name: 'Gunners', kind: 'LMG', grade: 'trained' },
        { name: 'Old Bess', kind: 'halftrack', grade: 'trained' },
      ],
    },
    {
      name: 'Bridge guard',
      game: 'company',
      holdFor: 4,
      units: [
        { name: 'Sentries', kind: 'rifle team', grade: 'conscript', dugIn: true },
        { name: 'Stovepipe', kind: 'bazooka', dice: 2, grade: 'trained', dugIn: true },
      ],
    },
  ],
};

export const LINE_UP_EXAMPLE: Example = {
  id: 'line-ups',
  title: 'Line-ups',
  about: 'Armies to choose by name.',
  chart,
};
