// Armies that the tower offers by name: each line-up, and its units with only the boxes that their kinds have.
import type { JSX } from 'preact';
import type { ChartSource } from '../../../core/chart.ts';
import { drawingOfLineUp, LINE_UP_RULES, type LineUpRules, worthOf } from '../../../core/games/line-ups.ts';
import { LINE_UP_GAMES, type LineUpGameName, MAX_LINE_UPS } from '../../../core/line-ups.ts';
import { checkCells } from '../../charts/check-draft.ts';
import { checkLineUps, fieldsOfKind, readGame } from '../../charts/check-line-ups.ts';
import {
  cellsOf,
  type DraftMember,
  headingOf,
  kindOfTank,
  MEMBER_FIELDS,
  type MemberField,
  NUMBER_FIELDS,
  type TableField,
} from '../../charts/line-up-cells.ts';
import { PICTURE_NAMES } from '../../charts/picture-cell.ts';
import { capital, count } from '../../common/words.ts';
import { Action, Card } from '../parts/layout.tsx';
import { createTask, Notice } from '../parts/task.tsx';
import { tryLineUp } from '../towers/try-chart.ts';
import { Cell } from './cell.tsx';
import { Figure } from './looks.tsx';
import { wantedFocus } from './place.ts';
import { change, reading } from './state.ts';
import { draftIn, type LineUp, type Member, newId, unusedName, type Work, withFields, without } from './work.ts';

const FIRST_COUNT = '10';
const task = createTask();

export const lineUpId = (at: number): string => `line-up-${at + 1}`;

interface BoxProps {
  field: TableField;
  value: string;
  id?: string;
  /** With these it is a list, to which whatever a file held is added. */
  choices?: string[];
  /** What an empty box means. */
  usual?: string;
  problem?: string;
  onType(text: string, run?: string): void;
}

function Box({ field, value, id, choices, usual, problem, onType }: BoxProps): JSX.Element {
  const label = field === 'lineUp' ? 'Its name' : headingOf(field);
  const shown = (choice: string): string => (choice.includes('#') ? 'its drawing' : choice || usual || '');
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: a cell is an input
    <label class={NUMBER_FIELDS.includes(field) ? 'field short' : 'field'}>
      {label}
      {choices ? (
        <select
          aria-label={label}
          aria-invalid={!!problem}
          aria-describedby={problem}
          value={value}
          onChange={({ currentTarget }) => onType(currentTarget.value)}
        >
          {[...new Set([...choices, value])].map((choice) => (
            <option key={choice} value={choice}>
              {shown(choice)}
            </option>
          ))}
        </select>
      ) : (
        <Cell {...{ id, value, problem, onType }} placeholder={usual} isNumber={NUMBER_FIELDS.includes(field)} />
      )}
    </label>
  );
}

function kindsIn({ kinds, anyKind }: LineUpRules, { tanks }: ChartSource): string[] {
  return anyKind ? tanks.map((tank) => kindOfTank(tank, tanks)) : kinds.map(({ names }) => names[0]);
}

/** What was typed stays wherever the kind has a box for it. */
function ofKind(kind: string, rules: LineUpRules, chart: ChartSource, typed?: DraftMember): DraftMember {
  const fields = fieldsOfKind(kind, rules, chart);
  const member = cellsOf(MEMBER_FIELDS, (field) => (field in fields && typed?.[field]) || '');
  // Ten troopers are not meant as ten machines.
  const isAlike = typed && fieldsOfKind(typed.kind, rules, chart).count === fields.count;
  return { ...member, kind, count: (isAlike && member.count) || (fields.count ? '' : FIRST_COUNT) };
}

function addLineUp(work: Work, game: LineUpGameName, chart: ChartSource): void {
  const rules = LINE_UP_RULES[game];
  const lineUp = unusedName(
    'My army',
    work.lineUps.map((each) => each.lineUp),
  );
  const added = { id: newId(), lineUp, game, picture: '', holdFor: '' };
  const member = { ...ofKind(kindsIn(rules, chart)[0] ?? '', rules, chart), id: newId(), of: added.id };
  change('add a line-up', ({ lineUps, members }) => ({ lineUps: [...lineUps, added], members: [...members, member] }));
  wantedFocus.value = lineUpId(work.lineUps.length);
}

interface CardProps {
  lineUp: LineUp;
  members: Member[];
  at: number;
  /** The editor's tanks, mistakes and all. */
  chart: ChartSource;
  chartTitle: string;
}

function LineUpCard({ lineUp, members, at, chart, chartTitle }: CardProps): JSX.Element {
  const { id } = lineUp;
  const title = `line-up ${at + 1}`;
  const read = readGame(lineUp.game, members, chart);
  const rules = 'value' in read ? LINE_UP_RULES[read.value] : undefined;
  const noun = rules?.unit ?? 'unit';
  const problems = reading.value.problems.flatMap((each) =>
    each.part === 'line-up' && each.lineUp === at ? each : [],
  );
  const problemsId = `problems-of-${lineUpId(at)}`;
  const [sound] = problems.length ? [] : checkLineUps([{ ...lineUp, members }], chart).lineUps;
  const problemAt = (field: TableField, member?: number): string | undefined =>
    problems.some((each) => each.field === field && each.member === member) ? problemsId : undefined;

  const box = (field: Exclude<keyof LineUp, 'id'>, more: Partial<BoxProps> = {}): JSX.Element => (
    <Box
      {...{ field, value: lineUp[field], problem: problemAt(field), ...more }}
      onType={(text, run) =>
        change(
          `change ${title}`,
          ({ lineUps }) => ({ lineUps: withFields<LineUp>(lineUps, id, { [field]: text }) }),
          run,
        )
      }
    />
  );

  function memberRow(member: Member, place: number, its: LineUpRules): JSX.Element {
    const usual = fieldsOfKind(member.kind, its, chart);
    const choices: Partial<Record<MemberField, string[]>> = {
      kind: kindsIn(its, chart),
      grade: its.grades && ['', ...its.grades.names.map(([name]) => name).filter((name) => name !== usual.grade)],
      dugIn: ['', 'yes'],
    };
    function set(field: MemberField, text: string, run?: string): void {
      const cells = field === 'kind' ? ofKind(text, its, chart, member) : { [field]: text };
      change(`change ${title}`, (now) => ({ members: withFields<Member>(now.members, member.id, cells) }), run);
    }
    const name = `${noun} ${place + 1}`;
    return (
      // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend would take a line for each unit
      <div key={member.id} class="row member" role="group" aria-label={capital(name)}>
        {MEMBER_FIELDS.filter((field) => field in usual || member[field]).map((field) => (
          <Box
            key={field}
            {...{ field, value: member[field], choices: choices[field], usual: usual[field] }}
            problem={problemAt(field, place)}
            onType={(text, run) => set(field, text, run)}
          />
        ))}
        <Action
          label={`Delete ${name} of ${title}`}
          onClick={() => change(`delete ${name} of ${title}`, (now) => ({ members: without(now.members, member.id) }))}
        >
          ✕
        </Action>
      </div>
    );
  }

  function addMember(its: LineUpRules): void {
    const last = members.at(-1);
    const cells = ofKind(last?.kind ?? kindsIn(its, chart)[0] ?? '', its, chart, last);
    const member = { ...cells, unit: '', id: newId(), of: id };
    change(`add a ${noun} to ${title}`, (now) => ({ members: [...now.members, member] }));
  }

  const sendable = reading.value.chart;
  const play = (): Promise<void> =>
    task.run('Sending it to the tower on screen.', async () => {
      if (sendable) await tryLineUp(sendable, chartTitle, sound);
      return '';
    });

  const remove = (): void =>
    change(`delete ${title}`, (now) => ({
      lineUps: without(now.lineUps, id),
      members: now.members.filter(({ of }) => of !== id),
    }));

  return (
    <fieldset class="step line-up">
      <legend>
        {capital(title)}
        {'value' in read && `, for ${read.value}`}
      </legend>
      <div class="row">
        {sound && <Figure drawing={drawingOfLineUp(sound, chart.tanks, chart.gentle)} />}
        {box('lineUp', { id: lineUpId(at) })}
        {problemAt('game') && box('game', { choices: LINE_UP_GAMES })}
        {box('picture', { choices: ['', ...PICTURE_NAMES], usual: 'the usual one' })}
        {(rules?.hasObjective || lineUp.holdFor) && box('holdFor', { usual: 'no' })}
      </div>
      {rules?.hasObjective && <p>To have it defend an objective, type the number of turns under Hold for.</p>}
      {rules && members.slice(0, rules.mostUnits + 1).map((member, place) => memberRow(member, place, rules))}
      {sound && rules && <p class="told">{count(worthOf(sound), ...rules.counted)} in all.</p>}
      <div id={problemsId}>
        {problems.length > 0 && (
          <Notice mood="bad">
            {problems
              .map(({ member, message }) =>
                member === undefined ? message : `${capital(noun)} ${member + 1}: ${message}`,
              )
              .join('\n')}
          </Notice>
        )}
      </div>
      <div class="row">
        {rules && (
          <Action off={members.length >= rules.mostUnits} onClick={() => addMember(rules)}>
            Add a {noun} to {title}
          </Action>
        )}
        <Action main label={`Play with it: ${title}`} off={!sendable || task.busy} onClick={play}>
          Play with it
        </Action>
        <Action onClick={remove}>Delete {title}</Action>
      </div>
    </fieldset>
  );
}

export function LineUps({ work }: { work: Work }): JSX.Element {
  const chartNow = (): ChartSource => reading.value.chart ?? checkCells(draftIn(work)).chart;
  const chart = work.lineUps.length ? chartNow() : undefined;
  const games = LINE_UP_GAMES.filter((game) => !(LINE_UP_RULES[game].anyKind && work.about[0].hasRules));
  return (
    <Card title="Line-ups">
      <p>
        A line-up is one side’s army. It goes to the tower with this chart, and a battle’s set-up then offers it by its
        name and picture.
      </p>
      {chart &&
        work.lineUps
          .slice(0, MAX_LINE_UPS + 1)
          .map((lineUp, at) => (
            <LineUpCard
              key={lineUp.id}
              {...{ lineUp, at, chart }}
              chartTitle={work.about[0].title}
              members={work.members.filter(({ of }) => of === lineUp.id)}
            />
          ))}
      <div class="row">
        {games.map((game) => (
          <Action
            key={game}
            off={work.lineUps.length >= MAX_LINE_UPS}
            onClick={() => addLineUp(work, game, chartNow())}
          >
            New line-up for {game}
          </Action>
        ))}
      </div>
      <task.News />
    </Card>
  );
}
