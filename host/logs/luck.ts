// What the rolls gave, beside what the exact odds expected of them.
import { kindOf, RollField, setupOf } from '../../core/events.ts';
import type { Named } from '../../core/game.ts';
import { chanceOf, oddsOfRoll } from '../odds/exact.ts';
import { rawOf } from './describe.ts';
import type { LogEvent } from './log-file.ts';
import { isBlow, isHit, partiesOf, rollKindOf, rulesOf, scoreOf } from './rules.ts';

export interface Luck {
  rolls: number;
  seen: number;
  expected: number;
  variance: number;
}

export interface TankRecord extends Named {
  hits: number;
  kills: Luck;
  /** The shots at this tank. */
  losses: Luck;
}

interface Moments {
  mean: number;
  meanSquare: number;
}

/** What one roll could give: each word's chance, and the moments of its numbers and of a shot's score. */
interface Prospect {
  words: Map<string, number>;
  total: Moments;
  score: Moments;
}

/** What `luckOfRolls` calls the sum of outcomes that are numbers. */
export const TOTAL = 'total';
/** Chance stays within this many standard deviations about 19 times in 20. */
const USUAL_DEVIATIONS = 2;
/** With less variance than this a count is too lumpy for that rule of thumb. */
const LEAST_VARIANCE = 2.5;

const prospects = new Map<string, Prospect>();

const NOTHING: Moments = { mean: 0, meanSquare: 0 };

const noLuck = (): Luck => ({ rolls: 0, seen: 0, expected: 0, variance: 0 });

function weigh({ mean, meanSquare }: Moments, value: number, chance: number): Moments {
  return { mean: mean + value * chance, meanSquare: meanSquare + value ** 2 * chance };
}

/** By the numbers that the roll was played against, whatever the chart says today. */
function prospectOf(logged: LogEvent): Prospect | undefined {
  const kind = rollKindOf(logged);
  const rules = rulesOf(logged.game);
  if (!kind || !rules) return undefined;
  const { event } = rawOf(logged);
  const likeness = rules.fight?.likeness(event) ?? `${kindOf(event)} ${event[RollField.Who]} ${setupOf(event)}`;
  const key = `${rules.key} ${likeness}`;
  let prospect = prospects.get(key);
  if (prospect) return prospect;
  prospect = { words: new Map(), total: NOTHING, score: NOTHING };
  const odds = oddsOfRoll(kind, rules.ruleOf(event));
  for (const outcome of odds.ways.keys()) {
    const chance = chanceOf(odds, outcome);
    if (typeof outcome === 'string') prospect.words.set(outcome, chance);
    else prospect.total = weigh(prospect.total, outcome, chance);
    prospect.score = weigh(prospect.score, kind.shooting?.score(outcome) ?? 0, chance);
  }
  prospects.set(key, prospect);
  return prospect;
}

function note(luck: Luck, seen: number, { mean, meanSquare }: Moments): void {
  luck.rolls++;
  luck.seen += seen;
  luck.expected += mean;
  luck.variance += meanSquare - mean ** 2;
}

function noteKill(luck: Luck, shot: LogEvent): void {
  if (isBlow(shot)) note(luck, Number(shot.outcome), prospectOf(shot)?.total ?? NOTHING);
  else note(luck, scoreOf(shot), prospectOf(shot)?.score ?? NOTHING);
}

/** What shots killed, or the damage that blows did. */
export function killsOf(shots: LogEvent[]): Luck {
  const luck = noLuck();
  for (const shot of shots) noteKill(luck, shot);
  return luck;
}

/** For rolls of one kind: each outcome that is a word or, if all are numbers, their `TOTAL`. */
export function luckOfRolls(rolls: LogEvent[]): Map<string, Luck> {
  const byWord = new Map<string, Luck>();
  const total = noLuck();
  for (const roll of rolls) {
    const prospect = prospectOf(roll);
    if (!prospect) continue;
    note(total, Number(roll.outcome), prospect.total);
    for (const [word, chance] of prospect.words) {
      const luck = byWord.get(word) ?? noLuck();
      note(luck, +(roll.outcome === word), weigh(NOTHING, 1, chance));
      byWord.set(word, luck);
    }
  }
  return byWord.size || !total.rolls ? byWord : new Map([[TOTAL, total]]);
}

/** Of the shots that name their tanks. The best scorer comes first. */
export function tankRecords(shots: LogEvent[]): TankRecord[] {
  const records = new Map<string, TankRecord>();
  function recordOf({ army, name, picture, drawn }: Named): TankRecord {
    const key = `${army}\n${name}`;
    const record = records.get(key) ?? { army, name, hits: 0, kills: noLuck(), losses: noLuck() };
    record.picture = picture ?? record.picture;
    if (picture) record.drawn = drawn;
    records.set(key, record);
    return record;
  }
  for (const shot of shots) {
    const parties = partiesOf(shot);
    if (!parties?.shooter || !parties.target) continue;
    const shooter = recordOf(parties.shooter);
    shooter.hits += +(isBlow(shot) ? !!shot.outcome : isHit(shot));
    noteKill(shooter.kills, shot);
    noteKill(recordOf(parties.target).losses, shot);
  }
  return [...records.values()].sort((a, b) => b.kills.seen - a.kills.seen || b.kills.rolls - a.kills.rolls);
}

export function tellLuck(
  { seen, expected, variance }: Luck,
  below: string = 'unlucky',
  above: string = 'lucky',
): string {
  if (variance < LEAST_VARIANCE) return 'too few to say';
  if (Math.abs(seen - expected) <= USUAL_DEVIATIONS * Math.sqrt(variance)) return 'ordinary';
  return seen < expected ? below : above;
}
