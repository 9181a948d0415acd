// The dice reader beside the blob method: their time in a worker in Chromium, and how they read renders.
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { bake } from '../../host/build/espruino-bundle.ts';
import { ROOT } from '../../host/build/root.ts';
import { openReader } from '../../host/vision/reader.ts';
import { tableScene } from '../../host/vision/scenes/invent.ts';
import { render } from '../../host/vision/scenes/render.ts';
import { diceIn } from '../../host/vision/scenes/truth.ts';
import { facesOf } from '../support/dice-pictures.ts';
import { droppedScene } from '../support/dropped-dice.ts';
import { CHROMIUM, FLAGS } from '../web/browser.ts';
import { median, ms, times } from './measure.ts';
import { facesByBlobs } from './reader-blobs.ts';

const BUDGET_MS = 150;
const SCENES = Number(process.env.SCENES ?? 100);

const WORKER = `
  import { openReader } from '../../host/vision/reader.ts';
  import { facesByBlobs } from './reader-blobs.ts';
  onmessage = async ({ data: picture }) => {
    const reader = await openReader();
    const spans = [[], []];
    for (let round = 0; round < 15; round++) {
      for (const [n, read] of [reader.read, facesByBlobs].entries()) {
        const start = performance.now();
        await read(picture);
        spans[n].push(performance.now() - start);
      }
    }
    postMessage(spans);
  };`;

async function timeRows() {
  if (!CHROMIUM) return [{ what: "The dice reader's time", measured: 'skipped: needs chromium' }];
  const stdin = { contents: WORKER, resolveDir: join(ROOT, 'test/bench') };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false, plugins: [bake] });
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  const page = await browser.newPage({ offline: true });
  const rows = [];
  for (const [count, width, height] of [
    [6, 1280, 720],
    [6, 640, 480],
    [30, 1280, 720],
  ]) {
    const { data } = render(tableScene(-1, width, height, { side: width / 18, count, fair: true }));
    const spans = await page.evaluate(
      ([script, width, height, pixels]) => {
        const worker = new Worker(URL.createObjectURL(new Blob([script])));
        worker.postMessage({ width, height, data: Uint8Array.from(atob(pixels), (byte) => byte.charCodeAt(0)) });
        return new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)));
      },
      [outputFiles[0].text, width, height, Buffer.from(data).toString('base64')],
    );
    const [reader, blobs] = spans.map(median);
    rows.push({
      what: `Reading ${count} dice at ${width} × ${height}, on one thread in Chromium`,
      measured: `${ms(reader)}, ${times(reader / blobs)}; the first frame takes ${ms(spans[0][0])}`,
      floor: `the blob method: ${ms(blobs)}`,
      ...(count === 6 && { budget: `≤ ${BUDGET_MS} ms`, met: reader <= BUDGET_MS }),
    });
  }
  await browser.close();
  return rows;
}

async function rightRow(what, sceneOf, options) {
  const reader = await openReader();
  const counts = { right: 0, sure: 0, misled: 0, blobs: 0 };
  for (let n = 0; n < SCENES; n++) {
    const scene = sceneOf(1000 + n, 1 + (n % 10));
    const [picture, truth] = [render(scene), facesOf(diceIn(scene)).join()];
    const { dice, sure } = await reader.read(picture, options);
    const right = facesOf(dice).join() === truth;
    counts.right += right;
    counts.sure += sure;
    counts.misled += sure && !right;
    counts.blobs += facesByBlobs(picture).join() === truth;
  }
  return {
    what: `${SCENES} renders of 1 to 10 dice ${what}`,
    measured: `${counts.right} wholly right, sure of ${counts.sure}, sure but wrong in ${counts.misled}`,
    floor: `the blob method: ${counts.blobs} wholly right`,
  };
}

export async function readerRows() {
  const onTable = (seed, count) => tableScene(-seed, 640, 480, { side: 28 + ((seed * 7) % 53), count, fair: true });
  return [
    ...(await timeRows()),
    await rightRow('on tables', onTable),
    await rightRow('dropped through the tower', (seed, count) => droppedScene(seed, count, 640, 360), {
      fromAbove: true,
    }),
  ];
}
