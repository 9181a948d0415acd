// Chromium with a film of the tray for its camera. A film goes round and round on the computer's clock, so each is made
// to give the same game whichever of its throws a busy computer misses.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { scratchFolder } from '../support/built.ts';
import { Film } from '../support/films.ts';
import { browserSuite, button } from './browser.ts';
import { pick } from './screen-tower.ts';

const FILE = join(scratchFolder(), 'tray.y4m');
/** Nothing waits this long unless it fails. */
export const GAME_MS = 600000;

export const CAMERA_FLAGS = [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-video-capture=${FILE}`,
];

export const cameraSuite = (title, missing) => browserSuite(title, missing, CAMERA_FLAGS);

const HANDFUL = [3, 4, 5, 6, 6].map((face, at) => ({ face, x: at % 2 ? 22 : -20, y: 25 * at - 55 }));

const SCRIPTS = {
  /** Either die hits and kills at level 2, and the two settle a roll-off. */
  oneThenTwo: (film) =>
    film
      .drop([{ face: 1, x: -15, y: -35 }])
      .rest(700)
      .drop([{ face: 2, x: 15, y: 5 }]),
  /** In Tourna's melee all five hit, and four hurt. */
  handful: (film) => film.drop(HANDFUL),
};
const made = {};

export function filmOf(name, format = { width: 640, fps: 10 }) {
  made[name] ??= SCRIPTS[name](new Film(format).rest(600)).rest(800).gather();
  return made[name];
}

export async function useCamera(page, name, format) {
  writeFileSync(FILE, filmOf(name, format).toY4m());
  await button(page, 'Use the camera').click();
}

/** From a blank tower on the screen to Tourna's attack with ten dice. */
export async function openQuickAttacks(page) {
  await pick(page, /other games/, 'ArrowLeft');
  await pick(page, /^Tourna/);
  await pick(page, /Quick rolls: /);
}

export function assertBattle(events) {
  const rolls = events.filter(({ faces }) => faces);
  assert.equal(
    rolls.filter(({ type }) => type === 'shot').map(({ outcome }) => outcome),
    new Array(5).fill('kill'),
  );
  for (const { faces, camera } of rolls) assert.ok(camera && faces.every((face) => face <= 2), `${faces}`);
}

export function assertAttack(events) {
  const { faces, outcome, camera } = events.find(({ roll }) => roll === 'tourna');
  const handfuls = [0, 5, 10, 15].map((from) =>
    faces
      .slice(from, from + 5)
      .sort()
      .join(''),
  );
  assert.equal([handfuls, faces.length, outcome, camera], [new Array(4).fill('34566'), 20, 8, true]);
}
