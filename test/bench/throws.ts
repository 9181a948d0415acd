// How well the camera tells throws from other movement, and counts them, in films.
import { openReader } from '../../host/vision/reader.ts';
import { Chance } from '../../host/vision/scenes/chance.ts';
import { TrayWatcher } from '../../host/vision/tray/watcher.ts';
import { facesOf } from '../support/dice-pictures.ts';
import { Film } from '../support/films.ts';
import { dropThroughTower } from '../support/tower-films.ts';
import { SCENES, throwsIn } from '../support/tray-scenes.ts';

const DROPS = 12;
const ON_EDGE = 40;
const [HANDFULS, IN_A_HANDFUL] = [30, 20];
const COLOURS = [
  [0.8, 0.1, 0.1],
  [0.93, 0.93, 0.92],
  [0.07, 0.07, 0.08],
  [0.1, 0.2, 0.65],
];

/** In 20 of the tray's 24 places. */
function anyHandful(chance) {
  return Array.from({ length: 24 }, (_, n) => ({ n, order: chance.between(0, 1) }))
    .sort((one, other) => one.order - other.order)
    .slice(0, IN_A_HANDFUL)
    .map(({ n }) => ({ face: chance.whole(1, 6), x: 23 * (n % 4) - 34.5, y: 24 * Math.floor(n / 4) - 62 }));
}

/** Anywhere in the tray, leaning any way by 35° to 45°. */
function anyOnEdge(chance) {
  const [tumble, way] = [chance.between(0.61, 0.785), chance.angle()];
  const [face, x, y] = [chance.whole(1, 6), chance.between(-35, 35), chance.between(-60, 60)];
  return { face, x, y, tumble, about: [Math.cos(way), Math.sin(way), 0] };
}

export async function throwRows() {
  const reader = await openReader();
  const watch = (film) =>
    throwsIn(film.rest(), new TrayWatcher((picture) => reader.read(picture, { fromAbove: true })));
  const newFilm = (order, dice) =>
    new Film({ seed: -500 - order, width: 640, colour: COLOURS[order % 4], dice }).rest();
  const verdictOn = (seen, truth) =>
    `${seen}` === `${truth}`
      ? 'right'
      : `${seen}`.includes('?')
        ? 'asked'
        : seen.length < truth.length
          ? 'missed'
          : 'wrong';
  const row = (what, verdicts) => ({
    what: `Camera: ${verdicts.length} ${what}`,
    measured: ['right', 'asked', 'missed', 'wrong']
      .map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`)
      .join(', '),
  });

  const scenes = [];
  for (const [lying, act, throws] of Object.values(SCENES)) {
    const film = newFilm(scenes.length, lying());
    act(film);
    scenes.push(verdictOn(await watch(film), throws));
  }
  const drops = [];
  for (let seed = 0; seed < DROPS; seed++) {
    const film = dropThroughTower(newFilm(100 + seed), [1, 3, 10][seed % 3], 100 + seed);
    const { dice } = film.frames.at(-1);
    const faces = facesOf(dice).join('');
    drops.push(verdictOn(await watch(film), [faces + (dice.every(({ sure }) => sure) ? '' : '?')]));
  }
  const onEdge = [];
  while (onEdge.length < ON_EDGE) {
    const die = anyOnEdge(new Chance(-300 - onEdge.length));
    onEdge.push(verdictOn(await watch(newFilm(300 + onEdge.length).drop([die])), ['a question']));
  }
  const handfuls = [];
  const chance = new Chance(-1);
  let [lying, filmMs] = [anyHandful(chance), 0];
  while (handfuls.length < HANDFULS) {
    const thrown = anyHandful(chance);
    const film = newFilm(200 + handfuls.length, lying)
      .gather()
      .drop(thrown);
    handfuls.push(verdictOn(await watch(film), [facesOf(thrown).join('')]));
    filmMs += (1000 * film.frames.length) / film.fps;
    lying = thrown;
  }
  return [
    row('films of throws, hands, knocks and light', scenes),
    row('drops of 1, 3 and 10 dice through the tower', drops),
    row('single dice that stop on an edge', onEdge),
    row(`handfuls of ${IN_A_HANDFUL}, swept up and thrown again in ${Math.round(filmMs / 1000)} s of film`, handfuls),
  ];
}
