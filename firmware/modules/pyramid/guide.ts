// What Pyramid's screens say in the browser and the terminal. They ask, and never hint. None of this is on the boards.
import type { Event, State } from '../../../core/events.ts';
import { counted } from '../../../core/games/common/words.ts';
import {
  Answer,
  gapsOf,
  isDealt,
  isTowersGo,
  isWon,
  JOKER,
  MAX_ROW,
  MISSES_FOR_JOKER,
  NONE,
  Pyramid,
  supportsOf,
} from '../../../core/games/pyramid/building.ts';
import { figureOf, nameOfPlayer } from '../../../core/games/pyramid/figure.ts';
import { fitOf, workingOf } from '../../../core/games/pyramid/rules.ts';
import type { Guide } from '../../shell/shell.ts';
import { type Briefing, tellWinner } from '../common/guide.ts';

export const WELCOME = 'Pyramid is a game of sums that needs only the tower. The first to build a whole pyramid wins.';

const tellJokers = (): string =>
  `After ${counted(MISSES_FOR_JOKER, 'go', 'goes')} in a row with nothing placed, you work out a digit of your own for the next gap. The row of ${MAX_ROW} has no jokers.`;
const PLAYERS = ['One player', 'Two players', 'You against the tower'];

export function briefPyramid(): Briefing {
  return {
    needs: 'Only the tower.',
    setUp:
      'The tower deals a row of digits. Star builds a pyramid up from it, and Heart, or the tower, builds one down.',
    play: 'The tower draws you a digit. Find two neighbours that make it by adding or taking away. Only the last digit counts: 6 and 9 make 5, as 6 + 9 = 15, and also 3. Turn the dial to that pair and press, or to Pass if there is none. If you place your digit, you go again.',
    goal: 'Be the first to fill every gap, up to the tip.',
    more: {
      Jokers: tellJokers(),
      'The tower': 'It never gets a sum wrong, but it does not go again while it is ahead of you.',
    },
  };
}

const signsOf = (hard: number): string => (hard ? 'add, subtract, multiply or divide' : 'add or subtract');

export function tellPlayers(players: number, row: number, hard: number): Guide {
  return {
    says: `${WELCOME} ${PLAYERS[players - 1]}, on a row of ${row} digits, and you may ${signsOf(hard)}.`,
    turn: 'Alone, with a friend or against the tower',
    press: 'Deal',
    click: 'Change the row and the sums',
  };
}

export function tellRow(row: number): Guide {
  const says = `A row of ${row} digits makes a pyramid with ${(row * (row - 1)) / 2} gaps to fill.${row < MAX_ROW ? '' : ' This is the long game, with no jokers.'}`;
  return { says, turn: 'A shorter or longer row', press: `A row of ${row}` };
}

export function tellSums(hard: number): Guide {
  return { says: `The ${hard ? 'hard' : 'easy'} game: you may ${signsOf(hard)}.`, turn: 'Easy or hard', press: 'Deal' };
}

/** In the middle of a sentence. */
const playerIn = (state: State): string => (isTowersGo(state) ? 'the tower' : nameOfPlayer(state));

/** A sentence, with both pyramids beside it. */
export function tellWith(state: State, says: string, gap?: number, digit?: number): Guide {
  return { says, figure: figureOf(state, gap, digit) };
}

export function tellWaiting(state: State): Guide {
  if (!isDealt(state)) return { says: 'The row of digits has yet to be dealt.', figure: [], press: 'Deal' };
  return isTowersGo(state)
    ? { ...tellWith(state, "It is the tower's go."), press: 'Let it play' }
    : { ...tellWith(state, `It is ${playerIn(state)}'s go. Draw a digit to build with.`), press: 'Draw a digit' };
}

export function tellDrawn(state: State): Guide {
  const digit = state[Pyramid.Digit];
  return tellWith(state, `${nameOfPlayer(state)} has ${digit === JOKER ? 'a joker' : `drawn ${digit}`}.`);
}

function ruleOf(state: State): string {
  return `You may ${signsOf(state[Pyramid.Hard])}, and only the last digit of the answer counts.`;
}

/** Every pair with a gap to fill, in the dial's order. */
function tellPairs(state: State): string {
  const pairs = gapsOf(state).map((gap) => supportsOf(state, gap).join(' and '));
  return `You can build on ${pairs.join(', or on ')}.`;
}

/** Before the dial has been turned. */
export function tellQuestion(state: State): Guide {
  const digit = state[Pyramid.Digit];
  const drawn = tellDrawn(state).says;
  if (digit === JOKER) {
    const [gap] = gapsOf(state);
    const says = `${drawn} What digit can ${supportsOf(state, gap).join(' and ')} make? ${ruleOf(state)} Turn the dial to answer.`;
    return { ...tellWith(state, says, gap), turn: 'Choose a digit' };
  }
  const says = `${drawn} ${tellPairs(state)} Does a pair make ${digit}? ${ruleOf(state)} Turn the dial to answer.`;
  return { ...tellWith(state, says), turn: 'Look at each pair' };
}

export function tellOffer(state: State, gap: number, digit: number): Guide {
  const joker = state[Pyramid.Digit] === JOKER;
  const labels = { turn: joker ? 'Another digit' : 'Another pair, or pass', click: 'Back to the question' };
  if (gap === NONE)
    return { ...tellWith(state, `Pass only if no pair makes ${digit}. ${tellPairs(state)}`), ...labels, press: 'Pass' };
  const gaps = gapsOf(state);
  const which = joker ? 'Joker' : `Pair ${gaps.indexOf(gap) + 1} of ${gaps.length}`;
  const says = `${which}: can ${supportsOf(state, gap).join(' and ')} make ${digit}? ${ruleOf(state)}`;
  return { ...tellWith(state, says, gap, digit), ...labels, press: 'Yes, put it here' };
}

function tellReason(answer: Event, byTower: boolean): string {
  const digit = answer[Answer.Digit];
  const supports = answer.slice(Answer.Supports);
  const opening = byTower ? 'The tower works it out' : 'Right';
  if (!supports.length) return `${opening}: no pair makes ${digit}, so it is thrown away.`;
  const working = workingOf(supports, answer[Answer.Hard], '+−×÷');
  const fit = fitOf(digit, supports, answer[Answer.Hard]);
  if (fit < 0) return `That pair does not make ${digit}: ${working.join(', ')}.`;
  return answer[Answer.Right]
    ? `${opening}: ${working[fit]}, so ${digit} goes on the pyramid.`
    : `You passed, but ${digit} had a place: ${working[fit]}.`;
}

/** `state` is after the answer. */
export function tellWorking(state: State, answer: Event): Guide {
  const side = answer[Answer.Side];
  const go = state[Pyramid.Side] === side ? ` ${nameOfPlayer(state)} goes again.` : ` It is ${playerIn(state)}'s go.`;
  return tellWith(state, tellReason(answer, !!(side && state[Pyramid.Tower])) + (isWon(state) ? '' : go));
}

export function tellEnd(state: State, old?: boolean): Guide {
  const guide = { ...tellWinner(state[Pyramid.Side], old), figure: figureOf(state) };
  return isTowersGo(state) ? { ...guide, says: `The tower ${old ? 'won the last game' : 'wins this one'}.` } : guide;
}
