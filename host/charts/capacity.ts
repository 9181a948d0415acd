// What a tower can hold.
import { armiesOf, type ChartSource, drawingsOf, MAX_ARMIES, MAX_TANKS } from '../../core/chart.ts';
import { BUILT_IN_CHARTS } from '../../core/charts/index.ts';
import type { LineUpUnit } from '../../core/line-ups.ts';
import { MAX_DRAWINGS } from '../../core/pictures.ts';
import { Problem, UsageProblem } from '../common/problem.ts';
import { encodeChart } from './codec.ts';
import { armyKey, nounOf, tankKey } from './names.ts';

export function checkCapacity(chart: ChartSource, what: string): ChartSource {
  const { tanks } = chart;
  if (tanks.length > MAX_TANKS) {
    throw new Problem(
      'too-many-tanks',
      `${what} has ${tanks.length} ${nounOf(chart)}s, and a tower holds ${MAX_TANKS}.`,
      {
        step: 'fewer-tanks',
      },
    );
  }
  const armies = armiesOf(tanks).length;
  if (armies > MAX_ARMIES)
    throw new Problem('too-many-armies', `${what} has ${armies} armies, and a tower holds ${MAX_ARMIES}.`, {
      step: 'fewer-tanks',
    });
  const drawings = drawingsOf(tanks).length;
  if (drawings > MAX_DRAWINGS) {
    const cause = `${what} has ${drawings} different drawings, and a tower holds ${MAX_DRAWINGS}.`;
    throw new Problem('too-many-drawings', cause, 'Let some share a drawing, or give them built-in pictures.');
  }
  encodeChart(chart, 0);
  return chart;
}

/** A tank with a built-in one's army and name takes its place. A gentle chart joins the gentle one. */
export function addToBuiltIn(chart: ChartSource): ChartSource {
  if (chart.rules) {
    const cause = 'A game with rules of its own cannot be added to the built-in tanks, which lack its columns.';
    throw new UsageProblem('own-game-added', cause, 'Load it by itself: the built-in tanks stay on the tower.');
  }
  const base = BUILT_IN_CHARTS.find(({ gentle }) => !gentle === !chart.gentle) as ChartSource;
  const spellings = new Map(base.tanks.map(({ army }) => [armyKey(army), army]));
  const tanks = new Map(
    [...base.tanks, ...chart.tanks].map((tank) => [
      tankKey(tank),
      { ...tank, army: spellings.get(armyKey(tank.army)) ?? tank.army },
    ]),
  );
  const respelled = (unit: LineUpUnit): LineUpUnit =>
    unit.army === undefined ? unit : { ...unit, army: spellings.get(armyKey(unit.army)) ?? unit.army };
  const lineUps = chart.lineUps?.map((lineUp) => ({ ...lineUp, units: lineUp.units.map(respelled) }));
  return checkCapacity(
    { ...base, ...chart, tanks: [...tanks.values()], ...(lineUps && { lineUps }) },
    'Added to the built-in chart, this one',
  );
}
