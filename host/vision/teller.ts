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
}

const CROP = 40;
const CROP_VALUES = CROP * CROP * 3;
const OUTPUTS = 12;
/** How many of a die's sides a crop spans, at each look. The second look is also in a mirror. */
const SPANS = [1.7, 1.55];
const TRAINED_SPAN = 1.65;
/** A find whose first look leaves it less chance than this of being a die gets no second. */
const WORTH_A_SECOND_LOOK = 0.02;

/** With its brightness and contrast evened out. `mirror` is 1 or −1. */
function cropOf(picture: Picture, { x, y, side }: Place, span: number, mirror: number): Float32Array {
  const across = side * span;
  const { values } = resample(picture, x - across / 2, y - across / 2, across / CROP, CROP, CROP);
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
    const from = mirror > 0 ? at : at + CROP - 1 - 2 * (at % CROP);
    for (let part = 0; part < 3; part++) crop[at * 3 + part] = (values[from * 3 + part] - mean) * gain;
  }
  return crop;
}

function look(network: Network, picture: Picture, finds: Find[], span: number, mirror: number): Sighting[] {
  if (!finds.length) return [];
  const crops = new Float32Array(finds.length * CROP_VALUES);
  for (const [n, place] of finds.entries()) crops.set(cropOf(picture, place, span, mirror), n * CROP_VALUES);
  const outputs = network(crops, finds.length, CROP, CROP);
  return finds.map(({ x, y, side, score }, n) => {
    const scores = [...outputs.subarray(n * OUTPUTS, (n + 1) * OUTPUTS)];
    const [right, down, growth, leanRight, leanDown] = scores.splice(7);
    const odds = scores.map((each) => Math.exp(each - Math.max(...scores)));
    const total = odds.reduce((sum, each) => sum + each);
    const supposed = (side * span) / TRAINED_SPAN;
    return {
      x: x + mirror * right * supposed,
      y: y + down * supposed,
      side: supposed * Math.exp(growth),
      score,
      chances: odds.map((each) => each / total),
      lean: [mirror * leanRight, leanDown],
    };
  });
}

/** Two looks, the second from where the first puts the die. Where they disagree, no face has a high chance. */
export function tell(network: Network, picture: Picture, finds: Find[]): Sighting[] {
  const firsts = look(network, picture, finds, SPANS[0], 1).filter(
    ({ chances }) => 1 - chances[0] > WORTH_A_SECOND_LOOK,
  );
  return look(network, picture, firsts, SPANS[1], -1).map((second, n) => ({
    ...second,
    chances: second.chances.map((chance, face) => (chance + firsts[n].chances[face]) / 2),
    lean: [(second.lean[0] + firsts[n].lean[0]) / 2, (second.lean[1] + firsts[n].lean[1]) / 2],
  }));
}
