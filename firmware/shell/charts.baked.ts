import { packChart } from '../../core/chart.ts';
import { BUILT_IN_CHARTS } from '../../core/charts/index.ts';
import { toldByTheirEnds } from '../art/glance.ts';

const BUILT_IN: string[] = BUILT_IN_CHARTS.map((chart, serial) => {
  const byEnd = toldByTheirEnds(chart.tanks.map(({ name }) => name));
  return packChart(
    chart,
    serial,
    (name) => name,
    ({ name }) => byEnd.indexOf(name) >= 0,
  );
});

/** Each by itself, as a list would take six variables. */
export const [TANKS_CHART, GENTLE_CHART]: string[] = BUILT_IN;
