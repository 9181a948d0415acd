import * as assert from 'uvu/assert';
import { TrayWatcher } from '../../../host/vision/tray/watcher.ts';
import { Film } from '../../support/films.ts';
import { suite } from '../../support/suite.ts';
import { SCENES, throwsIn } from '../../support/tray-scenes.ts';

const test = suite('watching the tray');

/** With a reader that is never wrong, so that only the watching is tested. `spoil` may change what it says. */
async function watch(film, spoil = (reading) => reading) {
  let dice;
  let readings = 0;
  const watcher = new TrayWatcher(async () => {
    readings++;
    const doubt = dice.length ? (dice.every(({ sure }) => sure) ? undefined : 'cocked') : 'no-dice';
    return spoil({ dice, sure: !doubt, doubt });
  });
  const throws = await throwsIn(film, watcher, (frame) => {
    dice = frame.dice;
  });
  return { throws, readings };
}

Object.entries(SCENES).forEach(([name, [lying, act, throws]], order) => {
  test(name, async () => {
    const film = new Film({ seed: -1 - order, colour: order % 2 ? [0.93, 0.93, 0.92] : undefined, dice: lying() });
    act(film.rest());
    assert.equal((await watch(film.rest())).throws, throws);
  });
});

test('a crowd that is swept up by an unseen hand and thrown again is offered whole, in doubt', async () => {
  const crowd = (faces, shift) => faces.map((face, n) => ({ face, x: 26 * (n % 3) - 26, y: 26 * (n > 2) + shift }));
  const film = new Film({ dice: crowd([1, 1, 2, 2, 3, 4], -60) }).rest();
  film.dice = [];
  film.rest(130).drop(crowd([3, 4, 5, 5, 6, 6], -10));
  assert.equal((await watch(film.rest())).throws, ['345566?']);
});

const oneThrow = () =>
  new Film()
    .rest(2000)
    .drop([{ face: 3, x: 0, y: 0 }])
    .rest(2000);

test('what may be a die is asked about if it was thrown, and holds nothing up if it was there before', async () => {
  const film = oneThrow();
  const hardlySeen = ({ dice }) => ({
    dice: [],
    doubt: 'no-dice',
    suspects: dice.map((die) => ({ ...die, sure: false })),
  });
  assert.equal((await watch(film, hardlySeen)).throws, ['3?']);
  const knot = { face: 1, sure: false, box: [0.3, 0.3, 0.35, 0.39] };
  const besideKnot = ({ dice, doubt = 'unclear' }) => ({ dice, doubt, suspects: [knot] });
  assert.equal((await watch(film, besideKnot)).throws, ['3']);
});

test('the reader is asked once for each rest, however long', async () => {
  assert.is((await watch(oneThrow())).readings, 2);
});

test('a throw still counts when most frames are lost, and not after seconds of blindness', async () => {
  const film = oneThrow();
  const every = (nth) => ({ frames: film.frames.filter((_, at) => at % nth === 0), fps: film.fps / nth });
  assert.equal((await watch(every(7))).throws, ['3']);
  assert.equal((await watch({ ...film, fps: 0.25 })).throws, []);

  const [empty, landed] = [film.frames[0], film.frames.at(-1)];
  let dice;
  const watcher = new TrayWatcher(async () => ({ dice, sure: true }));
  const sightings = [];
  for (const [frame, start] of [
    [empty, 0],
    [landed, 5000],
  ]) {
    dice = frame.dice;
    for (let ms = start; ms < start + 500; ms += 50) sightings.push((await watcher.see(frame.picture, ms)) ?? []);
  }
  assert.equal(
    sightings.flat().map(({ dice, thrown }) => [dice.length, thrown.length]),
    [
      [0, 0],
      [1, 0],
    ],
  );
});
