// What the games' descriptions share. Only the computer uses it.

import { attempt, type Rule, score } from '../../dice.ts';
import { type Event, Flag, facesOf, hasFlag } from '../../events.ts';
import type { Standing } from '../../game.ts';
import { numberOf, sideOf } from './units.ts';

export const SIDE_NAMES: string[] = ['Star', 'Heart', 'Moon', 'Diamond'];

const WAR_WORDS = { battle: 'battle', battles: 'battles', tank: 'tank', shot: 'shot', knockedOut: 'knocked out' };
const GENTLE_WORDS: Words = { battle: 'match', battles: 'matches', tank: 'robot', shot: 'throw', knockedOut: 'tagged' };

export type Words = typeof WAR_WORDS;

export function wordsFor(gentle?: boolean): Words {
  return gentle ? GENTLE_WORDS : WAR_WORDS;
}

export function unitName(unit: number): string {
  return `${SIDE_NAMES[sideOf(unit)]} ${numberOf(unit) + 1}`;
}

/** As a ship goes by both: Star 2 "Riders". The number is the one on its base. */
export function calledBy(label: string, name?: string): string {
  return name ? `${label} "${name}"` : label;
}

/** A table's names, in its order. */
export function namesOf(table: { name: string }[]): string[] {
  return table.map(({ name }) => name);
}

export function wonBy(winner: number, scores: number[]): Standing {
  return { over: true, winner, scores, words: `${SIDE_NAMES[winner]} wins` };
}

export function underWay(words: string, scores: number[] = []): Standing {
  return { over: false, scores, words };
}

/** "1 tank", "2 tanks". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capital(text: string): string {
  return text.slice(0, 1).toUpperCase() + text.slice(1);
}

export function diceWord(count: number): string {
  return counted(count, 'die', 'dice');
}

/** What each of a rule's questions came to. A real pool of several dice was dialled in as one number. */
export function answersOf(rule: Rule, roll: Event): number[] {
  const faces = facesOf(roll);
  const answers: number[] = [];
  for (;;) {
    const question = attempt(rule, answers);
    if (typeof question === 'number') return answers;
    const dialled = hasFlag(roll, Flag.DialledPool) && question.need && question.count > 1;
    const taken = faces.splice(0, dialled ? 1 : question.count);
    answers.push(dialled ? taken[0] : taken.reduce((total, face) => total + score(question, face), 0));
  }
}
