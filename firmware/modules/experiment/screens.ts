// The experiment: choose what to roll and how often, press, watch the bars grow, and copy the counts.

import { type Dice, sumOf } from '../../../core/dice.ts';
import {
  BATCHES,
  batchEvent,
  countsOf,
  EXPERIMENT_REFEREE,
  FULL_TALLY,
  startEvent,
  TallyField,
  trialOf,
} from '../../../core/games/experiment/tally.ts';
import {
  EXPERIMENTS,
  Experiment,
  FIRST_NEED,
  FIRST_TO_HIT,
  ruleOfTrial,
  type Trial,
} from '../../../core/games/experiment/trial.ts';
import { listOf } from '../../../core/lists.ts';
import { Tenant } from '../../../core/registry.ts';
import { Icon } from '../../art/icons.ts';
import { SPARK } from '../../art/shell.baked.ts';
import type { Module, Shell } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';
import { type Asker, beginSetUp, runSetUp } from '../common/set-up.ts';
import { COUNTED, ROLLING } from './art.baked.ts';
import { drawBars, drawCount, drawRoll } from './bars.ts';
import { tellBatch, tellExperiment, tellNeed, tellPage, tellRolled, tellToHit } from './guide.ts';

const PICTURES: string[] = listOf({
  [Experiment.Hits]: `${Icon.No} ${Icon.Yes}`,
  [Experiment.Die]: Icon.Die,
  [Experiment.Mystery]: `? ${Icon.Die} ?`,
  [Experiment.Shots]: `${Icon.Die} ${Icon.Right} ${Icon.Die}`,
});

/** The bars grow in steps this far apart: ten rolls take 1.2 s, and 600 take 6 s. */
const STEP_FRAMES = 6;
const MOST_STEPS = 50;
const SINGLE_FRAMES = 75;
const PAGE_FRAMES = 200;

export function open(shell: Shell): Module {
  const { screen, random } = shell;
  const { soon } = shell.board;
  const match = shell.match(EXPERIMENT_REFEREE);
  let counts: number[];
  let total: number;
  /** Counts the views, so that a batch stops if the computer sends the tower home under it. */
  let visit = 0;
  /** The experiment that is being set up. The way back from its first question is to the list of them. */
  let chosen: Experiment | undefined;

  /** The tally that stands is kept until the last choice is made. */
  function askTrial(asker: Asker): void {
    const experiment = asker.given[0];
    function askBatch(trial: Trial): void {
      asker.ask({
        guide: (batch) => tellBatch(BATCHES[batch]),
        title: 'ROLLS',
        max: BATCHES.length - 1,
        label: (batch) => Icon.Times + BATCHES[batch],
        done(batch) {
          chosen = undefined;
          match.begin(startEvent(trial, batch));
          soon(asker.finish);
          showTally();
        },
      });
    }
    function askNeed(toHit: number): void {
      const done = (need: number): void => askBatch({ experiment, toHit, need });
      asker.ask({ guide: tellNeed, title: 'NEED', min: 1, max: 9, value: FIRST_NEED, done });
    }
    chosen = experiment;
    if (experiment !== Experiment.Shots) askBatch({ experiment, toHit: 0, need: 0 });
    else asker.ask({ guide: tellToHit, title: 'TO HIT', min: 1, max: 10, value: FIRST_TO_HIT, done: askNeed });
  }

  /** Left alone it goes back to any tally, so that a stray click hides no counts for long. */
  function chooseTrial(): void {
    const value = chosen ?? match.state[TallyField.Experiment];
    chosen = undefined;
    shell.choose({
      guide: tellExperiment,
      title: '',
      max: EXPERIMENTS.length - 1,
      value,
      patient: !match.state.length,
      back: match.state.length ? showTally : undefined,
      draw(experiment) {
        screen.caption(EXPERIMENTS[experiment].label, 0);
        screen.centre(PICTURES[experiment], 8);
      },
      done(experiment) {
        beginSetUp(shell, Tenant.ExperimentSetUp, [experiment]);
        runSetUp(shell, Tenant.ExperimentSetUp, askTrial);
      },
    });
  }

  /** Page 0 is the bars, and each count follows. They go round by themselves until somebody turns them. */
  function showPage(page: number, moving: boolean): void {
    const pages = counts.length + 1;
    const turn = (detents: number): void => showPage(turned(page, pages, detents, false), false);
    const full = total >= FULL_TALLY;
    shell.show({
      guide: () =>
        tellPage(trialOf(match.state), counts, total, page, full ? 0 : BATCHES[match.state[TallyField.Batch]]),
      draw() {
        if (page) drawCount(screen, match.state[TallyField.Experiment], page - 1, counts[page - 1]);
        else drawBars(screen, counts, total);
        if (!total && !page) screen.centre(`${Icon.Die} ${Icon.Times}${BATCHES[match.state[TallyField.Batch]]}`, 2);
      },
      frames: moving && total ? PAGE_FRAMES : 0,
      next: () => showPage((page + 1) % pages, true),
      armed: !full,
      real: false,
      choosing: full,
      press: full ? () => turn(1) : rollBatch,
      turn,
      click: chooseTrial,
    });
  }

  function rollBatch(): void {
    const trial = trialOf(match.state);
    const size = BATCHES[match.state[TallyField.Batch]];
    const rule = ruleOfTrial(trial);
    const batch = counts.map(() => 0);
    const faces: number[] = [];
    const perStep = Math.ceil(size / MOST_STEPS);
    const thisVisit = visit;
    // A trial asks only for single dice. Answering at once is three times as quick as running the rule again.
    const dice = { roll: size > 1 ? random.face : keepFace } as Dice;
    let rolled = 0;
    let due = 0;
    let bar = 0;
    let drawBar: ((bar: number) => void) | undefined;

    function keepFace(sides: number): number {
      const face = random.face(sides);
      faces.push(face);
      return face;
    }

    function finish(): void {
      const draw = size > 1 ? drawGrowing : () => drawRoll(screen, trial.experiment, bar, faces);
      shell.play(
        [
          {
            guide: tellRolled(trial.experiment, size, bar),
            draw,
            tune: size > 1 || bar ? COUNTED : '',
            frames: size > 1 ? 0 : SINGLE_FRAMES,
          },
        ],
        showTally,
      );
    }

    function save(): void {
      match.record(batchEvent(match.state, batch));
      soon(finish);
    }

    function drawGrowing(): void {
      drawBar = drawBars(screen, counts, total + size);
    }

    function rollOne(): void {
      if (visit !== thisVisit) return;
      bar = rule(dice);
      batch[bar]++;
      counts[bar]++;
      drawBar?.(bar);
      if (++rolled === size) soon(save);
      else if (rolled < due) soon(rollOne);
    }

    function startStep(): void {
      shell.sound(ROLLING);
      soon(rollOne);
    }

    /** Each roll draws its own bar, which the next frame shows. */
    function move(age: number): void {
      const resting = rolled === due;
      due = Math.min(size, (age / STEP_FRAMES) * perStep);
      if (resting && rolled < due) soon(startStep);
    }

    // A single roll keeps the ready frame, because the bars in between would flash.
    const draw = size > 1 ? drawGrowing : () => screen.canvas.drawImage(SPARK, 8, 0);
    // No menu meanwhile: another game must not start under a batch.
    shell.show({
      guide: () => ({ says: size > 1 ? 'The tower is rolling. Watch the bars grow.' : 'The tower is rolling.' }),
      draw,
      move,
      every: STEP_FRAMES,
      tune: ROLLING,
      hold() {},
    });
  }

  function showTally(): void {
    counts = countsOf(match.state);
    total = sumOf(counts);
    showPage(0, true);
  }

  function home(): void {
    visit++;
    if (shell.note(Tenant.ExperimentSetUp)) runSetUp(shell, Tenant.ExperimentSetUp, askTrial);
    else if (match.state.length && chosen === undefined) showTally();
    else chooseTrial();
  }

  return { home, diceFixed: () => true };
}
