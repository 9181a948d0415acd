import { resultsOf, workingOf } from '../../../core/games/pyramid/rules.ts';
import { Setting, TEACHER_CODE } from '../../../core/settings.ts';
import { type Html, html } from '../../common/html.ts';
import { choices, groupLine, notes, robot, SINGLE_SHOTS, setUp, shotAt, TAG, TEN_SIDED, tasks } from './common.ts';
import { box, figure, INK, label, upTo } from './figures.ts';
import { grid, type Lesson, led, type Pen, type Step } from './page.ts';
import { Rehearsal } from './rehearsal.ts';

const PAIRS = [
  ['Bolt', 'Zip'],
  ['Cog', 'Dynamo'],
  ['Rivet', 'Zip'],
  ['Dynamo', 'Clank'],
  ['Clank', 'Beep'],
].map((names) => names.map(robot));
/** Punch and Armor, up to 20. */
const GIANTS = [
  [15, 6],
  [17, 9],
  [20, 13],
];
const SUPPORTS = [
  [6, 9],
  [3, 4],
  [8, 6],
];
const ROW = [9, 1, 7, 4];

function steps(): Step[] {
  const [shooter, target] = PAIRS[0];
  const { need } = shotAt(shooter, target);
  const tower = new Rehearsal('tanks', 2);
  tower.restartWith(Setting.Practice, 1);
  const pair = tower.shown;
  const question = tower.fireUntil(/\?/);
  tower.wait(1000);
  tower.pick(`${need}`);
  const praise = tower.see(/YES/);
  const builders = new Rehearsal('pyramid');
  builders.turn(-1);
  builders.press();
  builders.see(/\d \d \d/);
  return [
    {
      minutes: 8,
      title: 'Armor takes away Punch',
      text: `Hold up ${shooter.punch} cubes of Punch. The target’s Armor stops ${target.armor}: take them off. ${need} are left, so a roll of ${need} or less is a ${TAG}. Pupils do tasks 1 and 2, hopping back along the number line.`,
    },
    {
      minutes: 2,
      title: 'Choose two robots',
      text: 'Turn the dial for the robot that throws, click it, and turn for the target. Then press the big button.',
      shown: pair,
    },
    {
      minutes: 8,
      title: 'Work it out',
      text: 'After a hit the tower stops and asks the subtraction. The child dials the answer and presses. After a miss there is nothing to ask: press again.',
      shown: question,
    },
    {
      minutes: 2,
      title: 'Write it down',
      text: html`The tower says ${led('yes!')} or ${led('good try')} and shows the right answer, then rolls the second
        die. A wrong answer never spoils the shot. Each child copies three subtractions into task 3.`,
      shown: praise,
    },
    {
      minutes: 8,
      title: 'The pyramid on paper',
      text: 'A digit may sit on two others if it is their difference, or the last digit of their sum. On 6 and 9 a 3 fits, and so does a 5, from 15. Pupils do tasks 4 and 5.',
    },
    {
      minutes: 12,
      title: 'The pyramid on the tower',
      text: html`On each tower hold the dial, give the code ${TEACHER_CODE}, and choose ${choices('games', 'pyramid')}. Turn
        back one click, to the two people, and press. Two teams take turns: the tower draws a digit, and they turn to a pair
        that it fits on, or to ${led('pass')}, and press. After two misses a team gets a joker, and works out a digit itself. The tower shows why it is right or wrong. The first whole pyramid wins.`,
      shown: builders.shown,
    },
  ];
}

function numberLine(): Html {
  const marks = upTo(20, 0).map((number) => [
    html`<path d="M${4 + number * 8} 2v4" stroke="${INK}" stroke-width=".3"/>`,
    label(4 + number * 8, 9, number),
  ]);
  return figure(168, 12, 'a number line from 0 to 20', [
    html`<path d="M4 4h160" stroke="${INK}" stroke-width=".4"/>`,
    marks,
  ]);
}

function pyramid(filled: boolean): Html {
  const levels = [ROW];
  for (const below of levels) {
    if (below.length > 1) levels.push(below.slice(1).map((right, at) => resultsOf([below[at], right], 0)[1]));
  }
  const bricks = levels.map((digits, level) =>
    digits.map((digit, at) => {
      const [x, y] = [1 + (at + level / 2) * 15, 28 - level * 9];
      const fill = level ? (filled ? '#dce9f7' : '#fff') : '#f7f1ec';
      return [box(x, y, 15, 9, fill), (filled || !level) && label(x + 7.5, y + 4.5, digit, 5.5)];
    }),
  );
  return figure(62, 38, `a pyramid on ${ROW.join(', ')}`, bricks);
}

function worksheet(pen: Pen): Html {
  const { blank, cell, isKey } = pen;
  const fits = (supports: number[]): string => {
    const working = workingOf(supports, 0, '+−');
    return resultsOf(supports, 0)
      .map((result, at) => `${result % 10} (${working[at]})`)
      .join(' or ');
  };
  const ownSum = html`<span>${blank()} − ${blank()} = ${blank()}</span>`;
  return html`${groupLine(pen)}${tasks(
    html`<p>Take the Armor away from the Punch. What is left?</p>${numberLine()}${grid(
      ['Robot', 'Target', 'Punch', 'Armor', 'Left'],
      PAIRS.map(([from, at]) => [from.name, at.name, from.punch, at.armor, cell(shotAt(from, at).need)]),
    )}`,
    html`<p>Giant robots!</p><div class="row">${GIANTS.map(
      ([punch, armor]) => html`<span>${punch} − ${armor} = ${blank(punch - armor)}</span>`,
    )}</div>`,
    html`<p>Play tag. Write three subtractions from your game.</p>${
      isKey ? cell('These vary.') : html`<div class="row tight small">${[ownSum, ownSum, ownSum]}</div>`
    }`,
    html`<p>Which two digits fit on top? For one, add and keep the last digit. For the other, take the smaller number away.</p>${grid(
      ['On', ...SUPPORTS.map((supports) => supports.join(' and '))],
      [['These fit', ...SUPPORTS.map((supports) => cell(fits(supports)))]],
    )}`,
    html`<div class="row top"><p class="beside">Build this pyramid to the top. This time, always take the smaller number from the bigger one.</p>${pyramid(isKey)}</div>`,
  )}`;
}

const REAL_DICE_STEPS: Step[] = [
  {
    minutes: 8,
    title: 'Armor takes away Punch',
    text: `Show it with cubes, as in the teacher’s steps. Pupils do tasks 1 and 2.`,
  },
  {
    minutes: 12,
    title: 'Play tag',
    text: `A child picks two robots’ cards and rolls. To-Hit or less is a hit. The child then works out Punch − Armor, a partner checks it with cubes, and a second roll of that number or less is a ${TAG}. Each child copies three subtractions into task 3.`,
  },
  {
    minutes: 8,
    title: 'The pyramid on paper',
    text: `A digit may sit on two others if it is their difference, or the last digit of their sum. Pupils do tasks 4 and 5.`,
  },
  {
    minutes: 12,
    title: 'The pyramid with a die',
    text: `Each of two teams rolls ${ROW.length} digits for its bottom row; here a 10 is a 0. They take turns to roll a digit, and write it on a pair that it fits, or pass. The other team checks. The first whole pyramid wins.`,
  },
];

export function subtractionLesson(): Lesson {
  return {
    number: 2,
    name: 'punch-minus-armor',
    title: 'Punch minus Armor, and the pyramid',
    aim: 'Subtract within 20 with growing fluency, and choose between adding and subtracting.',
    ages: '6 to 9',
    standards: 'CCSS 1.OA.C.6 and 2.OA.B.2',
    needs: 'A tower for each group of up to four, a sheet each, and cubes.',
    setUp: setUp(2, html`${SINGLE_SHOTS}; under ${led('options')}, level 3 and ${choices('practice', 'yes')}`),
    steps: steps(),
    worksheet,
    withRealDice: {
      needs: `For each group, cubes, a ${TEN_SIDED}, and the robots’ cards from the companion’s Class page. A sheet each.`,
      steps: REAL_DICE_STEPS,
    },
    onScreen: html`For the last step, open the menu and choose ${choices('games', 'pyramid')}: it needs no code.`,
    notes: notes(
      'Watch for children who count the number they start on, and so are out by one. With these robots the tower’s answers always lie from 1 to 9. The pyramid is after PyraMath, by I See Cards.',
    ),
  };
}
