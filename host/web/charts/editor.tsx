// The units and the rules, under a bar that stays in sight.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ledWarnings } from '../../charts/led-warnings.ts';
import { describePlace } from '../../charts/problems.ts';
import { count } from '../../common/words.ts';
import { advise } from '../parts/advice.ts';
import { useSettled, useWhileShown } from '../parts/hooks.ts';
import { Action, Card } from '../parts/layout.tsx';
import { createTask, firstLines, Notice } from '../parts/task.tsx';
import { Asides } from './asides.tsx';
import { Balance, Verdict } from './balance.tsx';
import { FIRST_ROW, fieldsOf } from './fields.ts';
import { Grid, unitProblems } from './grid.tsx';
import { LineUps, lineUpId } from './line-ups.tsx';
import { PixelEditor } from './pixel-editor.tsx';
import { currentUnit, drawnUnit, focusWanted, goToCell, isAwayTrying, wantedFocus, wantedPage } from './place.ts';
import { reading, work as shownWork } from './state.ts';
import { Steps, stepId } from './steps.tsx';
import { Undo, undoByKeys } from './undo.tsx';
import { addUnit, moveUnit, nameOf, pasteText } from './units.ts';
import { Naming, TankRules } from './wording.tsx';
import { pieceOf, type Work } from './work.ts';

const PROBLEMS_LISTED = 8;

const task = createTask();

/** One cell's text is left to its box. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain').replace(/[\r\n]+$/, '') ?? '';
  const work = shownWork.peek();
  if (!work || !/[\t\n\r]/.test(text) || drawnUnit.peek()) return;
  event.preventDefault();
  const { unit, key } = document.activeElement?.closest<HTMLElement>('[data-unit]')?.dataset ?? {};
  void task.run('', async () => pasteText(work, text, unit && key ? { unit, key } : undefined));
}

function Bar({ work }: { work: Work }): JSX.Element {
  const at = work.units.findIndex(({ id }) => id === currentUnit.value);
  const unit = work.units[at];
  const name = unit ? nameOf(unit) : 'a row';
  return (
    <div class="bar">
      <div class="row">
        <Undo />
        <Action hint={`Insert a row below ${name}`} off={!unit} onClick={() => addUnit(work, unit)}>
          Insert
        </Action>
        <Action label={`Move ${name} up`} off={at < 1} onClick={() => moveUnit(work, unit, -1)}>
          ↑
        </Action>
        <Action label={`Move ${name} down`} off={!unit || !work.units[at + 1]} onClick={() => moveUnit(work, unit, 1)}>
          ↓
        </Action>
      </div>
      <Verdict />
      <task.News />
    </div>
  );
}

function Status({ work, notes }: { work: Work; notes: number }): JSX.Element {
  const { chart, problems, doubts } = reading.value;
  const whole = problems.filter(({ part }) => part === 'chart').map(({ message }) => message);
  const tally = `${count(problems.length + doubts, 'problem')} to put right before the chart can be sent.`;
  const pointer = notes ? ` See the ${notes > 1 ? 'notes' : 'note'} under the table.` : '';
  return (
    <div role="status">
      <Notice mood={chart ? 'good' : 'bad'}>
        {chart ? `${count(chart.tanks.length, pieceOf(work))}, ready to send.${pointer}` : [tally, ...whole].join('\n')}
      </Notice>
    </div>
  );
}

function ProblemList({ work }: { work: Work }): JSX.Element | null {
  const listed = [
    ...unitProblems(fieldsOf(work)).map(({ unit, place, message }) => ({
      place: describePlace({ row: unit + FIRST_ROW, column: place + 1 }),
      go: () => goToCell(unit, place),
      message,
    })),
    ...reading.value.problems
      .flatMap((problem) => (problem.part === 'step' ? problem : []))
      .map(({ step, message }) => ({
        place: `step ${step + 1}`,
        go: () => document.getElementById(stepId(step))?.focus(),
        message,
      })),
    ...reading.value.problems
      .flatMap((problem) => (problem.part === 'line-up' ? problem : []))
      .map(({ lineUp, member, message }) => ({
        place: `line-up ${lineUp + 1}${member === undefined ? '' : `, row ${member + 1}`}`,
        go: () => document.getElementById(lineUpId(lineUp))?.focus(),
        message,
      })),
  ].slice(0, PROBLEMS_LISTED);
  return listed.length ? (
    <ul class="problem-list" aria-label="The first problems">
      {listed.map(({ place, go, message }) => (
        <li key={place + message}>
          <button type="button" onClick={go}>
            Go to {place}
          </button>{' '}
          {message}
        </li>
      ))}
    </ul>
  ) : null;
}

export function Editor({ work }: { work: Work }): JSX.Element {
  const { chart, notes } = reading.value;
  const [{ hasRules }] = work.about;
  const editor = useRef<HTMLDivElement>(null);
  const settled = useSettled(chart);
  const onLeds = useMemo(() => (settled ? ledWarnings(settled) : []), [settled]);
  const warnings = [...notes, ...(chart ? onLeds : [])].map(advise);
  const drawn = work.units.find(({ id }) => id === drawnUnit.value);
  useLayoutEffect(focusWanted, [wantedFocus.value, wantedPage.value, work]);
  useWhileShown((signal) => {
    addEventListener('keydown', undoByKeys, { signal });
    document.addEventListener('paste', onPaste, { signal });
  }, []);
  useEffect(() => {
    // After the page's heading has taken the focus, which scrolls to the top.
    if (isAwayTrying.peek()) setTimeout(() => editor.current?.scrollIntoView());
    isAwayTrying.value = false;
  }, []);
  return (
    <div ref={editor} class="editor">
      <Bar work={work} />
      <div class="bench">
        <Asides work={work} task={task} />
        <Card title={hasRules ? 'The units' : 'The tanks'}>
          <Naming work={work} />
          <p>
            Type over a cell, or paste rows from a spreadsheet. Press a picture to draw your own.
            {hasRules && ' A unit is out when its Lives are gone, and the steps below can use any column.'}
          </p>
          <Status work={work} notes={notes.length} />
          <Grid work={work} task={task} />
          <ProblemList work={work} />
          {warnings.length > 0 && <Notice mood="note">{firstLines([...new Set(warnings)]).join('\n')}</Notice>}
        </Card>
        {hasRules ? <Steps work={work} /> : <TankRules work={work} />}
        <LineUps work={work} />
      </div>
      <Balance work={work} />
      {drawn && <PixelEditor work={work} unit={drawn} />}
    </div>
  );
}
