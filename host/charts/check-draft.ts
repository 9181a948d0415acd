// From a draft to a chart, or to everything that is wrong with it. An own game's file is judged here too.
import { type ChartSource, MAX_TANKS, PLAIN_WORDS, type Tank } from '../../core/chart.ts';
import { MAX_NAMED_COLUMNS, MAX_STEPS, namedColumns, type OwnStep } from '../../core/own-rules.ts';
import { Problem, type Warning } from '../common/problem.ts';
import { checkCapacity } from './capacity.ts';
import { type Reading, readName, readNumber, tidyCell } from './cells.ts';
import { checkLineUps, type LineUpSpot } from './check-line-ups.ts';
import { STATS } from './columns.ts';
import type { Draft, DraftUnit } from './draft.ts';
import { armyKey, tankKey } from './names.ts';
import { doubtLives, kindOfColumn, readColumn } from './own-columns.ts';
import { readLook } from './picture-cell.ts';
import { quoted } from './problems.ts';
import { pastLimit } from './reach.ts';
import { doubtArmor, NUMBER_KINDS } from './stats.ts';
import { type DraftStep, parseStep, type StepField } from './steps.ts';

/** A cell of a draft. Everything counts from 0, and a number for a unit's `field` is one of the `columns`. */
export type Spot =
  | { part: 'unit'; unit: number; field: 'army' | 'name' | 'picture' | number }
  | { part: 'column'; column: number }
  | { part: 'step'; step: number; field: StepField }
  | { part: 'word'; word: number }
  | ({ part: 'line-up' } & LineUpSpot)
  | { part: 'chart' };

export type DraftProblem = Spot & { message: string };

export interface CheckedDraft {
  /** Only if there are no problems. */
  chart?: ChartSource;
  problems: DraftProblem[];
  notes: Warning[];
}

type Take = <T>(spot: Spot, reading: Reading<T>) => T | undefined;

function readUnits({ units, steps }: Draft, columns: string[], take: Take): Tank[] {
  const kinds = steps ? columns.map(kindOfColumn) : STATS.map((stat) => NUMBER_KINDS[stat]);
  const armies = new Map<string, string>();
  const seen = new Set<string>();
  return units.map((typed: DraftUnit, unit): Tank => {
    const spot = (field: 'army' | 'name' | 'picture' | number): Spot => ({ part: 'unit', unit, field });
    const spelt = take(spot('army'), readName(tidyCell(typed.army), "The army's name")) ?? '';
    const army = armies.get(armyKey(spelt)) ?? spelt;
    armies.set(armyKey(army), army);
    const name = take(spot('name'), readName(tidyCell(typed.name), `The ${steps ? 'unit' : 'tank'}'s name`)) ?? '';
    if (name && seen.has(tankKey({ army, name }))) {
      take(spot('name'), { trouble: `${quoted(name)} is already in this army. Rename or delete one.` });
    }
    seen.add(tankKey({ army, name }));
    const values = kinds.map((kind, at) => take(spot(at), readNumber(tidyCell(typed.cells[at]), kind)) ?? kind.min);
    const look = take(spot('picture'), readLook(tidyCell(typed.drawing ?? typed.picture)));
    const [speed = 0, toHit = 0, punch = 0, armor = 0] = steps ? [] : values;
    return { army, name, speed, toHit, punch, armor, ...(steps && { values }), ...look };
  });
}

/** As far as the first that has a mistake, since what follows depends on it. */
function readSteps(typed: DraftStep[], columns: string[], problems: DraftProblem[]): OwnStep[] {
  const refuse = (step: number, field: StepField, message: string): void =>
    void problems.push({ part: 'step', step, field, message });
  if (!typed.length)
    problems.push({ part: 'chart', message: 'The rules have no steps. Add one, such as Hit, d6, 4+.' });
  if (typed.length > MAX_STEPS) {
    refuse(MAX_STEPS, 'name', `There are ${typed.length} steps, and an attack may have ${MAX_STEPS}. Take some out.`);
  }
  const parsed = typed.slice(0, MAX_STEPS).map((cells) => parseStep(cells, columns));
  const steps: OwnStep[] = [];
  for (const [at, { step, troubles }] of parsed.entries()) {
    for (const { field, message } of troubles) refuse(at, field, message);
    if (!step || steps.length < at) continue;
    const namedWith = (last: OwnStep): string[] => namedColumns({ columns, steps: [...steps, last] });
    const named = namedWith(step);
    if (named.length <= MAX_NAMED_COLUMNS) steps.push(step);
    else {
      const field = namedWith({ ...step, needs: undefined }).length > MAX_NAMED_COLUMNS ? 'roll' : 'needs';
      const limit = `and they may name ${MAX_NAMED_COLUMNS}. Do without some of ${named.join(', ')}.`;
      refuse(at, field, `With this step the rules name ${named.length} columns, ${limit}`);
    }
  }
  return steps;
}

/** The cells, but not whether a tower has room for it all. The `chart` holds only if there are no problems. */
export function checkCells(draft: Draft): Required<CheckedDraft> {
  const problems: DraftProblem[] = [];
  const take: Take = (spot, reading) =>
    'value' in reading ? reading.value : void problems.push({ ...spot, message: reading.trouble });
  const columns = draft.columns.map(tidyCell);
  if (draft.steps) for (const column of columns.keys()) take({ part: 'column', column }, readColumn(columns, column));
  const tanks = readUnits(draft, columns, take);
  const areNumbersSound = !problems.some((at) => at.part === 'unit' && typeof at.field === 'number');
  const rules = draft.steps && { columns, steps: readSteps(draft.steps, columns, problems) };
  const past = rules?.steps.length && areNumbersSound ? pastLimit(rules, tanks.slice(0, MAX_TANKS)) : undefined;
  if (past) problems.push({ part: 'step', field: 'roll', ...past });
  const words = PLAIN_WORDS.map((plain, word) => {
    const text = tidyCell(draft.words?.[word] ?? '') || plain;
    return take({ part: 'word', word }, readName(text, `The word for ${plain}`)) ?? plain;
  });
  const chart: ChartSource = {
    tanks,
    ...(words.join() !== PLAIN_WORDS.join() && { words }),
    ...(draft.gentle && { gentle: true }),
    ...(rules && { rules }),
  };
  const lined = checkLineUps(draft.lineUps ?? [], chart);
  for (const problem of lined.problems) problems.push({ part: 'line-up', ...problem });
  if (lined.lineUps.length) chart.lineUps = lined.lineUps;
  return { chart, problems, notes: rules ? doubtLives(columns) : problems.length ? [] : doubtArmor(chart) };
}

/** It never throws. */
export function checkDraft(draft: Draft): CheckedDraft {
  const { chart, problems, notes } = checkCells(draft);
  if (!draft.units.length) problems.push({ part: 'chart', message: 'There are no units yet. Add one.' });
  try {
    if (!problems.length) return { chart: checkCapacity(chart, 'The chart'), problems, notes };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const remedy = typeof error.remedy === 'string' ? error.remedy : 'Take some out.';
    problems.push({ part: 'chart', message: `${error.cause} ${remedy}` });
  }
  return { problems, notes };
}
