// The dice reader. It brings the weights and their engine with it, so import it only where it is needed.
import { find } from './finder.ts';
import { networkOf, startEngine } from './network.ts';
import { MOST_DICE, type Reader } from './reading.ts';
import { tell } from './teller.ts';
import { verdictOn } from './verdict.ts';
import weights from './weights.json' with { type: 'json' };

/** This bounds the time that a cluttered picture takes. */
const MOST_FINDS = 2 * MOST_DICE;

let opened: Promise<Reader> | undefined;

async function open(): Promise<Reader> {
  await startEngine();
  const [finder, teller] = [weights.finder, weights.teller].map(networkOf);
  return {
    read: async (picture, options = {}) =>
      verdictOn(tell(teller, picture, find(finder, picture).slice(0, MOST_FINDS)), picture, options),
  };
}

/** Every call gives the same reader, which keeps nothing from one picture to the next. */
export function openReader(): Promise<Reader> {
  opened ??= open();
  return opened;
}
