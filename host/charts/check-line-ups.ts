// From line-ups as they were typed to sound ones, or to everything that is wrong with them.
import { type ChartSource, MAX_NAME_LENGTH } from '../../core/chart.ts';
import { type Amount, LINE_UP_RULES, type LineUpRules, type UnitKind } from '../../core/games/line-ups.ts';
import {
  LINE_UP_GAMES,
  type LineUp,
  type LineUpGameName,
  type LineUpUnit,
  MAX_HOLD_TURNS,
  MAX_LINE_UPS,
} from '../../core/line-ups.ts';
import { Problem } from '../common/problem.ts';
import { capital } from '../common/words.ts';
import { type Reading, readName, readNumber, tidyCell } from './cells.ts';
import { findTank } from './find-tank.ts';
import {
  cellsOf,
  type DraftLineUp,
  type DraftMember,
  headingOf,
  LINE_UP_FIELDS,
  type LineUpField,
  MEMBER_FIELDS,
  type MemberField,
  spellLineUp,
} from './line-up-cells.ts';
import { bareName, isSlipOf, nameKey } from './names.ts';
import { readLook } from './picture-cell.ts';
import { quoted } from './problems.ts';

/** A cell of a line-up, or of one of its members. Both count from 0. */
export type LineUpSpot = { lineUp: number } & (
  | { field: LineUpField; member?: undefined }
  | { field: MemberField; member: number }
);

export type LineUpProblem = LineUpSpot & { message: string };

export interface CheckedLineUps {
  /** They hold only if there are no problems. */
  lineUps: LineUp[];
  problems: LineUpProblem[];
}

type Take<Field> = <T>(field: Field, reading: Reading<T>) => T | undefined;
type Kind = UnitKind & Pick<LineUpUnit, 'kind' | 'army'>;

const ONE_ROW: Amount = { min: 1, max: 1, usual: 1 };
const YES = /^(yes|y|x|true|1|dug[ -]?in|[✓✔])$/i;
const NOTHING = /^(|no|n|false|0|none|n\/a|[-–—])$/i;

/** Case, punctuation and a plural's s do not matter. */
const keyOf = (name: string): string => bareName(name).replace(/s$/, '');

/** Each of the `choices` is its names, the usual one first. Gives its place. */
function readChoice(text: string, label: string, choices: string[][]): Reading<number> {
  const placeOf = (is: (typed: string, name: string) => boolean): number =>
    choices.findIndex((names) => names.some((name) => is(keyOf(text), keyOf(name))));
  const value = placeOf((typed, name) => typed === name);
  if (value >= 0) return { value };
  const meant = text && choices[placeOf(isSlipOf)]?.[0];
  const hint = meant ? ` Did you mean ${meant}?` : '';
  return {
    trouble: `${label} is ${text ? quoted(text) : 'empty'}.${hint} Choose from: ${choices.map(([name]) => name).join('; ')}.`,
  };
}

/** With `onlyLineUps` a tank stays as it was typed, since it must be found among the tanks that the tower has. */
function readKind(text: string, { kinds, anyKind }: LineUpRules, chart: ChartSource): Reading<Kind> {
  if (!anyKind) {
    const read = readChoice(
      text,
      headingOf('kind'),
      kinds.map(({ names }) => names),
    );
    return 'value' in read ? { value: { ...kinds[read.value], kind: kinds[read.value].names[0] } } : read;
  }
  if (!text) return { trouble: `${headingOf('kind')} is empty. Type the name of one of the chart's tanks.` };
  if (chart.onlyLineUps) return { value: { ...anyKind, kind: text } };
  try {
    const { name, army } = findTank(chart, text);
    return { value: { ...anyKind, kind: name, army } };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { trouble: `${error.cause} ${error.remedy}` };
  }
}

function readAmount(text: string, label: string, { min, max, usual, only }: Amount): Reading<number> {
  if (usual !== undefined && (usual ? /^[-–—]?$/ : NOTHING).test(text)) return { value: usual };
  const read = readNumber(text, { label, min, max });
  return only && !('value' in read && only.includes(read.value))
    ? { trouble: `${label} is ${quoted(text)}. Type ${only.join(' or ')}.` }
    : read;
}

/** The cells that apply to a kind, each with what it means when it is empty. */
export function fieldsOfKind(text: string, rules: LineUpRules, chart: ChartSource): Partial<DraftMember> {
  const read = readKind(tidyCell(text), rules, chart);
  const {
    kind = text,
    count = ONE_ROW,
    generals,
    dice,
    canDigIn,
  } = 'value' in read ? read.value : ({} as Partial<Kind>);
  return {
    unit: capital(kind),
    kind: '',
    count: `${count.usual ?? ''}`,
    ...(generals && { generals: `${generals.usual}` }),
    ...(dice && { dice: `${dice.usual}` }),
    ...(rules.grades && { grade: rules.grades.usual }),
    ...(canDigIn && { dugIn: 'no' }),
  };
}

/** Where a kind has no count of its own, How many repeats the row. */
function readMember(typed: DraftMember, rules: LineUpRules, chart: ChartSource, take: Take<MemberField>): LineUpUnit[] {
  const found = take('kind', readKind(typed.kind, rules, chart));
  if (!found) return [];
  const { kind, army, fixedDice, canDigIn } = found;
  function refuseAny(field: MemberField): undefined {
    const trouble = `${headingOf(field)} is ${quoted(typed[field])}, which does not apply to the kind ${quoted(kind)}. Empty the cell.`;
    if (!NOTHING.test(typed[field])) take(field, { trouble });
  }
  const amount = (field: MemberField, allowed?: Amount): number | undefined =>
    allowed ? take(field, readAmount(typed[field], headingOf(field), allowed)) : refuseAny(field);

  const generals = amount('generals', found.generals);
  const count = amount(
    'count',
    found.count ? { ...found.count, ...(generals && { usual: 0 }) } : { ...ONE_ROW, max: rules.mostUnits },
  );
  const dice = amount(
    'dice',
    fixedDice ? { min: fixedDice, max: fixedDice, usual: fixedDice, only: [fixedDice] } : found.dice,
  );
  const { grades } = rules;
  const grade = grades
    ? take('grade', readChoice(typed.grade || grades.usual, headingOf('grade'), grades.names))
    : refuseAny('grade');
  const dugIn = canDigIn ? YES.test(typed.dugIn) : refuseAny('dugIn');
  if (dugIn === false && !NOTHING.test(typed.dugIn))
    take('dugIn', { trouble: `${headingOf('dugIn')} is ${quoted(typed.dugIn)}. Type yes, or leave it empty.` });
  const unit: LineUpUnit = {
    name: take('unit', readName(typed.unit || capital(kind).slice(0, MAX_NAME_LENGTH), "The unit's name")) ?? '',
    kind,
    ...(army !== undefined && { army }),
    ...(found.count && { count }),
    ...(generals && { generals }),
    ...(found.dice && { dice }),
    ...(grade !== undefined && { grade: grades?.names[grade][0] }),
    ...(dugIn && { dugIn }),
  };
  const worth = rules.worth(unit);
  if (count !== undefined && (worth < 1 || worth > rules.mostWorth)) {
    take('count', {
      trouble: `This ${rules.unit} comes to ${worth} ${rules.counted[1]}, and must have from 1 to ${rules.mostWorth}.`,
    });
  }
  return Array.from({ length: found.count ? 1 : (count ?? 1) }, () => ({ ...unit }));
}

/** Units that share a name are numbered, so that the tower can tell them apart. */
function numbered(units: LineUpUnit[]): LineUpUnit[] {
  const taken = new Set(units.map(({ name }) => nameKey(name)));
  return units.map((unit) => {
    if (units.filter(({ name }) => nameKey(name) === nameKey(unit.name)).length < 2) return unit;
    const stem = [...unit.name]
      .slice(0, MAX_NAME_LENGTH - ' 16'.length)
      .join('')
      .trimEnd();
    let number = 1;
    while (taken.has(nameKey(`${stem} ${number}`))) number++;
    taken.add(nameKey(`${stem} ${number}`));
    return { ...unit, name: `${stem} ${number}` };
  });
}

/** An empty cell means the game that knows the most of its kinds, if there is just one. */
export function readGame(text: string, members: DraftMember[], chart: ChartSource): Reading<LineUpGameName> {
  const knownIn = (game: LineUpGameName): number =>
    members.filter(({ kind }) => 'value' in readKind(kind, LINE_UP_RULES[game], { ...chart, onlyLineUps: false }))
      .length;
  const known = text ? [] : LINE_UP_GAMES.map(knownIn);
  const likeliest = LINE_UP_GAMES.filter((_, at) => known[at] === Math.max(...known));
  if (likeliest.length === 1) return { value: likeliest[0] };
  const read = readChoice(
    text,
    headingOf('game'),
    LINE_UP_GAMES.map((game) => [game]),
  );
  return 'value' in read ? { value: LINE_UP_GAMES[read.value] } : read;
}

const MOST_MEMBERS = Math.max(...Object.values(LINE_UP_RULES).map(({ mostUnits }) => mostUnits));

function readLineUp(draft: DraftLineUp, lineUp: number, chart: ChartSource, problems: LineUpProblem[]): LineUp[] {
  const taker =
    <Field>(member?: number): Take<Field> =>
    (field, reading) =>
      'value' in reading
        ? reading.value
        : void problems.push({ lineUp, member, field, message: reading.trouble } as LineUpProblem);
  const take = taker<LineUpField>();
  const typed = cellsOf(LINE_UP_FIELDS, (field) => tidyCell(draft[field]));
  const members = draft.members
    .slice(0, MOST_MEMBERS + 1)
    .map((member) => cellsOf(MEMBER_FIELDS, (field) => tidyCell(member[field])));
  const name = take('lineUp', readName(typed.lineUp, "The line-up's name")) ?? '';
  const look = take('picture', readLook(typed.picture));
  const game = take('game', readGame(typed.game, members, chart));
  if (!game) return [];
  const rules = LINE_UP_RULES[game];
  if (rules.anyKind && chart.rules) {
    take('game', { trouble: 'A game with rules of its own has no tanks. Keep line-ups of tanks in a chart of tanks.' });
    return [];
  }
  if (!members.length) take('lineUp', { trouble: `This line-up has no ${rules.unit}s. Add one, or delete it.` });
  let holdFor: number | undefined;
  if (!NOTHING.test(typed.holdFor)) {
    const label = headingOf('holdFor');
    const read = readNumber(typed.holdFor, { label, min: 1, max: MAX_HOLD_TURNS, unit: /^turns?$/i });
    holdFor = take(
      'holdFor',
      rules.hasObjective ? read : { trouble: `${label} does not apply to ${game}. Empty the cell.` },
    );
  }
  const units: LineUpUnit[] = [];
  for (const [at, member] of members.entries()) {
    if (units.push(...readMember(member, rules, chart, taker(at))) <= rules.mostUnits) continue;
    const trouble = `With this row the line-up has ${units.length} ${rules.unit}s, and a side may have ${rules.mostUnits}. Take some out.`;
    taker<MemberField>(at)('kind', { trouble });
    break;
  }
  return [{ name, game, ...look, ...(holdFor && { holdFor }), units: numbered(units) }];
}

/** `chart` has the tanks that they may name. */
export function checkLineUps(drafts: DraftLineUp[], chart: ChartSource): CheckedLineUps {
  const problems: LineUpProblem[] = [];
  const refuse = (lineUp: number, message: string): void => void problems.push({ lineUp, field: 'lineUp', message });
  const seen = new Set<string>();
  const lineUps = drafts.slice(0, MAX_LINE_UPS).flatMap((draft, at) => {
    const read = readLineUp(draft, at, chart, problems);
    for (const { name, game } of read) {
      if (name && seen.has(game + nameKey(name)))
        refuse(at, `${quoted(name)} is already a line-up for ${game}. Rename or delete one.`);
      seen.add(game + nameKey(name));
    }
    return read;
  });
  if (drafts.length > MAX_LINE_UPS)
    refuse(MAX_LINE_UPS, `There are ${drafts.length} line-ups, and a tower holds ${MAX_LINE_UPS}. Take some out.`);
  return { lineUps, problems };
}

/** What a tower holds once it has loaded a file of nothing but line-ups: its own chart, with those for the ones it had. */
export function withLineUps(held: ChartSource, { lineUps: given = [], tanks }: ChartSource): ChartSource {
  const { lineUps, problems } = checkLineUps(
    given.map((lineUp) => spellLineUp(lineUp, tanks)),
    held,
  );
  if (!problems.length) return { ...held, lineUps };
  const [{ lineUp, message }] = problems;
  throw new Problem(
    'line-up-misfit',
    `The line-up ${quoted(given[lineUp].name)} does not fit the tower's chart, so nothing was loaded. ${message}`,
    'Put the line-up right, or add its tanks to the same file.',
  );
}
