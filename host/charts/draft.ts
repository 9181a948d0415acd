// A chart that is being worked on: units and steps with every cell as it was typed, mistakes and all.
import { type ChartSource, PLAIN_WORDS, type Tank } from '../../core/chart.ts';
import { LIVES_LEFT } from '../../core/own-rules.ts';
import { HEADINGS, STATS, UNIT_HEADING, wordingRows } from './columns.ts';
import { type DraftLineUp, lineUpRows, spellLineUp } from './line-up-cells.ts';
import { type DraftStep, STEP_FIELDS, STEP_HEADINGS, spellStep } from './step-cells.ts';
import { anyOf, columnKey } from './sums.ts';

export interface DraftUnit {
  army: string;
  name: string;
  /** The name of a built-in picture, or nothing. */
  picture: string;
  /** As `Tank.drawing`. It wins over `picture`. */
  drawing?: string;
  /** One for each of the draft's `columns`. */
  cells: string[];
}

export interface Draft {
  columns: string[];
  units: DraftUnit[];
  /** Without these it is a chart of tanks, whose columns are `TANK_COLUMNS`. */
  steps?: DraftStep[];
  /** For miss, bounce and kill. */
  words?: string[];
  gentle?: boolean;
  lineUps?: DraftLineUp[];
}

export const TANK_COLUMNS: string[] = STATS.map((stat) => HEADINGS[stat]);

export function numbersOf(tank: Tank): number[] {
  return tank.values ?? STATS.map((stat) => tank[stat]);
}

export function draftOf({ tanks, rules, words, gentle, lineUps, onlyLineUps }: ChartSource): Draft {
  return {
    columns: [...(rules?.columns ?? TANK_COLUMNS)],
    units: (onlyLineUps ? [] : tanks).map((tank) => ({
      army: tank.army,
      name: tank.name,
      picture: tank.picture ?? '',
      ...(tank.drawing && { drawing: tank.drawing }),
      cells: numbersOf(tank).map(String),
    })),
    ...(rules && { steps: rules.steps.map(spellStep) }),
    ...(words && { words: [...words] }),
    ...(gentle && { gentle }),
    ...(lineUps && { lineUps: lineUps.map((lineUp) => spellLineUp(lineUp, tanks)) }),
  };
}

/** The tank game at level 3, as rules that can be changed. */
export function withRules({ words = PLAIN_WORDS, ...draft }: Draft): Draft {
  const [miss, bounce, kill] = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const step = { who: '', roll: 'd10', always: '', never: '' };
  const steps = [
    { ...step, name: 'Hit', needs: 'To-Hit or less', ifNone: miss },
    { ...step, name: kill, needs: 'Punch - target Armor or less', always: '1', never: '10', ifNone: bounce },
  ];
  return { steps, ...draft };
}

/** The steps go on meaning the same column. */
export function renameColumn(draft: Draft, column: number, name: string): Draft {
  const names = anyOf([...draft.columns, LIVES_LEFT]);
  const old = columnKey(draft.columns[column]);
  const renamed = (text: string): string =>
    text.replace(names, (found) => (name.trim() && columnKey(found) === old ? name.trim() : found));
  const steps = draft.steps?.map((step) => ({ ...step, roll: renamed(step.roll), needs: renamed(step.needs) }));
  return { ...draft, columns: draft.columns.with(column, name), ...(steps && { steps }) };
}

/** The units under their headings. A drawing's rows are each on a line. */
export function unitRows({ columns, units, steps }: Draft): string[][] {
  return [
    [HEADINGS.army, steps ? UNIT_HEADING : HEADINGS.name, ...columns, HEADINGS.picture],
    ...units.map(({ army, name, cells, picture, drawing }) => [army, name, ...cells, drawing ?? picture]),
  ];
}

export function stepRows(steps: DraftStep[]): string[][] {
  return [STEP_HEADINGS, ...steps].map((step) => STEP_FIELDS.map((field) => step[field]));
}

/** All of it as one table. */
export function draftToRows(draft: Draft): string[][] {
  const lineUps = draft.lineUps?.length ? lineUpRows(draft.lineUps) : [];
  if (lineUps.length && !draft.units.length && !draft.steps) return lineUps;
  return [
    ...unitRows(draft),
    ...(draft.steps ? [[], ...stepRows(draft.steps)] : []),
    ...(draft.words || draft.gentle ? [[], ...wordingRows(draft)] : []),
    ...(lineUps.length ? [[], ...lineUps] : []),
  ];
}

/** The whole chart as one table, which `chartFromRows` reads back. */
export function chartToRows(chart: ChartSource): string[][] {
  return draftToRows(draftOf(chart));
}
