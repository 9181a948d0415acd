// A shot in sentences, for the guide.
import { D6_NEED, hitNeed, killNeed, Outcome, type Shot } from '../../../core/games/tanks/shot.ts';
import type { Staging } from './mode.ts';

export const ONE_RULER = 'One ruler is 6 inches (15 cm), or 12 inches for big toys.';

export function fireWord(gentle: number | boolean): string {
  return gentle ? 'Throw' : 'Fire';
}

export function pieceWord(gentle: number | boolean): string {
  return gentle ? 'robot' : 'tank';
}

export function tellChance(chance: string): string {
  return parseInt(chance, 10) >= 0 ? ` Its chance is ${chance}.` : '';
}

export function tellAim({ guide, gentle }: Staging): string {
  return `${guide.shooter} ${gentle ? 'throws' : 'shoots'} at ${guide.target}.`;
}

function tellDifference(shot: Shot): string {
  const difference = shot.punch - shot.armor;
  const sum = `Punch ${shot.punch} minus Armor ${shot.armor} is ${difference}`;
  if (difference < 1) return `${sum}, but a 1 always works`;
  return difference > killNeed(shot) ? `${sum}, but a 10 never works` : sum;
}

/** `die` is 0 for the hit and 1 for the kill. */
export function tellNeed(shot: Shot, die: number): string {
  const need = die ? (shot.level < 3 ? D6_NEED : killNeed(shot)) : hitNeed(shot);
  const reach = need > 1 ? `${need} or less` : 'a 1';
  if (!die) return `The ${shot.level > 1 ? 'first ' : ''}die needs ${reach} to hit.`;
  return `A hit! ${shot.level < 3 ? 'The' : `${tellDifference(shot)}, so the`} second die needs ${reach}.`;
}

export function tellResult({ guide, gentle, word }: Staging, outcome: Outcome): string {
  const said = word(outcome).toLowerCase();
  const opening = `${said[0].toUpperCase()}${said.slice(1)}!`;
  if (outcome === Outcome.Miss) return `${opening} ${guide.shooter} misses ${guide.target}.`;
  if (outcome === Outcome.Bounce) return `${opening} ${guide.shooter} hits ${guide.target}, but it bounces off.`;
  return `${opening} ${guide.shooter} ${gentle ? 'tags' : 'knocks out'} ${guide.fallen ?? guide.target}.`;
}
