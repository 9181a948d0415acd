import { type ChartSource, PLAIN_WORDS, type Tank } from '../../core/chart.ts';
import type { LineUp } from '../../core/line-ups.ts';
import type { OwnRules } from '../../core/own-rules.ts';
import { HEADINGS } from './columns.ts';
import { numbersOf, TANK_COLUMNS } from './draft.ts';
import { spellLineUp } from './line-up-cells.ts';
import { nameKey, tankKey } from './names.ts';
import { STEP_FIELDS, STEP_HEADINGS, spellStep } from './step-cells.ts';

export interface ChartChanges {
  added: Tank[];
  /** Each of the `differences` is a few words, such as "Speed 4 → 5". */
  changed: { before: Tank; after: Tank; differences: string[] }[];
  removed: Tank[];
  /** The same tanks stand in another order. */
  reordered?: boolean;
  /** The new words for miss, bounce and kill, if they differ. */
  words?: string[];
  /** Whether the pictures are now the gentle ones, if that differs. */
  gentle?: boolean;
  /** A sentence for each change to the rules, if there is any. */
  rules?: string[];
  /** The same for the line-ups. */
  lineUps?: string[];
}

/** For a picture that the chart does not name. */
const UNCHOSEN = 'by its numbers';

const columnsOf = ({ rules }: ChartSource): string[] => rules?.columns ?? TANK_COLUMNS;

/** Only in the columns that both have: one that comes or goes is a change to the rules. */
function differencesOf(pair: Tank[], charts: ChartSource[]): string[] {
  const [before, after] = pair.map((tank, at) => {
    const numbers = columnsOf(charts[at]).map((column, place): [string, unknown] => [column, numbersOf(tank)[place]]);
    const look = tank.drawing ? 'a drawing' : (tank.picture ?? (tank.values ? 'the usual one' : UNCHOSEN));
    return new Map([[HEADINGS.army, tank.army], ['Name', tank.name], ...numbers, [HEADINGS.picture, look]]);
  });
  const isRedrawn = pair.every(({ drawing }) => drawing) && pair[0].drawing !== pair[1].drawing;
  return [...after]
    .filter(([heading, value]) => before.has(heading) && before.get(heading) !== value)
    .map(([heading, value]) => `${heading} ${before.get(heading)} → ${value}`)
    .concat(isRedrawn ? ['a new drawing'] : []);
}

function ruleChanges(before?: OwnRules, after?: OwnRules): string[] {
  if (!after) return before ? ["The rules are now the tank game's."] : [];
  const names = `The steps of an attack are now: ${after.steps.map(({ name }) => name).join(', ')}.`;
  if (!before) return [names];
  const isSame = before.columns.join('\n') === after.columns.join('\n');
  const columns = isSame ? [] : [`The columns are now: ${after.columns.join(', ') || 'none'}.`];
  const isRenamed = after.steps.every(({ name }, at) => name !== before.steps[at]?.name);
  if (isRenamed || before.steps.length !== after.steps.length) return [...columns, names];
  const steps = after.steps.flatMap((step, at) => {
    const [old, now] = [before.steps[at], step].map(spellStep);
    const cells = STEP_FIELDS.filter((field) => old[field] !== now[field]).map(
      (field) => `${STEP_HEADINGS[field]} ${old[field] || 'empty'} → ${now[field] || 'empty'}`,
    );
    return cells.length ? [`Changed the step ${step.name}: ${cells.join(', ')}.`] : [];
  });
  return [...columns, ...steps];
}

const lineUpKey = ({ game, name }: LineUp): string => game + nameKey(name);

/** Those of `chart` that `other` has none of the same game and name for. */
export function lineUpsNotIn(other: ChartSource, chart: ChartSource): LineUp[] {
  const keys = new Set(other.lineUps?.map(lineUpKey));
  return chart.lineUps?.filter((lineUp) => !keys.has(lineUpKey(lineUp))) ?? [];
}

function lineUpChanges(before: ChartSource, after: ChartSource): string[] {
  const [old, now] = [before, after].map(
    ({ lineUps = [], tanks }) =>
      new Map(lineUps.map((each) => [lineUpKey(each), JSON.stringify(spellLineUp(each, tanks))])),
  );
  const changed =
    after.lineUps?.filter(
      (each) => old.has(lineUpKey(each)) && old.get(lineUpKey(each)) !== now.get(lineUpKey(each)),
    ) ?? [];
  const tell = (verb: string, lineUps: LineUp[]): string[] =>
    lineUps.map(({ name, game }) => `${verb} the line-up ${name}, for ${game}.`);
  const lines = [
    ...tell('Added', lineUpsNotIn(before, after)),
    ...tell('Changed', changed),
    ...tell('Removed', lineUpsNotIn(after, before)),
  ];
  return lines.length || `${[...old.keys()]}` === `${[...now.keys()]}` ? lines : ['The line-ups are in a new order.'];
}

export function compareCharts(before: ChartSource, after: ChartSource): ChartChanges {
  const old = new Map(before.tanks.map((tank) => [tankKey(tank), tank]));
  const changes: ChartChanges = { added: [], changed: [], removed: [] };
  for (const tank of after.tanks) {
    const was = old.get(tankKey(tank));
    old.delete(tankKey(tank));
    const differences = was ? differencesOf([was, tank], [before, after]) : [];
    if (!was) changes.added.push(tank);
    else if (differences.length) changes.changed.push({ before: was, after: tank, differences });
  }
  changes.removed = [...old.values()];
  const sameTanks = !changes.added.length && !changes.removed.length;
  if (sameTanks && after.tanks.some((tank, at) => tankKey(tank) !== tankKey(before.tanks[at])))
    changes.reordered = true;
  const words = after.words ?? PLAIN_WORDS;
  if ((before.words ?? PLAIN_WORDS).some((word, outcome) => word !== words[outcome])) changes.words = words;
  if (!before.gentle !== !after.gentle) changes.gentle = Boolean(after.gentle);
  const rules = ruleChanges(before.rules, after.rules);
  if (rules.length) changes.rules = rules;
  const lineUps = lineUpChanges(before, after);
  if (lineUps.length) changes.lineUps = lineUps;
  return changes;
}

export function isSameChart(one: ChartSource, other: ChartSource): boolean {
  return one.tanks.length === other.tanks.length && !describeChanges(compareCharts(one, other)).length;
}

/** One line for each army or changed tank. No lines if nothing changed. */
export function describeChanges({
  added,
  changed,
  removed,
  reordered,
  words,
  gentle,
  rules,
  lineUps,
}: ChartChanges): string[] {
  const byArmy = (verb: string, tanks: Tank[]): string[] =>
    [...new Set(tanks.map(({ army }) => army))].map((army) => {
      const names = tanks.filter((tank) => tank.army === army).map(({ name }) => name);
      return `${verb} ${army}: ${names.join(', ')}.`;
    });
  return [
    ...(rules ?? []),
    ...byArmy('Added to', added),
    ...changed.map(({ after, differences }) => `Changed ${after.name} (${after.army}): ${differences.join(', ')}.`),
    ...byArmy('Removed from', removed),
    ...(reordered ? ['They are in a new order.'] : []),
    ...(words ? [`The words are now: ${words.join(', ')}.`] : []),
    ...(gentle === undefined ? [] : [`The pictures are now ${gentle ? 'the gentle ones' : 'the usual ones'}.`]),
    ...(lineUps ?? []),
  ];
}
