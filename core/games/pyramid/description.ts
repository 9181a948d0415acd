import { sumOf } from '../../dice.ts';
import { type Event, kindOf, type State, setupOf, whoOf } from '../../events.ts';
import type { Game, Standing } from '../../game.ts';
import { upTo } from '../../lists.ts';
import { membersOf } from '../../sets.ts';
import { SIDE_NAMES, underWay, wonBy } from '../common/words.ts';
import {
  Answer,
  digitsOf,
  isWon,
  JOKER,
  MAX_ROW,
  NONE,
  PYRAMID_REFEREE,
  Pyramid,
  PyramidEvent,
  pyramidMoves,
  Start,
} from './building.ts';
import { figureOf, nameOfPlayer } from './figure.ts';
import { fitOf, workingOf } from './rules.ts';

interface PlainAnswer {
  type: 'answer';
  right: boolean;
  side: string;
  digit: number;
  pass: boolean;
  /** The digit was worked out, and not drawn. */
  joker?: true;
  /** The tower made this move, for Heart. */
  byTower?: true;
}

/** Every answer but a right pass is about a gap. */
interface WorkedAnswer extends PlainAnswer {
  supports: number[];
  working: string;
}

export type PyramidEntry =
  | { type: 'start'; starts: true; players: number; row: number; hard: boolean; jokers?: true; opponent?: string }
  | { type: 'deal'; digits: number[] }
  | { type: 'draw'; side: string; digit: number; byTower?: true }
  | PlainAnswer
  | WorkedAnswer;

/** The tower has one strength, at which a child who is mostly right mostly wins. */
const STRENGTH = 'easy';

function describeAnswer(event: Event): PlainAnswer | WorkedAnswer {
  const kind = kindOf(event);
  const digit = event[Answer.Digit];
  const hard = event[Answer.Hard];
  const supports = event.slice(Answer.Supports);
  const answer: PlainAnswer = {
    type: 'answer',
    right: !!event[Answer.Right],
    side: SIDE_NAMES[event[Answer.Side]],
    digit,
    pass: event[Answer.Gap] === NONE,
  };
  if (kind === PyramidEvent.JokerAnswer || kind === PyramidEvent.TowerJokerAnswer) answer.joker = true;
  if (kind >= PyramidEvent.TowerAnswer) answer.byTower = true;
  if (!supports.length) return answer;
  const working = workingOf(supports, hard, '+-x/');
  return { ...answer, supports, working: working[fitOf(digit, supports, hard)] || working.join(', ') };
}

function describe(event: Event): PyramidEntry {
  const kind = kindOf(event);
  if (kind === PyramidEvent.Start) {
    return {
      type: 'start',
      starts: true,
      players: event[Start.Players],
      row: event[Start.Row],
      hard: !!event[Start.Hard],
      ...(event[Start.Jokers] ? { jokers: true } : {}),
      ...(event[Start.Tower] ? { opponent: STRENGTH } : {}),
    };
  }
  if (kind === PyramidEvent.Deal) return { type: 'deal', digits: digitsOf(event) };
  if (kind >= PyramidEvent.Answer) return describeAnswer(event);
  const byTower = setupOf(event).length > 1;
  return { type: 'draw', side: SIDE_NAMES[whoOf(event)], digit: digitsOf(event)[0], ...(byTower ? { byTower } : {}) };
}

const isWorked = (answer: PlainAnswer): answer is WorkedAnswer => !(answer.pass && answer.right);

const playerOf = ({ side, byTower }: { side: string; byTower?: true }): string => (byTower ? 'The tower' : side);

function tellAnswer(answer: PlainAnswer): string {
  const { digit, right, pass } = answer;
  const side = playerOf(answer);
  if (!isWorked(answer)) return `${side} passes on ${digit}: right, it fits no gap.`;
  const gap = answer.supports.join(' and ');
  if (pass) return `${side} passes on ${digit}: wrong, it fits on ${gap} (${answer.working}).`;
  return `${side} ${answer.joker ? 'has a joker, and ' : ''}puts ${digit} on ${gap}: ${right ? 'right' : 'wrong'} (${answer.working}).`;
}

function tell(entry: PyramidEntry): string {
  switch (entry.type) {
    case 'start': {
      const players = entry.opponent
        ? 'one player against the tower'
        : entry.players === 1
          ? 'one player'
          : 'two players';
      return `A ${entry.hard ? 'harder ' : ''}game begins for ${players}, on a row of ${entry.row}.`;
    }
    case 'deal':
      return `The row is ${entry.digits.join(' ')}.`;
    case 'draw':
      return `${playerOf(entry)} draws ${entry.digit}.`;
    case 'answer':
      return tellAnswer(entry);
  }
}

/** The digits that a side has put on the dealt row. */
function placedBy(state: State, side: number): number {
  const [, ...above] = upTo(MAX_ROW).map((level) => state[Pyramid.Filled + side * MAX_ROW + level]);
  return sumOf(above.map((filled) => membersOf(filled, 0, 1).length));
}

function standing(state: State): Standing {
  const side = state[Pyramid.Side] || 0;
  const placed = SIDE_NAMES.slice(0, state[Pyramid.Players] || 0).map((_, each) => placedBy(state, each));
  const name = nameOfPlayer(state);
  if (isWon(state)) return { ...wonBy(side, placed), words: `${name} wins` };
  return underWay(`${name} to play${state[Pyramid.Digit] === JOKER ? ' a joker' : ''}`, placed);
}

export const PYRAMID: Game<PyramidEntry> = {
  name: 'pyramid',
  ...PYRAMID_REFEREE,
  moves: pyramidMoves,
  rolls: [],
  describe,
  tell,
  diceOf: (entry) => (entry.type === 'deal' ? entry.digits : entry.type === 'draw' ? [entry.digit] : undefined),
  title: () => 'Pyramid',
  standing,
  positionOf: figureOf,
  quiz: {
    answer: 'Pyramid answer',
    topic: 'Sum',
    markOf: (entry) => (entry.type === 'answer' && !entry.byTower ? { right: entry.right } : undefined),
  },
};
