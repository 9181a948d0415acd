// Turns what the networks saw into a reading: which sightings are dice, and whether anything is in doubt.
import { apart, type Place } from './finder.ts';
import { type Box, type Doubt, MOST_DICE, type Reading, type ReadOptions, type SeenDie } from './reading.ts';
import type { Sighting } from './teller.ts';

/** On the evidence that a sighting is a die. A plain die has about 8. */
const SUSPECTED = -2.8;
const COUNTED = -0.3;
const CERTAIN = 1.5;
/** On the chance of a die's likeliest face. From a slant of more than this sine, glare is easily taken for pips. */
const [SURE_FACE, SURE_SLANTED_FACE, SLANTED] = [0.75, 0.96, 0.6];

/** A die's side must be this many pixels, and this share of the picture's longer side. */
const LEAST_PIXELS = 15;
const LEAST_SHARE = 0.025;
/** Where even the largest die has less than this share, others may have been too small to find. */
const LEAST_SHARE_OF_LARGEST = 0.03;

/** Sines of angles: how far a die may lean from where a flat one would, and how far a camera is taken to be tipped. */
const MOST_LEAN = 0.42;
const MOST_LEAN_FROM_ABOVE = 0.36;
const MOST_TIP = 0.45;
/** A flat die leans away from the picture's middle, by this much for each longer side, through a usual lens. */
const LENS = 0.9;

/** On the evidence that a die lies on others, which it may hide. */
const PILED = 1.8;
/** One that does is nearer to a camera above it, and looks up to this much larger. That counts for this much evidence. */
const [NEARER, FOR_NEARER] = [0.1, 3];

interface Frame {
  width: number;
  height: number;
}

interface Suspect extends Sighting {
  evidence: number;
}

const likeliest = ({ chances }: Sighting): number => chances.indexOf(Math.max(...chances.slice(1)), 1);

/** Roughly the logarithm of the odds, from both networks. Any round spot looks like a one, so a one needs more. */
function evidenceFor(sighting: Sighting): number {
  const { score, chances } = sighting;
  const told = Math.log((1 - chances[0]) / (chances[0] + 1e-5));
  return told + 8 * (score - 0.8) - (likeliest(sighting) === 1 ? 1 : 0);
}

const bodyOf = ({ x, y, side, lean }: Sighting): Place => ({
  x: x - (lean[0] * side) / 2,
  y: y - (lean[1] * side) / 2,
  side,
});

/** Two faces of one die, or a die and one of its own pips. */
function areOneThing(one: Sighting, other: Sighting): boolean {
  const [smaller, larger] = one.side < other.side ? [one, other] : [other, one];
  if (larger.side > 2 * smaller.side) return apart(smaller, bodyOf(larger)) < 0.65 * larger.side;
  return apart(one, other) < 0.5 * larger.side || apart(bodyOf(one), bodyOf(other)) < 0.3 * (one.side + other.side);
}

/** Dice that are thrown together are much of a size, so one that is unlike the plainest needs more evidence. */
function suspectsAmong(sightings: Sighting[]): Suspect[] {
  const ranked = sightings
    .map((sighting) => ({ ...sighting, evidence: evidenceFor(sighting) }))
    .sort((one, other) => other.evidence - one.evidence);
  const kept: Suspect[] = [];
  for (const next of ranked) {
    const unlikeness = Math.abs(Math.log2(next.side / ranked[0].side));
    next.evidence -= 3 * Math.max(0, Math.min(1, unlikeness - 0.6));
    if (next.evidence > SUSPECTED && !kept.some((one) => areOneThing(one, next))) kept.push(next);
  }
  return kept;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A cocked die looks like a flat one seen from the side, so each is judged by how the camera seems to be tipped. */
function cockedAmong(dice: Sighting[], { width, height }: Frame, fromAbove: boolean): Sighting[] {
  const lens = LENS / Math.max(width, height);
  const leans = dice.map(({ x, y, lean }) => [lean[0] - lens * (x - width / 2), lean[1] - lens * (y - height / 2)]);
  const shared = (axis: number): number => median(leans.map((lean) => lean[axis]));
  if (fromAbove) return dice.filter((_, n) => Math.hypot(...leans[n]) > MOST_LEAN_FROM_ABOVE);
  const tip = dice.length > 2 ? [shared(0), shared(1)] : [0, Math.max(-MOST_TIP, Math.min(0, shared(1)))];
  // Through a long lens, flat dice do not lean at all.
  const mayBeLong = Math.hypot(...tip) < MOST_LEAN;
  return dice.filter(({ lean }, n) => {
    const stray = Math.hypot(leans[n][0] - tip[0], leans[n][1] - tip[1]);
    return stray > MOST_LEAN && !(mayBeLong && Math.hypot(...lean) < MOST_LEAN);
  });
}

function piledAmong(dice: Sighting[], fromAbove: boolean): Sighting[] {
  const usual = median(dice.map(({ side }) => side));
  const nearness = (side: number): number => (fromAbove ? Math.min(1, (side / usual - 1) / NEARER) : 0);
  return dice.filter(({ piling, side }) => piling + FOR_NEARER * nearness(side) > PILED);
}

function boxOf({ x, y, side }: Place, { width, height }: Frame): Box {
  const edges = [(x - side / 2) / width, (y - side / 2) / height, (x + side / 2) / width, (y + side / 2) / height];
  return edges.map((edge) => Math.max(0, Math.min(1, edge))) as Box;
}

export function verdictOn(sightings: Sighting[], frame: Frame, { fromAbove = false }: ReadOptions): Reading {
  const { width, height } = frame;
  const suspects = suspectsAmong(sightings);
  const counted = suspects.filter(({ evidence }) => evidence > COUNTED).sort((one, other) => one.x - other.x);
  const cocked = [...cockedAmong(counted, frame, fromAbove), ...piledAmong(counted, fromAbove)];
  const longer = Math.max(width, height);
  const areAllSmall = counted.every(({ side }) => side < LEAST_SHARE_OF_LARGEST * longer);
  const doubtOf = (die: Suspect): Doubt | undefined => {
    const { x, y, side, chances, lean, evidence } = die;
    if (areAllSmall || side < Math.max(LEAST_PIXELS, LEAST_SHARE * longer)) return 'too-small';
    if (cocked.includes(die)) return 'cocked';
    const isWhole = Math.min(x, y, width - x, height - y) > 0.4 * side;
    const needed = Math.hypot(...lean) > SLANTED ? SURE_SLANTED_FACE : SURE_FACE;
    const isClear = evidence > CERTAIN && chances[likeliest(die)] > needed * (1 - chances[0]);
    return isWhole && isClear ? undefined : 'unclear';
  };
  const doubts = counted.map(doubtOf);
  const seen = (die: Suspect, sure: boolean): SeenDie => ({ face: likeliest(die), box: boxOf(die, frame), sure });
  const dice = counted.map((die, n) => seen(die, !doubts[n]));
  const others = suspects.filter((die) => !counted.includes(die)).map((die) => seen(die, false));
  if (!dice.length) doubts.push('no-dice');
  if (dice.length > MOST_DICE) doubts.push('too-many');
  if (others.length) doubts.push('unclear');
  const doubt = (['no-dice', 'too-many', 'too-small', 'cocked', 'unclear'] as const).find((each) =>
    doubts.includes(each),
  );
  if (!doubt) return { dice, sure: true };
  return others.length ? { dice, sure: false, doubt, suspects: others } : { dice, sure: false, doubt };
}
