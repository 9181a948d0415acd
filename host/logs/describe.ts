// From the tower's bytes to the log's words and numbers, and back.

import { toBytes, toText } from '#natives';
import { type Event, Flag, facesOf, hasFlag, kindOf, TowerEvent, UNDO } from '../../core/events.ts';
import type { Entry, Game, Names } from '../../core/game.ts';
import { GAMES } from '../../core/games/index.ts';
import { isShared, tenantOf } from '../../core/pockets.ts';
import { Key } from '../../core/registry.ts';
import type { RawEvent } from '../tower/journal-reader.ts';
import type { LogEvent } from './log-file.ts';

/** The syncs that an event with no time of its own lies between. */
export interface Between {
  after?: string;
  before: string;
}

export function gameOf(key: number): Game | undefined {
  return GAMES.find((game) => game.key === key);
}

/** Under a shared key, an event's first byte says which tenant's it is. */
function ownerOf(key: number, event: Event): { key: number; event: Event } {
  return isShared(key) ? { key: tenantOf(key, event[0]), event: event.slice(1) } : { key, event };
}

function entryOf(key: number, event: Event, names: Names): Entry {
  const game = gameOf(key);
  if (!game) return { type: key === Key.Tower && kindOf(event) === TowerEvent.Seeded ? 'seeded' : 'unknown' };
  if (kindOf(event) === UNDO) return { type: 'undo' };
  const entry = game.describe(event, names);
  if (hasFlag(event, Flag.Roll) && !hasFlag(event, Flag.DialledPool)) entry.faces = facesOf(event);
  if (hasFlag(event, Flag.RealDice)) entry.realDice = true;
  if (hasFlag(event, Flag.Camera)) entry.camera = true;
  return entry;
}

export const timeOf = (minute: number): string => new Date(minute * 60000).toISOString();

export const rawText = ({ key, event }: { key: number; event: Event }): string => btoa(toText([key, ...event]));

export function describeEvent(
  tower: string,
  { seq, key, event, minute }: RawEvent,
  names: Names,
  between: Between,
): LogEvent {
  const own = ownerOf(key, event);
  return {
    tower,
    seq,
    ...(minute ? { at: timeOf(minute) } : between),
    game: gameOf(own.key)?.name ?? 'tower',
    ...entryOf(own.key, own.event, names),
    raw: rawText({ key, event }),
  };
}

export function rawOf({ raw }: LogEvent): { key: number; event: Event } {
  const bytes = atob(raw);
  return ownerOf(bytes.charCodeAt(0), toBytes(bytes.slice(1)));
}

/** Nothing if somebody has edited away a detail that the sentence needs. */
export function sentenceOf(event: LogEvent): string | undefined {
  if (event.type === 'undo') return 'The last step is taken back.';
  if (event.type === 'seeded') return 'The computer fixes the dice, so that they can be repeated.';
  try {
    const sentence = gameOf(rawOf(event).key)?.tell(event) ?? 'Something that only a newer dicetower knows.';
    return event.realDice ? `${sentence} (Real dice${event.camera ? ', read by camera' : ''}.)` : sentence;
  } catch {
    return undefined;
  }
}

export function tellEvent(event: LogEvent): string {
  return sentenceOf(event) ?? `Event ${event.seq} cannot be told: some of its details are missing.`;
}
