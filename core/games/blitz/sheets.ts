import { upTo } from '../../lists.ts';
import { type Column, type GameSheets, HOUSE_RULE, RULING, type Table } from '../../sheets.ts';
import { atLeast, creditTo, TO_CUT } from '../common/sheet-parts.ts';
import { capital, diceWord } from '../common/words.ts';
import {
  Blitz,
  FACTORS_PER_DIE,
  FIRST_ATTACK,
  GROUNDS,
  Ground,
  oneOnOne,
  poolsOf,
  RESULTS,
  Result,
  Scale,
  SUCCESS,
} from './rules.ts';

const POOL_SIZES = upTo(12).map((fewer) => fewer + 1);
const [ATTACK, DEFENSE] = [FIRST_ATTACK[Blitz.Attack], FIRST_ATTACK[Blitz.Defense]];
/** The side of one of the board game's counters. */
const COUNTER_INCHES = 5 / 8;
const MARKERS = { across: 11, rows: 4 };

const diceFor = (scale: Scale, ground: Ground): string =>
  diceWord(poolsOf(oneOnOne(ATTACK, DEFENSE, scale, ground)).attack);

const POOLS: Table = {
  kind: 'table',
  columns: [['Total, at least', 3.2] as Column].concat(
    POOL_SIZES.map((dice): Column => [`${dice * FACTORS_PER_DIE}`, 1]),
  ),
  rows: [['Dice'].concat(POOL_SIZES.map((dice) => `${dice}`))],
};

const LEADS: Table = {
  kind: 'table',
  columns: [
    ['The attacker leads by', 1],
    ['Result', 1],
    ['The tower says', 1],
  ],
  rows: RESULTS.map(({ told, label }, lead) => [
    `${lead}${lead === Result.None ? ' or less' : lead === Result.Eliminated ? ' or more' : ''}`,
    capital(told),
    label,
  ]),
};

export const BLITZ_SHEETS: GameSheets = {
  name: 'blitz',
  title: 'Blitz',
  about: 'A way to settle attacks in the board game PanzerBlitz with two handfuls of dice.',
  rules: [
    ['Get ready', 'You need your own copy of the board game. Its turns, indirect fire and rallying stay as they are.'],
    [
      'Add up',
      `Halve or double each attacker's factor where the board game says so, and then add the attackers together. Keep any halves for now ${RULING}. If a stack defends as one, as it does in a town, add its defenders together.`,
    ],
    [
      'Take your dice',
      `Each side takes a die for every full ${FACTORS_PER_DIE} of its total, and may end up with none ${RULING}.`,
      POOLS,
      `*Woods* and the like take ${diceWord(-GROUNDS[Ground.Woods].attackDice)} from the attacker. An *overrun,* by armor in clear terrain, adds ${diceWord(GROUNDS[Ground.Overrun].attackDice)}. It uses the printed factors, so it goes with no halving, doubling or woods ${RULING}.`,
    ],
    [
      'Roll',
      `Dial both totals on the tower and press, or roll real dice. Each ${atLeast(SUCCESS)} is a success. Compare the two sides' successes.`,
      LEADS,
      `The board game says what these do. For a first game, a disrupted counter misses its next turn. A double does the same, but takes off a counter that is disrupted already ${HOUSE_RULE}.`,
    ],
    [
      'For example',
      `${ATTACK} against ${DEFENSE} is ${diceFor(Scale.Printed, Ground.Clear)} against ${poolsOf(FIRST_ATTACK).defense}. Halved and into woods, the attacker has ${diceFor(Scale.Half, Ground.Woods)}. In an overrun it has ${diceFor(Scale.Printed, Ground.Overrun)}.`,
    ],
  ],
  credit: creditTo('an opposed-dice variant for PanzerBlitz counters'),
  holds: 'markers for disrupted counters',
  sheets: () => [
    {
      title: 'markers',
      hint: TO_CUT,
      pieces: [Result.Disrupted, Result.Double].map((result) => ({
        kind: 'markers',
        caption: `Put one on each counter that is ${RESULTS[result].told}.`,
        inches: COUNTER_INCHES,
        across: MARKERS.across,
        markers: [
          {
            label: capital(RESULTS[result].name),
            sign: result === Result.Double ? 'cracks' : 'crack',
            copies: MARKERS.across * MARKERS.rows,
          },
        ],
      })),
    },
  ],
};
