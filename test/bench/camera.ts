// The camera in play: how soon the LEDs answer a throw.
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { TowerClient } from '../../host/tower/client.ts';
import { pause } from '../../host/tower/connection.ts';
import { openReader } from '../../host/vision/reader.ts';
import { TowerFeeder } from '../../host/vision/tray/feeder.ts';
import { TrayWatcher } from '../../host/vision/tray/watcher.ts';
import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { dial, openGame } from '../support/game-scripts.ts';
import { Player } from '../support/towers.ts';
import { button, CHROMIUM, FLAGS, PAGE_FILE } from '../web/browser.ts';
import { CAMERA_FLAGS, filmOf, openQuickAttacks, useCamera } from '../web/camera.ts';
import { median, ms } from './measure.ts';

const BUDGET_MS = 700;
const FORMAT = { width: 1280, fps: 30 };
const THROWS = 12;

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times each throw from its first still frame: to its reading, and to the tower's showing what its faces did. */
const STOPWATCH = `{
  Object.assign(window, { read: [], shown: [], stalls: [0] });
  let rested;
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      this.addEventListener('message', ({ data: { sighting } }) => {
        const isAsked = /^Throw/.test(document.querySelector('.camera .next')?.textContent);
        if (!sighting?.thrown.length || !isAsked) return;
        rested = sighting.ms;
        read.push(performance.now() - rested);
      });
    }
  };
  new MutationObserver((changes) => {
    const says = document.querySelector('.says');
    if (!rested || !changes.some(({ target }) => says.contains(target))) return;
    if (/are rolling|^To hit.*: 0/.test(says.textContent)) return;
    shown.push(performance.now() - rested);
    rested = undefined;
  }).observe(document, { subtree: true, childList: true, characterData: true });
  new PerformanceObserver((list) => read.length && stalls.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
}`;

async function timesInChromium() {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: [...FLAGS, ...CAMERA_FLAGS] });
  try {
    const page = await browser.newPage();
    await page.addInitScript(STOPWATCH);
    await page.goto(pathToFileURL(PAGE_FILE).href);
    await openQuickAttacks(page);
    await useCamera(page, 'handful', FORMAT);
    await button(page, 'Switch it to real dice').click();
    await page.waitForFunction((enough) => window.shown.length >= enough, THROWS, { timeout: 600000, polling: 1000 });
    return await page.evaluate('({ read, shown, stalls })');
  } finally {
    await browser.close();
  }
}

/** In emulated time, for a throw that must also begin its roll. */
async function readingToRp2040() {
  const tower = await EmulatedTower.flashed('rp2040');
  const player = new Player(tower);
  player.menu('MY DICE', 'YES');
  openGame(player, 'tourna');
  dial(player, 1);
  const client = await TowerClient.open(tower.connect());
  let feed;
  const feeder = new TowerFeeder(
    (now) => {
      feed = now;
    },
    () => tower.ms,
  );
  await feeder.step(client);
  const start = tower.ms;
  const thrown = [3, 4, 5, 6, 6].map((face) => ({ face, sure: true, box: [0, 0, 0.1, 0.1] }));
  feeder.see({ ms: start, shape: 1, dice: thrown, thrown });
  for (await feeder.step(client); !feed.given.length; await feeder.step(client)) await pause(client.connection, 20);
  const before = tower.frame.join();
  tower.board.run(1000, () => tower.frame.join() !== before);
  return tower.ms - start;
}

/** Processor time for the frames of a throw, which a busy computer hardly changes. It is the second time round the film. */
async function workInNode() {
  const reader = await openReader();
  const film = filmOf('handful', FORMAT);
  let readMs;
  const watcher = new TrayWatcher(async (picture) => {
    const start = processorMs();
    const reading = await reader.read(picture, { fromAbove: true });
    if (reading.dice.length) readMs = processorMs() - start;
    return reading;
  });
  const frames = [];
  for (const [number, { picture }] of [...film.frames, ...film.frames].entries()) {
    const start = processorMs();
    await watcher.see(picture, (number * 1000) / film.fps);
    frames.push(processorMs() - start);
  }
  return `${ms(median(frames))} to watch a frame, ${ms(readMs)} to read five dice`;
}

export async function answerRows() {
  const { read, shown, stalls } = await timesInChromium();
  const onBoard = await readingToRp2040();
  const row = (what, times, floor) => ({
    what: `Camera: five dice first seen still to ${what}`,
    measured: `median ${ms(median(times))}, at most ${ms(Math.max(...times))}`,
    floor,
    budget: `≤ ${BUDGET_MS} ms`,
    met: Math.max(...times) <= BUDGET_MS,
  });
  return [
    { what: 'Camera: processor time, in Node', measured: await workInNode() },
    row('the on-screen tower, 1280 × 720', shown, `${ms(median(read))} to the reading, of which 200 ms is stillness`),
    row(
      "the RP2040's LEDs",
      read.map((time) => time + onBoard),
      `that reading, and ${ms(onBoard)} of emulated time`,
    ),
    {
      what: "Camera: the page's tasks of over 50 ms meanwhile",
      measured: `${stalls.length - 1}, at most ${ms(Math.max(...stalls))}`,
    },
  ];
}
