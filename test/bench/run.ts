// `npm run bench [GROUP...]`: every budget, beside its floor or peer from the same run. See docs/benchmarks.md.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { MISSING, missingImages } from '../rigs/images.ts';
import { CHROMIUM } from '../web/browser.ts';

const memoryOn = (board) => [MISSING[board], async () => (await import('./memory.ts')).memoryRows(board)];

const GROUPS = {
  press: [MISSING.rp2040, async () => (await import('./press.ts')).pressRows()],
  frames: [MISSING.rp2040, async () => (await import('./frames.ts')).frameRows()],
  thinking: [MISSING.rp2040, async () => (await import('./thinking.ts')).thinkingRows()],
  screen: [MISSING.rp2040, async () => (await import('./screen.ts')).screenRows()],
  journal: [MISSING.rp2040, async () => (await import('./journal.ts')).journalRows()],
  'memory-rp2040': memoryOn('rp2040'),
  'memory-espruino-pico': memoryOn('espruino-pico'),
  endurance: [MISSING.interpreter, async () => (await import('./endurance.ts')).enduranceRows()],
  tether: [missingImages('standard-firmata.hex'), async () => (await import('./tether.ts')).tetherRows()],
  opponent: [[], async () => (await import('./opponent.ts')).opponentRows()],
  sizes: [[], async () => (await import('./sizes.ts')).sizeRows()],
  verdicts: [[], async () => (await import('./verdicts.ts')).verdictRows()],
  throws: [[], async () => (await import('./throws.ts')).throwRows()],
  camera: [
    [...MISSING.rp2040, ...(CHROMIUM ? [] : ['chromium'])],
    async () => (await import('./camera.ts')).answerRows(),
  ],
  reader: [[], async () => (await import('./reader.ts')).readerRows()],
  computer: [[], async () => (await import('./computer.ts')).computerRows()],
};

const ON_THE_CLOCK = ['reader', 'camera', 'computer'];

async function printGroup(name) {
  const [missing, measure] = GROUPS[name];
  const rows = missing.length ? [{ what: name, measured: `skipped: needs ${missing.join(', ')}` }] : await measure();
  for (const { what, measured, floor = '', budget = '', met } of rows) {
    const verdict = met === undefined ? '' : met ? 'met' : '**missed**';
    console.log(`| ${what} | ${measured} | ${floor} | ${budget} | ${verdict} |`);
  }
}

/** A process for each, so many at a time. */
async function runGroups(names, atOnce) {
  async function work() {
    while (names.length) {
      const env = { ...process.env, BENCH_GROUP: names.shift() };
      const [code] = await once(fork(fileURLToPath(import.meta.url), { env }), 'exit');
      if (code !== 0) process.exitCode = 1;
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
}

const words = process.argv.slice(2);
const unknown = words.find((word) => !Object.keys(GROUPS).some((name) => name.startsWith(word)));
if (unknown) {
  console.error(`There is no group "${unknown}". Choose from ${Object.keys(GROUPS).join(', ')}.`);
  process.exitCode = 2;
} else if (process.env.BENCH_GROUP) await printGroup(process.env.BENCH_GROUP);
else {
  const wanted = Object.keys(GROUPS).filter((name) => !words.length || words.some((word) => name.startsWith(word)));
  console.log('| | Measured | Beside | Budget | |\n|---|---|---|---|---|');
  // Emulated time does not depend on how busy the computer is. The computer's own figures do, so they go alone.
  await runGroups(
    wanted.filter((name) => !ON_THE_CLOCK.includes(name)),
    availableParallelism(),
  );
  await runGroups(
    wanted.filter((name) => ON_THE_CLOCK.includes(name)),
    1,
  );
}
