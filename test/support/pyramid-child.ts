// A model of a child at Pyramid, who reads the question, takes time over it, and is sometimes wrong.
import { createRandom } from '../../core/random.ts';

const THINKING_MS = 5000;
const READING_MS = 4000;
const GLANCE_MS = 100;
const MOST_GLANCES = 50000;

const makes = (left, right, digit) => (left + right) % 10 === digit || Math.abs(left - right) === digit;

/** The dial's stops for the question in this sentence, each as whether it is a right answer. */
function stopsOf(says) {
  const pairs = [...says.matchAll(/(\d) and (\d)/g)].map(([, left, right]) => [+left, +right]);
  const [, drawn] = /has drawn (\d)/.exec(says) ?? [];
  if (!drawn) return Array.from({ length: 10 }, (_, digit) => makes(...pairs[0], digit));
  const fits = pairs.map((pair) => makes(...pair, +drawn));
  return [...fits, !fits.includes(true)];
}

/** Plays the easy game for every child at the tower, from the press that deals to the winner. */
export function playPyramid(player, seed, wrongShare = 0.2) {
  const { tower } = player;
  const { face } = createRandom(seed);
  const began = tower.shell.board.now();
  player.gestures = 0;
  player.press();
  for (let glances = 0; !tower.words.endsWith('WINS'); glances++) {
    if (glances === MOST_GLANCES) throw new Error(`The game is stuck at "${tower.guide.says}".`);
    const { says } = tower.guide;
    if (says.endsWith('Turn the dial to answer.')) {
      const stops = stopsOf(says);
      const wanted = face(100) > wrongShare * 100;
      player.wait(THINKING_MS);
      player.turn(1 + Math.max(0, stops.indexOf(wanted)));
      player.press();
    } else if (/^(no NOT|MISSED)/.test(tower.words)) {
      player.wait(READING_MS);
      player.press();
    } else player.wait(GLANCE_MS);
  }
  return { gestures: player.gestures, seconds: tower.shell.board.now() - began, won: !tower.words.includes('robot') };
}
