// Whether the dice in a log were fair. docs/logs.md gives the reasons for what is counted.
import { play } from '../../core/dice.ts';
import { facesOf, kindOf, RollField } from '../../core/events.ts';
import { goodnessOfFit, shiftFor, sum } from '../odds/statistics.ts';
import { rawOf } from './describe.ts';
import type { PlayedGame } from './games.ts';
import type { LogEvent } from './log-file.ts';
import { rulesOf } from './rules.ts';

export interface DieVerdict {
  /** The children's own dice, not the tower's. */
  real: boolean;
  /** By face, from 1. */
  counts: number[];
  rolls: number;
  /** How many of them a camera read. */
  byCamera: number;
  /** How many rolls a verdict takes. */
  needed: number;
  verdict: 'too few' | 'fair' | 'uneven';
  /** With a verdict: one face coming up this much too often, as a share, would very likely have been noticed. */
  noticeable?: number;
}

/** How many dice were not counted, and why. */
export interface SetAside {
  seeded: number;
  loaded: number;
  /** The tower gave them again after an undo. */
  repeated: number;
  /** Real dice that were taken back, as a slip of the dial or a wrong reading would be. */
  corrected: number;
}

/** How often fair dice get any verdict of "uneven". It is shared out among the dice that are judged. */
export const FALSE_ALARMS = 0.001;
const ROLLS_PER_FACE = 20;
const LEAST_ROLLS = 100;
const VERY_LIKELY = 0.9;
/** A camera reads no other die. */
const CAMERA_SIDES = 6;

/** A seed lasts until the power goes, which a log shows only as a clock that was set and is lost. */
function seededEvents(events: LogEvent[]): Set<LogEvent> {
  const seeded = new Set<LogEvent>();
  const lastSeeded = new Map<string, LogEvent>();
  for (const event of events) {
    const last = lastSeeded.get(event.tower);
    if (event.type === 'seeded' || (last && !(last.at && !event.at))) {
      seeded.add(event);
      lastSeeded.set(event.tower, event);
    } else lastSeeded.delete(event.tower);
  }
  return seeded;
}

function rollerOf(logged: LogEvent): string {
  const { event } = rawOf(logged);
  return `${kindOf(event)} ${event[RollField.Who]}`;
}

/** Only the rule knows which die each face was on. */
export function diceOf(logged: LogEvent): { sides: number; face: number }[] {
  const { event } = rawOf(logged);
  const faces = facesOf(event);
  const rule = rulesOf(logged.game)?.ruleOf(event);
  const sides: number[] = [];
  if (rule) play(rule, (die) => faces[sides.push(die) - 1] ?? 1);
  return faces.map((face, at) => ({ sides: sides[at], face }));
}

/** For each roll that the tower gave undone dice to, those dice. It follows firmware/shell/match.ts. */
function repeatsIn(events: LogEvent[], games: PlayedGame[]): Map<LogEvent, number[]> {
  const takenBack = new Map(games.flatMap(({ undone }) => [...undone].map(([step, undo]) => [undo, step])));
  const repeats = new Map<LogEvent, number[]>();
  const owedByMatch = new Map<string, { roller: string; faces: number[] }[]>();
  for (const event of events) {
    const match = `${event.tower} ${event.game}`;
    const owed = (!event.starts && owedByMatch.get(match)) || [];
    owedByMatch.set(match, owed);
    const step = takenBack.get(event);
    if (step?.faces && !step.realDice) owed.unshift({ roller: rollerOf(step), faces: step.faces });
    else if (owed.length && (event.faces || event.realDice)) {
      const roller = rollerOf(event);
      const at = owed.findIndex((debt) => debt.roller === roller);
      if (at >= 0) repeats.set(event, owed.splice(at, 1)[0].faces);
    }
  }
  return repeats;
}

interface Counted {
  /** The tower's and then the real ones, by their sides. */
  dice: Map<number, number[]>[];
  byCamera: number;
  setAside: SetAside;
}

function countFaces(events: LogEvent[], games: PlayedGame[]): Counted {
  const seeded = seededEvents(events);
  const repeats = repeatsIn(events, games);
  const undone = new Set(games.flatMap((played) => [...played.undone.keys()]));
  const dice = [new Map<number, number[]>(), new Map<number, number[]>()];
  const setAside: SetAside = { seeded: 0, loaded: 0, repeated: 0, corrected: 0 };
  let byCamera = 0;

  for (const event of games.flatMap((played) => played.events)) {
    const { faces, realDice } = event;
    const { byFace: batch = [], loaded } = rulesOf(event.game)?.batchOf?.(event) ?? {};
    const thrown = (faces?.length ?? 0) + sum(batch);
    const bySides = dice[+!!realDice];
    const tally = (sides: number, face: number, times: number): void => {
      const counts = bySides.get(sides) ?? new Array<number>(sides).fill(0);
      counts[face - 1] += times;
      bySides.set(sides, counts);
      if (event.camera && sides === CAMERA_SIDES) byCamera += times;
    };
    if (!thrown) continue;
    if (loaded) setAside.loaded += thrown;
    else if (realDice && undone.has(event)) setAside.corrected += thrown;
    else if (!realDice && seeded.has(event)) setAside.seeded += thrown;
    else if (batch.length) for (const [bar, times] of batch.entries()) tally(batch.length, bar + 1, times);
    else {
      const again = realDice ? undefined : repeats.get(event);
      diceOf(event).forEach(({ sides, face }, at) => {
        if (again?.[at] === face) setAside.repeated++;
        else if (face >= 1 && face <= sides) tally(sides, face, 1);
      });
    }
  }
  return { dice, byCamera, setAside };
}

/** The tower's dice and then the real ones, each from the smallest. `games` are counted, and `events` is the log around them. */
export function judgeDice(events: LogEvent[], games: PlayedGame[]): { dice: DieVerdict[]; setAside: SetAside } {
  const counted = countFaces(events, games);
  const dice = counted.dice.flatMap((bySides, real) =>
    [...bySides.values()]
      .sort((a, b) => a.length - b.length)
      .map((counts): DieVerdict => {
        const needed = Math.max(LEAST_ROLLS, ROLLS_PER_FACE * counts.length);
        const byCamera = real && counts.length === CAMERA_SIDES ? counted.byCamera : 0;
        return { real: !!real, counts, rolls: sum(counts), byCamera, needed, verdict: 'too few' };
      }),
  );
  const judged = dice.filter(({ rolls, needed }) => rolls >= needed);
  const alpha = FALSE_ALARMS / judged.length;
  for (const die of judged) {
    const { p, degrees } = goodnessOfFit(die.counts);
    die.verdict = p < alpha ? 'uneven' : 'fair';
    die.noticeable = Math.sqrt((shiftFor(VERY_LIKELY, degrees, alpha) * degrees) / die.rolls);
  }
  return { dice, setAside: counted.setAside };
}
