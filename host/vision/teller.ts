// The close look: whether a find is a die, and what it shows. host/build/reader/teller.py trains its network.
import type { Find, Place } from './finder.ts';
import type { Network } from './network.ts';
import type { Picture } from './reading.ts';
import { resample } from './resample.ts';

export interface Sighting extends Find {
  /** The chances that it is no die, and that it shows 1 to 6. */
  chances: number[];
  /** The way that the top face points, to the right of the line of sight and below it, as sines. */
  lean: [number, number];
  /** The logarithm of the odds that it lies on top of other dice. */
  piling: number;
}

const CROP = 48;
const CROP_VALUES = CROP * CROP * 3;
const OUTPUTS = 13;
const TRAINED_SPAN = 1.85;

/** How many of a die's sides a crop spans, and −1 for each way that it is mirrored. */
type View = [span: number, across: number, down: number];

const FIRST: View = [1.9, 1, 1];
const SECOND: View = [1.75, -1, 1];
const FURTHER: View[] = [
  [1.62, 1, -1],
  [1.85, -1, -1],
  [2, 1, -1],
  [1.68, -1, -1],
];
/** A face that has less chance than this gets the further looks. */
const PLAIN = 0.97;
/** Upside down, a die that leans more than this sine would show its side as its top. */
const MOST_LEAN_UPSIDE_DOWN = 0.5;
/** A find whose first look leaves it less chance than this of being a die gets no second. */
const WORTH_A_SECOND_LOOK = 0.02;

/** With its brightness and contrast evened out. */
function cropOf(picture: Picture, { x, y, side }: Place, [span, across, down]: View): Float32Array {
  const width = side * span;
  const { values } = resample(picture, x - width / 2, y - width / 2, width / CROP, CROP, CROP);
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < CROP_VALUES; at++) {
    sum += values[at];
    squares += values[at] * values[at];
  }
  const mean = sum / CROP_VALUES;
  const gain = 1 / (Math.sqrt(Math.max(0, squares / CROP_VALUES - mean * mean)) + 0.05);
  const crop = new Float32Array(CROP_VALUES);
  for (let at = 0; at < CROP * CROP; at++) {
    const column = at % CROP;
    const row = (at - column) / CROP;
    const from = (down > 0 ? row : CROP - 1 - row) * CROP + (across > 0 ? column : CROP - 1 - column);
    for (let part = 0; part < 3; part++) crop[at * 3 + part] = (values[from * 3 + part] - mean) * gain;
  }
  return crop;
}

function look(network: Network, picture: Picture, finds: Find[], view: View): Sighting[] {
  const [span, mirror, flip] = view;
  if (!finds.length) return [];
  const crops = new Float32Array(finds.length * CROP_VALUES);
  for (const [n, place] of finds.entries()) crops.set(cropOf(picture, place, view), n * CROP_VALUES);
  const outputs = network(crops, finds.length, CROP, CROP);
  return finds.map(({ x, y, side, score }, n) => {
    const scores = [...outputs.subarray(n * OUTPUTS, (n + 1) * OUTPUTS)];
    const [right, down, growth, leanRight, leanDown, piling] = scores.splice(7);
    const odds = scores.map((each) => Math.exp(each - Math.max(...scores)));
    const total = odds.reduce((sum, each) => sum + each);
    const supposed = (side * span) / TRAINED_SPAN;
    return {
      x: x + mirror * right * supposed,
      y: y + flip * down * supposed,
      side: supposed * Math.exp(growth),
      score,
      chances: odds.map((each) => each / total),
      lean: [mirror * leanRight, flip * leanDown],
      piling,
    };
  });
}

/** Where the looks disagree, no face has a high chance. */
function merged(looks: Sighting[]): Sighting {
  const mean = (of: (one: Sighting) => number): number => looks.reduce((sum, one) => sum + of(one), 0) / looks.length;
  return {
    ...looks[1],
    chances: looks[0].chances.map((_, face) => mean(({ chances }) => chances[face])),
    lean: [mean(({ lean }) => lean[0]), mean(({ lean }) => lean[1])],
    piling: mean(({ piling }) => piling),
  };
}

function isHard({ chances: [none, ...faces], lean }: Sighting): boolean {
  return none < 0.5 && Math.max(...faces) < PLAIN && Math.hypot(...lean) < MOST_LEAN_UPSIDE_DOWN;
}

/** Each look after the first is from where the first puts the die. */
export function tell(network: Network, picture: Picture, finds: Find[]): Sighting[] {
  const firsts = look(network, picture, finds, FIRST).filter(({ chances }) => 1 - chances[0] > WORTH_A_SECOND_LOOK);
  const all = look(network, picture, firsts, SECOND).map((second, n) => [firsts[n], second]);
  const hard = all.filter((looks) => isHard(merged(looks)));
  const places = hard.map(([first]) => first);
  for (const view of FURTHER) {
    for (const [n, further] of look(network, picture, places, view).entries()) hard[n].push(further);
  }
  return all.map(merged);
}
