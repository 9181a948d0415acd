// The sentences that the games share. None of this is on the boards.
import type { Question } from '../../../core/dice.ts';
import { NOBODY } from '../../../core/games/common/units.ts';
import { counted, diceWord, SIDE_NAMES } from '../../../core/games/common/words.ts';
import type { Guide } from '../../shell/shell.ts';
import type { LineUpWords } from './line-up-guide.ts';

/** All that a newcomer needs beside a game's screens. What its source leaves open is marked as our suggestion. */
export interface Briefing {
  needs: string;
  setUp?: string;
  play: string;
  goal?: string;
  /** Further points by their titles, such as each way to play. */
  more?: Record<string, string>;
}

export const WAY_TO_BATTLE = 'For a whole battle, choose Menu, then Options, then a battle.';

/** How a wargame speaks of itself and its armies. */
export interface ArmyWords extends LineUpWords {
  /** The game in a sentence. */
  game: string;
  /** "unit" or "team". */
  unit: string;
  /** What each side has in the first battle. */
  sample: string;
  /** Where the armies start. */
  placing: string;
  kind(kind: number): string;
  /** Of an army's worth. */
  worth(worth: number): string;
}

export function asEarlier(says: string): string {
  return `This is an earlier result, so do not act on it twice. ${says}`;
}

export function needing(need: number): string {
  return need < 6 ? `${need} or more` : 'a 6';
}

export function tellPool(purpose: string, { count, need }: Pick<Question, 'count' | 'need'>): string {
  return `${purpose}: rolling ${diceWord(count)} for ${needing(need)}.`;
}

export function tellSuccesses(
  purpose: string,
  { count, need }: Pick<Question, 'count' | 'need'>,
  successes: number,
): string {
  return `${purpose}: ${successes} of ${diceWord(count)} showed ${needing(need)}.`;
}

export function tellWinner(side: number, old?: boolean): Guide {
  const [now, earlier] =
    side === NOBODY
      ? ['It is a draw: neither side can hurt the other.', 'it was a draw']
      : [`${SIDE_NAMES[side]} wins!`, `${SIDE_NAMES[side]} won it`];
  return { says: old ? `The last game is over, and ${earlier}.` : now, press: 'Set up another game' };
}

export function tellWay(words: ArmyWords, quick: number): Guide {
  const way = quick
    ? 'Quick rolls: the tower only rolls, and you keep the score.'
    : `A battle: the tower keeps track of every ${words.unit} and of whose turn it is.`;
  return {
    says: `${words.game} ${way}`,
    turn: 'Battle or quick rolls',
    press: quick ? 'Quick rolls' : 'Set up a battle',
  };
}

export function tellArmies(words: ArmyWords, fresh: number, hasLast: boolean): Guide {
  const turn = 'New armies, or line-ups by name';
  if (fresh) return { says: `New armies: enter your own, a ${words.unit} at a time.`, turn, press: 'Make new armies' };
  const says = hasLast ? 'The same armies as in the last battle.' : `The sample armies. ${words.sample}`;
  return { says: `${says} ${words.placing}`, turn, press: 'Use these armies' };
}

/** `kind` is below 0 at the stop that ends the army. */
export function tellRecruit(
  words: ArmyWords,
  side: number,
  count: number,
  worth: number,
  kind: number,
  full: boolean,
): Guide {
  const name = SIDE_NAMES[side];
  const turn = `Choose a ${words.unit}`;
  if (kind >= 0) {
    const says = `${name}'s ${words.unit} number ${count + 1}: ${words.kind(kind)} Mark it with its number on the table.`;
    return { says, turn, press: `Add this ${words.unit}` };
  }
  if (!count) {
    const says = `${name} has no ${words.unit}s yet. Copy Star's army, or turn the dial to make another.`;
    return { says, turn, press: "Copy Star's army" };
  }
  return {
    says: `${name} has ${counted(count, words.unit)}${words.worth(worth)}. ${full ? 'That is the most.' : 'Turn the dial to add another.'}`,
    turn: full ? 'Done or back' : turn,
    press: 'This army is done',
  };
}
