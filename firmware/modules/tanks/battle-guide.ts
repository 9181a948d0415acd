// A battle in sentences, for the guide.

import type { State } from '../../../core/events.ts';
import { counted, SIDE_NAMES } from '../../../core/games/common/words.ts';
import { Start, sideOfSlot, Terms, unitOfSlot } from '../../../core/games/tanks/battle-events.ts';
import { Battle, Phase, termIn } from '../../../core/games/tanks/battle-state.ts';
import { TOWERS_SIDE } from '../../../core/games/tanks/opponent.ts';
import { pieceWord } from './guide.ts';
import { inStart, Roster, Unit, unitIn } from './roster.ts';

const pieceIn = (roster: string): string => pieceWord(roster.charCodeAt(Roster.Gentle));

export function tellUnit(roster: string, slot: number): string {
  const side = SIDE_NAMES[sideOfSlot(slot)];
  const level = inStart(roster, Start.Level);
  if (level === 1) return `${side}'s ${pieceIn(roster)}`;
  const type = level === 3 ? ` (${unitIn(roster, slot).slice(Unit.Name).trim()})` : '';
  return `${side}'s unit ${unitOfSlot(slot) + 1}${type}`;
}

export function tellOneOf(roster: string, slot: number): string {
  return `${inStart(roster, Start.Level) > 1 ? `one ${pieceIn(roster)} of ` : ''}${tellUnit(roster, slot)}`;
}

export function tellScore(state: State, roster: string): string {
  const turns = termIn(state, Terms.Turns);
  const helped = [0, 1].find((side) => termIn(state, Terms.Help + side));
  return (
    `Star has ${counted(state[Battle.Left], pieceIn(roster))} left, and Heart ${state[Battle.Left + 1]}.` +
    (turns && state[Battle.Phase] !== Phase.Check ? ` This is turn ${state[Battle.Turns] + 1} of ${turns}.` : '') +
    (helped === undefined ? '' : ` ${SIDE_NAMES[helped]} has ${termIn(state, Terms.Help + helped)} of help to hit.`)
  );
}

/** `says` is about one of the offers that open a set-up. The first goes on with an `unfinished` battle. */
export function tellOffer(says: string, state: State, unfinished: boolean, at: number): string {
  if (!unfinished) return says;
  const against = termIn(state, Terms.Opponent) ? ' against the tower' : '';
  const game = `level ${state[Battle.Level]} ${termIn(state, Terms.Mission) ? 'mission' : 'game'}${against}`;
  return at ? `${says} That ends the unfinished ${game}.` : `The last ${game} is not finished. ${says}`;
}

export function tellLoss(roster: string, side: number): string {
  const one = `one of ${SIDE_NAMES[side]}'s ${pieceIn(roster)}s`;
  if (roster.charCodeAt(Roster.Gentle)) return `Lay ${one} down: it is out.`;
  return `Turn ${one} over, and leave it there as a wreck.`;
}

export function tellReach(roster: string, slot: number): string {
  return inStart(roster, Start.Level) < 3 ? 'one ruler' : `${unitIn(roster, slot).charCodeAt(Unit.Speed)} inches`;
}

/** What is to be done next, with `slot` on the dial. */
export function tellGo(state: State, roster: string, slot: number): string {
  const side = SIDE_NAMES[state[Battle.Side]];
  const piece = pieceIn(roster);
  if (state[Battle.Phase] === Phase.RollOff) return 'The turn is over, and both sides roll for who goes first.';
  if (state[Battle.Phase] === Phase.Check) return 'The turn is over, and the tower has a question.';
  if (termIn(state, Terms.Opponent) && state[Battle.Side] === TOWERS_SIDE) return "It is the tower's go, as Heart.";
  if (state[Battle.Level] === 1)
    return `${side}'s go: move any one ${piece} up to one ruler, and aim at one that it can see.`;
  if (state[Battle.Phase] === Phase.ChooseUnit) {
    const size = counted(state[Battle.Tanks + slot], piece);
    return `${side}'s go: choose a unit. This is ${tellUnit(roster, slot)}, with ${size} that may each move ${tellReach(roster, slot)}.`;
  }
  const unit = state[Battle.Unit];
  const shots = counted(state[Battle.ShotsLeft], roster.charCodeAt(Roster.Gentle) ? 'throw' : 'shot');
  const target = `${tellUnit(roster, slot)}, which has ${state[Battle.Tanks + slot]} left`;
  return `${tellUnit(roster, unit)} may move ${tellReach(roster, unit)}, and has ${shots} left. It aims at ${target}.`;
}
