import { upTo } from '../../lists.ts';
import { type GameSheets, HOUSE_RULE, type Wall } from '../../sheets.ts';
import { creditTo } from '../common/sheet-parts.ts';
import { MAX_ROW, MIN_ROW, MISSES_FOR_JOKER } from './building.ts';
import { resultsOf, workingOf } from './rules.ts';

const [STAR, HEART] = [0, 1];
const PAIR = [6, 9];
const spaced = (working: string): string =>
  '+−×='.split('').reduce((text, sign) => text.split(sign).join(` ${sign} `), working);
const [SUM, DIFFERENCE, PRODUCT] = workingOf(PAIR, 1, '+−×÷').map(spaced);
const [BY_SUM, BY_DIFFERENCE, BY_PRODUCT] = resultsOf(PAIR, 1).map((result) => result % 10);
const GAMES_A_PAGE = 6;

const gapsOn = (row: number): number => (row * (row - 1)) / 2;

/** Star's pyramid stands on the dealt row, and Heart's hangs from it. */
function blankWall(row: number, inches: number): Wall {
  const rows = upTo(2 * row - 1).map((line) => {
    const level = line - (row - 1);
    return { bricks: upTo(row - Math.abs(level)).map(() => ''), side: level ? (level < 0 ? STAR : HEART) : undefined };
  });
  return { kind: 'wall', inches, rows };
}

export const PYRAMID_SHEETS: GameSheets = {
  name: 'pyramid',
  title: 'Pyramid',
  about: 'An adding and subtracting game for one or two children.',
  rules: [
    [
      'Get ready',
      `A row of ${MAX_ROW} digits is dealt. Star builds a pyramid upward from it, and Heart builds one downward. That is ${gapsOn(MAX_ROW)} gaps each, so start with a row of ${MIN_ROW}, which has ${gapsOn(MIN_ROW)}. You may play alone, or against the tower, which waits whenever it is ahead ${HOUSE_RULE}.`,
    ],
    [
      'Your go',
      `*The tower draws you a digit.* Every digit from 0 to 9 is as likely as any other ${HOUSE_RULE}.`,
      '*Look for a gap* that has two digits to stand on. Your digit fits if it is their difference, or the last digit of their sum.',
      {
        kind: 'wall',
        inches: 0.5,
        rows: [{ bricks: ['?'], side: STAR }, { bricks: PAIR.map((digit) => `${digit}`) }],
      },
      `Here *${BY_SUM}* fits, because ${SUM}. So does *${BY_DIFFERENCE},* because ${DIFFERENCE}.`,
      "*If it fits,* place it and draw again. *If it fits nowhere,* pass, and it is the other player's go.",
      `A wrong answer ends your go, and so does passing a digit that fits ${HOUSE_RULE}.`,
    ],
    [
      'Jokers',
      `On a row shorter than ${MAX_ROW}, you earn a joker after ${MISSES_FOR_JOKER} goes in a row that place nothing. You do not draw, but work out a digit of your own for your first gap. If it is wrong, you keep the joker ${HOUSE_RULE}.`,
    ],
    [
      'The harder game',
      `A digit also fits if it is the last digit of the product, or an exact quotient ${HOUSE_RULE}. Above, *${BY_PRODUCT}* would fit too, because ${PRODUCT}.`,
    ],
    ['Winning', `The first whole pyramid wins ${HOUSE_RULE}.`],
  ],
  credit: creditTo('the card game PyraMath (I See Cards)'),
  holds: 'empty pyramids to fill in',
  sheets: () => [
    {
      title: `${GAMES_A_PAGE} games on a row of ${MIN_ROW}`,
      hint: 'Write the dealt row in the white bricks. Star builds upward, and Heart downward.',
      pieces: upTo(GAMES_A_PAGE).map(() => blankWall(MIN_ROW, 0.58)),
    },
    {
      title: `a row of ${MAX_ROW}`,
      hint: 'Write the dealt row in the white bricks. For a shorter row, start at the left and leave the rest empty.',
      pieces: [blankWall(MAX_ROW, 0.7)],
    },
  ],
};
