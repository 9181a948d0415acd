// Renders the training scenes for train.py: for each seed, a line of JSON with its dice, and then its pixels.
import { once } from 'node:events';
import { strewnTray, tableScene } from '../../vision/scenes/invent.ts';
import { render } from '../../vision/scenes/render.ts';
import { diceIn } from '../../vision/scenes/truth.ts';

const [first, count, size] = process.argv.slice(2).map(Number);

for (let seed = first; seed < first + count; seed++) {
  const scene = (seed % 10 ? tableScene : strewnTray)(seed, size, size);
  process.stdout.write(`${JSON.stringify(diceIn(scene))}\n`);
  if (!process.stdout.write(Buffer.from(render(scene).data.buffer))) await once(process.stdout, 'drain');
}
