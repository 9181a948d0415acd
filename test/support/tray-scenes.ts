// Things that happen in a tray, and the throws that are in them. Each is `[what lies there, the action, the throws]`.

const at = (face, x, y) => ({ face, x, y });
const two = () => [at(5, -20, -30), at(1, 22, 10)];
const slide = (die, x, y) => {
  const from = { ...die };
  return (share) => Object.assign(die, { x: from.x + x * share, y: from.y + y * share });
};
const CROWD = Array.from({ length: 15 }, (_, n) => at((n % 6) + 1, 26 * (n % 3) - 26, 24 * Math.floor(n / 3) - 60));

/** A throw is its faces from the least, with a ? where it is not sure. */
export const SCENES = {
  'dice that lie there at the start are no roll': [two, (film) => film.rest(1000), []],
  'a die that is dropped counts once': [() => [], (film) => film.drop([at(3, 10, -20)]).rest(2000), ['3']],
  'a crowd of dice is one throw': [() => [], (film) => film.drop(CROWD), ['111222333445566']],
  'a die beside others counts alone': [two, (film) => film.drop([at(5, 0, -55)]), ['5']],
  'a die thrown again to the same place and face counts again': [
    () => [at(1, 0, -20)],
    (film) =>
      film
        .gather()
        .rest()
        .drop([at(1, 0, -20)]),
    ['1'],
  ],
  'so it does with no rest in between': [() => [at(4, 0, -20)], (film) => film.gather().drop([at(4, 0, -20)]), ['4']],
  'so does a crowd that is swept up and thrown again': [
    () => CROWD.map((die) => ({ ...die, face: 7 - die.face, x: die.x + 6, y: die.y + 9 })),
    (film) => film.gather().drop(CROWD),
    ['111222333445566'],
  ],
  'dice from a hand that stays in sight count': [
    () => [],
    (film) => film.reach({ x: 0, y: -75 }).drop(CROWD.slice(0, 12)).reach(),
    ['112233445566'],
  ],
  'a hand that passes is no roll': [two, (film) => film.reach({ x: 0, y: 70 }).reach(), []],
  'nor is a hand that rests over the dice': [two, (film) => film.reach({ x: 0, y: 70 }).rest().reach(), []],
  'nor are dice that are gathered one by one': [two, (film) => film.gather([film.dice[0]]).rest().gather(), []],
  'nor is a die that is nudged': [
    two,
    (film) => film.reach({ x: -20, y: -42 }).reach({ x: -20, y: -7 }, [film.dice[0]]).reach(),
    [],
  ],
  'nor is one that is flicked along': [
    two,
    (film) =>
      film
        .reach({ x: -20, y: -42 })
        .during(130, slide(film.dice[0], 0, 50))
        .reach(),
    [],
  ],
  'nor is one that is put down': [
    () => [at(6, 0, -255)],
    (film) => film.reach({ x: 0, y: 0 }, film.dice).rest().reach(),
    [],
  ],
  'nor are dice that a slam has jolted': [two, (film) => film.during(70, slide(film.dice[0], 5, -4)), []],
  'nor is the light going off and on, or dimming': [
    two,
    (film) => [0.05, 1, 0.6, 1.3].map((brightness) => Object.assign(film, { brightness }).rest()),
    [],
  ],
  'a throw counts while the exposure drifts': [
    two,
    (film) => film.drop([at(2, 0, -55)], (share) => Object.assign(film, { brightness: 1 - share / 4 })),
    ['2'],
  ],
  'a die that is knocked along is not part of the throw': [
    two,
    (film) => {
      const knock = slide(film.dice[0], 0, -30);
      film.drop([at(6, -20, -25)], (share) => knock(Math.max(0, 2 * share - 1)));
    },
    ['6'],
  ],
  'one that is knocked over leaves the throw in doubt': [
    two,
    (film) => {
      const [hit] = film.dice;
      film.drop([at(6, -20, 0)], (share) => share > 0.5 && Object.assign(hit, { face: 3, y: -35 }));
    },
    ['6?'],
  ],
  'a cocked die is in doubt, and does not spoil the next throw': [
    () => [],
    (film) =>
      film
        .drop([{ ...at(2, 30, 0), tumble: 0.4 }])
        .rest()
        .drop([at(4, -20, -30)]),
    ['2?', '4'],
  ],
};

/** Plays a film to a watcher, and gives its throws as `SCENES` writes them. `onFrame` is told which frame is next. */
export async function throwsIn(film, watcher, onFrame = () => {}) {
  const throws = [];
  for (const [number, frame] of film.frames.entries()) {
    onFrame(frame);
    const sighting = await watcher.see(frame.picture, (number * 1000) / film.fps);
    const faces = sighting?.thrown.map(({ face }) => face).sort();
    if (faces?.length) throws.push(faces.join('') + (sighting.doubt ? '?' : ''));
  }
  return throws;
}
