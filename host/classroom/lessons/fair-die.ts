import { FULL_TALLY } from '../../../core/games/experiment/tally.ts';
import { LOADED_FACE, type Trial } from '../../../core/games/experiment/trial.ts';
import { type Html, html } from '../../common/html.ts';
import { type Bar, barsOf, MYSTERY_DIE, PLAIN_DIE } from '../pool.ts';
import { choices, groupLine, notes, setUp, TYPE_TALLIES, tasks, usualRange } from './common.ts';
import { barPaper, die, upTo } from './figures.ts';
import { grid, type Lesson, type Pen, type Step } from './page.ts';
import { Rehearsal } from './rehearsal.ts';

const FACES = upTo(6);
const MANY = `×${FULL_TALLY}`;

const HANDFUL = 20;
const BY_CAMERA = `With a visualiser or a webcam, that page counts real dice by itself: ${FULL_TALLY / HANDFUL} handfuls of ${HANDFUL} make ${FULL_TALLY}.`;

const oddsOf = (trial: Trial): Bar[] => barsOf(trial, [FULL_TALLY]);

function steps(): Step[] {
  const tower = new Rehearsal('experiment', 4);
  const [few, plain, mystery] = [
    ['MYSTERY', 10],
    ['DIE', FULL_TALLY],
    ['MYSTERY', FULL_TALLY],
  ].map(([experiment, rolls], at) => {
    if (at) tower.click();
    return tower.experiment(experiment, rolls);
  });
  tower.turn(LOADED_FACE);
  return [
    {
      minutes: 7,
      title: 'Predict',
      text: 'What does “fair” mean for a die? Agree that each face has the same chance. Pupils do task 1. Will the counts be exactly that?',
    },
    {
      minutes: 7,
      title: 'Ten rolls of the mystery die',
      text: html`Choose ${choices('mystery', '×10')} and press once. Turn the dial to read each count, and copy it. Vote: fair
        or not? Groups will accuse different faces.`,
      shown: few,
    },
    {
      minutes: 8,
      title: `${FULL_TALLY} rolls of the plain die`,
      text: html`Click the dial to start afresh, choose ${choices('die', MANY)} and press. The bars are uneven at first,
        and level out. This is how much a fair die wobbles.`,
      shown: plain,
    },
    {
      minutes: 8,
      title: `${FULL_TALLY} rolls of the mystery die`,
      text: html`Click, choose ${choices('mystery', MANY)} and press. Do not give it away. Pupils draw both charts, and
        answer tasks 4 and 5.`,
      shown: mystery,
    },
    {
      minutes: 10,
      title: 'Pool the class',
      text: html`The counts stay on the tower until somebody starts afresh. Add them up on the board, or use
        <code>dicetower class collect</code> or the browser’s class view. Which fractions does the pool suggest?`,
      shown: tower.shown,
    },
    {
      minutes: 5,
      title: 'Reveal',
      text: html`The mystery die has a hidden seventh side, marked with a second ${LOADED_FACE}. The log records it as
        loaded, and no game uses it. To go further, throw ${FULL_TALLY} real dice in handfuls under the Class page’s camera.`,
    },
  ];
}

function worksheet(pen: Pen): Html {
  const { blank, cell, lines, isKey } = pen;
  const [fair] = oddsOf(PLAIN_DIE);
  const loaded = oddsOf(MYSTERY_DIE)[LOADED_FACE - 1];
  // The key goes on from a whole count, as a pupil must.
  const counted = Math.round(loaded.expected);
  const estimate = counted / FULL_TALLY;
  const ranges = (trial: Trial): string[] => oddsOf(trial).map(({ chance }) => usualRange(chance, FULL_TALLY));
  const chart = (name: string, trial: Trial): Html =>
    html`<div><p class="note">${name}</p>${barPaper(FACES.map(String), 220, 20, 55, isKey ? oddsOf(trial).map(({ expected }) => expected) : undefined)}</div>`;
  return html`${groupLine(pen)}${tasks(
    html`<p>On a fair die, the chance of each face is ${blank(fair.fraction)}. In ${FULL_TALLY} rolls I predict about
      ${blank(Math.round(fair.expected))} of each.</p>`,
    html`<p>Roll, and copy the counts. Check that each row adds up.</p><div class="wide-first">${grid(
      ['Rolls', ...FACES.map((face) => die(face, 7))],
      [
        ['Mystery ×10', ...FACES.map(() => cell('varies'))],
        [`Die ${MANY}`, ...ranges(PLAIN_DIE).map(cell)],
        [`Mystery ${MANY}`, ...ranges(MYSTERY_DIE).map(cell)],
      ],
    )}</div>`,
    html`<p>Draw the two long runs. Rule a line across at your prediction.</p>
      <div class="row tight">${chart('The plain die', PLAIN_DIE)}${chart('The mystery die', MYSTERY_DIE)}</div>`,
    html`<p>Is the mystery die fair? Give your evidence. Could you tell after 10 rolls?</p>${lines(
      3,
      `No. Face ${LOADED_FACE} comes up about ${counted} times, far outside a fair die’s ${ranges(PLAIN_DIE)[0]}. Ten rolls are too few: a fair die’s counts are often just as uneven.`,
    )}`,
    html`<p>Its commonest face is ${blank(LOADED_FACE)}. I estimate that face’s chance as
      ${blank(counted)} ÷ ${FULL_TALLY} = ${blank(estimate.toFixed(3))}. In 6,000 rolls I would expect about
      ${blank(Math.round(estimate * 6000).toLocaleString('en'))}.</p>`,
  )}`;
}

const REAL_DICE_STEPS: Step[] = [
  {
    minutes: 7,
    title: 'Predict',
    text: `What does “fair” mean? The bag is the mystery die: shake it, draw a slip, read it and put it back. Pupils do task 1.`,
  },
  {
    minutes: 5,
    title: 'Ten rolls of the mystery die',
    text: `Each group draws ten times, and fills in the first row of task 2. Vote: fair or not?`,
  },
  {
    minutes: 10,
    title: `${FULL_TALLY} rolls of the plain die`,
    text: `Share the ${FULL_TALLY} among the groups: with six, each rolls ${FULL_TALLY / 6} times and tallies. ${TYPE_TALLIES} ${BY_CAMERA} Everyone copies the class’s totals.`,
  },
  {
    minutes: 13,
    title: `${FULL_TALLY} rolls of the mystery die`,
    text: `Share ${FULL_TALLY} draws in the same way, and add them up.`,
  },
  {
    minutes: 10,
    title: 'Decide, and reveal',
    text: `Pupils draw both charts, and answer tasks 4 and 5. Then empty a bag, and count its slips.`,
  },
];

export function fairDieLesson(): Lesson {
  const fractions = oddsOf(MYSTERY_DIE).map(({ fraction }) => fraction);
  return {
    number: 3,
    name: 'is-this-die-fair',
    title: 'Is this die fair?',
    aim: 'Predict from a model, compare it with long-run frequencies, and judge whether the model fits.',
    ages: '10 to 13',
    standards: 'CCSS 7.SP.C.6 and 7.SP.C.7',
    needs: 'A tower for each group of up to four, a sheet each, rulers and calculators.',
    setUp: setUp(3, choices('games', 'experiment')),
    steps: steps(),
    worksheet,
    withRealDice: {
      needs: `For each group, a die and a bag that nobody may look into. In each bag put seven like slips: 1 to 6, and a second ${LOADED_FACE}. A sheet each, rulers and calculators.`,
      steps: REAL_DICE_STEPS,
    },
    onScreen: `The Play page does not give the mystery die away. ${TYPE_TALLIES}`,
    notes: notes(
      `About 19 counts in 20 fall in the ranges above, so a class will see a few outside them. The mystery die’s exact chances are ${fractions[LOADED_FACE - 1]} for a ${LOADED_FACE} and ${fractions[0]} for each other face. Task 5 follows from each group’s own count.`,
    ),
  };
}
