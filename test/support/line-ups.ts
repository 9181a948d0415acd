import { TANK_CHART } from '../../core/charts/tanks.ts';

const units = (count, unit) =>
  Array.from({ length: count }, (_, at) => ({
    name: `${at + 1} of the longest names there are`.slice(0, 32),
    ...unit,
  }));

/** For each game, two of the largest line-ups. */
export const LARGEST_LINE_UPS = {
  tanks: TANK_CHART.tanks,
  lineUps: ['Many', 'More'].flatMap((name) => [
    { name, game: 'tanks', units: units(8, { kind: 'Tiger', army: 'German', count: 5 }) },
    { name, game: 'tourna', units: units(8, { kind: 'foot', count: 82, generals: 9 }) },
    { name, game: 'company', holdFor: 30, units: units(16, { kind: 'HMG', grade: 'veteran', dugIn: true }) },
  ]),
};
