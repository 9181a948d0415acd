// A file's line-ups, with each of their problems at its cell.
import type { ChartSource } from '../../core/chart.ts';
import type { LineUp } from '../../core/line-ups.ts';
import type { Warning } from '../common/problem.ts';
import { checkLineUps, type LineUpSpot } from './check-line-ups.ts';
import type { PlacedLineUp } from './line-up-table.ts';
import { type ChartProblem, describePlace, type Place, quoted } from './problems.ts';

export interface ReadLineUps {
  lineUps: LineUp[];
  problems: ChartProblem[];
  notes: Warning[];
}

function placeOf(placed: PlacedLineUp[], spot: LineUpSpot): Place {
  const { places, memberPlaces } = placed[spot.lineUp];
  return spot.member === undefined ? places[spot.field] : memberPlaces[spot.member][spot.field];
}

/** `whole` is the chart with every army of the file, of which `chart` may have only some. */
export function readLineUps(placed: PlacedLineUp[], whole: ChartSource, chart: ChartSource): ReadLineUps {
  const { lineUps, problems } = checkLineUps(placed, whole);
  if (problems.length) {
    return {
      lineUps,
      problems: problems.map((each) => ({ ...placeOf(placed, each), message: each.message })),
      notes: [],
    };
  }
  const armies = new Set(chart.tanks.map(({ army }) => army));
  const isKept = ({ units }: LineUp): boolean => units.every(({ army }) => army === undefined || armies.has(army));
  const leftOut = lineUps
    .filter((lineUp) => !isKept(lineUp))
    .map(({ name }) => ({
      code: 'line-up-left-out',
      cause: `Left out the line-up ${quoted(name)}: it has tanks of another army.`,
    }));
  const unknown = chart.onlyLineUps ? checkLineUps(placed, { tanks: chart.tanks }).problems : [];
  const doubts = unknown.map((spot) => ({
    code: 'tank-not-built-in',
    cause: `The tank at ${describePlace(placeOf(placed, spot))} is not a built-in one.`,
    remedy: 'The file will load only onto a tower whose chart has it.',
  }));
  return { lineUps: lineUps.filter(isKept), problems: [], notes: [...leftOut, ...doubts] };
}
