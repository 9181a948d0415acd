import { upTo } from '../../lists.ts';
import type { Column, Form, GameSheets } from '../../sheets.ts';
import { MAX_SIDES } from '../common/units.ts';
import { SIDE_NAMES } from '../common/words.ts';
import { MAX_HANDFUL, SIDES } from './rules.ts';

const ROUNDS = 10;
const TALLY_CIRCLES = 48;
const [PAIR, D6] = [2, 6];

const SCORES: Form = {
  kind: 'form',
  title: 'Scores',
  note: 'for any game',
  table: {
    kind: 'table',
    columns: [['Round', 1] as Column].concat(upTo(MAX_SIDES).map((side): Column => [`${SIDE_NAMES[side]}:`, 3])),
    rows: upTo(ROUNDS + 1).map((round) => [round < ROUNDS ? `${round + 1}` : 'Total'].concat(SIDE_NAMES.map(() => ''))),
    rowInches: 0.33,
  },
};

const TALLY: Form = {
  kind: 'form',
  title: 'Which total comes most often?',
  note: `Throw ${PAIR}d${D6}, and fill in a circle.`,
  table: {
    kind: 'table',
    columns: [
      ['Total', 1],
      ['Times thrown', 12],
    ],
    rows: upTo(PAIR * D6 - PAIR + 1).map((above) => [`${PAIR + above}`, { circles: upTo(TALLY_CIRCLES).map(() => 1) }]),
    rowInches: 0.33,
  },
};

export const DICE_SHEETS: GameSheets = {
  name: 'dice',
  title: 'Dice',
  about: 'Plain dice, for any other game or for a lesson.',
  rules: [
    [
      'Choose your dice',
      'Hold the dial and choose GAMES, then DICE. The dial changes the line with the bar under it, and a click moves the bar.',
      `The upper line is *how many dice,* from 1 to ${MAX_HANDFUL}. The lower line is *which die.*`,
      {
        kind: 'table',
        columns: [['Die', 1] as Column].concat(SIDES.map((sides): Column => [`d${sides}`, 1])),
        rows: [['Shows'].concat(SIDES.map((sides) => `1–${sides}`))],
      },
    ],
    [
      'Throw them',
      'Press the big button. Each die shows along the top, with the total beneath. Press again for the same throw.',
    ],
    [
      'Use real dice',
      'Turn on MY DICE, under OPTIONS in the menu. Drop your own dice through the tower and dial each face. The tower adds them up.',
    ],
  ],
  holds: 'a score pad and a tally',
  sheets: () => [{ title: 'score pad and tally', hint: 'Fill them in with a pencil.', pieces: [SCORES, TALLY] }],
};
