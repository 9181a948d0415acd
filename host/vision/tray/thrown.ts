// Which of the dice that lie still were thrown, given what lay there before and the movement in between.
// A thrown die reaches its place by itself. A hand is anything large that reaches in from the picture's edge, so a
// shadow, a change of light and a knocked camera all pass for hands, and whatever they uncover is no roll.
import type { Box, SeenDie } from '../reading.ts';
import { cellsOf, changesBetween, type Glance, isOnEdge, looksAlike, patchesOf } from './glance.ts';

/** A thrown die has been away from its place for this long when it stops. */
const AWAY_MS = 200;
/** And has had no hand near it for this long. Any earlier, a crowd of dice is itself large enough to pass for one. */
const ALONE_MS = 50;
/** Nobody picks a die up and throws it again this quickly: it has only been flicked along. */
const FLICK_MS = 400;
/** These are in widths of a die. A die's sides and shadow lie within `SURROUND` of its top face. */
const NEAR = 0.6;
const SURROUND = 0.5;
const SAME_PLACE = 0.25;
const NUDGE = 2;
/** These are in areas of a top face. A tumbling die covers more than its own, with its sides and its shadow. */
const LEAST_HAND = 5;
const TUMBLING = 3;
/** A knock or a slam turns fewer dice over than this. */
const OVERTURNED = 3;

/** In widths of the first. `shape` is the picture's height over its width. */
function distanceBetween(one: Box, other: Box, shape: number): number {
  const [across, down] = [0, 1].map((at) => (one[at] + one[at + 2] - other[at] - other[at + 2]) / 2);
  return Math.hypot(across, down * shape) / (one[2] - one[0]);
}

export const isUnmoved = (one: Box, other: Box, shape: number): boolean =>
  distanceBetween(one, other, shape) < SAME_PLACE;

/** The movement between two rests, in either direction of time. */
class Movement {
  readonly #hands = new Map<Glance, Uint8Array>();
  readonly #presences = new Map<SeenDie, boolean[]>();
  readonly #nearDice: number[];
  readonly #leastHand: number;
  readonly #mostDice: number;
  readonly #end: Glance;

  /** `dice` are those of both rests. */
  constructor(
    readonly glances: Glance[],
    dice: SeenDie[],
  ) {
    this.#end = glances[glances.length - 1];
    this.#nearDice = dice.flatMap(({ box }) => cellsOf(this.#end, box, SURROUND));
    const areas = dice.map(({ box }) => cellsOf(this.#end, box).length).sort((a, b) => a - b);
    const area = areas[areas.length >> 1];
    this.#leastHand = LEAST_HAND * area;
    this.#mostDice = TUMBLING * area * dice.length;
  }

  #handsIn(glance: Glance): Uint8Array {
    let hands = this.#hands.get(glance);
    if (hands) return hands;
    const moving = changesBetween(glance, this.#end);
    // A die that has yet to leave, and the bare place of one that has yet to come, are not moving.
    const sinceStart = changesBetween(glance, this.glances[0]);
    for (const cell of this.#nearDice) moving[cell] &= sinceStart[cell];
    // An arm falls into pieces where it crosses something of its own colour, so one piece speaks for them all.
    const large = patchesOf(moving, glance.columns).filter(({ length }) => length >= this.#leastHand);
    const isHand = (patch: number[]): boolean =>
      patch.length > this.#mostDice + this.#leastHand || patch.some((cell) => isOnEdge(glance, cell));
    hands = new Uint8Array(moving.length);
    if (large.some(isHand)) for (const cell of large.flat()) hands[cell] = 1;
    this.#hands.set(glance, hands);
    return hands;
  }

  hasHandNear({ box }: SeenDie, glance: Glance): boolean {
    const hands = this.#handsIn(glance);
    return cellsOf(glance, box, NEAR).some((cell) => hands[cell]);
  }

  /** For each glance, whether the die looks as it does at the end. */
  presenceOf(die: SeenDie): boolean[] {
    const cells = cellsOf(this.#end, die.box);
    const presence = this.#presences.get(die) ?? this.glances.map((glance) => looksAlike(glance, this.#end, cells));
    this.#presences.set(die, presence);
    return presence;
  }

  firstSightOf(die: SeenDie): number {
    return this.glances[this.presenceOf(die).indexOf(true)].ms;
  }

  /** Whether it came to its place by itself. */
  cameAlone(die: SeenDie): boolean {
    const { glances } = this;
    const present = this.presenceOf(die);
    return glances.some(({ ms }, arrival) => {
      if (!arrival || !present[arrival] || present[arrival - 1]) return false;
      function back(span: number): number {
        let from = arrival - 1;
        while (from && Math.abs(ms - glances[from].ms) < span) from--;
        return from;
      }
      if (present.slice(back(AWAY_MS), arrival).includes(true)) return false;
      return !glances.slice(back(ALONE_MS), arrival + 1).some((glance) => this.hasHandNear(die, glance));
    });
  }
}

/** Takes from both lists the pairs that fit, the closest first, and gives those of `after`. */
function pairOff(before: Set<SeenDie>, after: Set<SeenDie>, cost: (old: SeenDie, now: SeenDie) => number): SeenDie[] {
  const pairs = [...before].flatMap((old) => [...after].map((now) => ({ old, now, cost: cost(old, now) })));
  return pairs
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .filter(({ old, now }) => before.has(old) && after.has(now) && before.delete(old) && after.delete(now))
    .map(({ now }) => now);
}

/** `glances` run from the rest of `before` to that of `after`. A die that may not belong to the throw is not `sure`. */
export function thrownAmong(before: SeenDie[], after: SeenDie[], glances: Glance[]): SeenDie[] {
  if (!after.length) return [];
  const shape = glances[0].rows / glances[0].columns;
  const forwards = new Movement(glances, [...before, ...after]);
  const backwards = new Movement(glances.toReversed(), [...before, ...after]);
  const alone = new Set(after.filter((die) => forwards.cameAlone(die)));
  if (!alone.size) return [];

  const come = new Set(after.filter((die) => alone.has(die) || !forwards.presenceOf(die)[0]));
  const gone = before.filter(
    (die) => [...alone].some((now) => isUnmoved(die.box, now.box, shape)) || !backwards.presenceOf(die)[0],
  );
  // Played backwards, a die that was knocked comes to its old place by itself.
  const knocked = new Set(gone.filter((die) => backwards.cameAlone(die)));
  const handled = new Set(gone.filter((die) => !knocked.has(die)));
  // Among dice that a hand sweeps up, some roll by themselves as if knocked.
  const isSwept = knocked.size > 0 && handled.size > 0;
  const newcomers = [...come];
  const distance = (old: SeenDie, now: SeenDie): number => distanceBetween(old.box, now.box, shape);
  pairOff(knocked, come, (old, now) => (old.face === now.face ? distance(old, now) : Infinity));
  pairOff(handled, come, (old, now) => {
    const unseenMs = old.face === now.face ? forwards.firstSightOf(now) - backwards.firstSightOf(old) : 0;
    return unseenMs > 0 && unseenMs < FLICK_MS ? distance(old, now) : Infinity;
  });
  // One that has turned over cannot be told from the die that hit it.
  const overturned = pairOff(knocked, come, distance).length;
  const isMuddled = overturned > 0 || isSwept;
  // Then they were more likely all thrown again, by a hand that was hard to see. Part of a throw would be of no use.
  if (overturned >= OVERTURNED || (isSwept && come.size > newcomers.length / 2 && come.size >= OVERTURNED)) {
    return newcomers.map((die) => ({ ...die, sure: false }));
  }

  const thrown = [...come];
  if (!thrown.some((die) => alone.has(die))) return [];
  // The rest stopped in a crowd or near the hand that threw them, unless that hand had only hidden or moved them.
  const isSuspect = (die: SeenDie): boolean =>
    !alone.has(die) &&
    (forwards.hasHandNear(die, glances[0]) ||
      [...handled].some((old) => old.face === die.face && distance(old, die) < NUDGE));
  return thrown.map((die) => (isMuddled || isSuspect(die) ? { ...die, sure: false } : die));
}
