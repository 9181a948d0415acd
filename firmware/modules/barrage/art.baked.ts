import { Blast } from '../../../core/games/barrage/rules.ts';
import { Outcome } from '../../../core/games/tanks/shot.ts';
import { listOf } from '../../../core/lists.ts';
import { packRows, picture, rowsOf } from '../../art/picture.ts';
import { tune } from '../../art/tunes.ts';
import type { Sight } from '../common/scenes.ts';

export const HOWITZER: string = picture(`
  ...............#.#.#...
  ............#.......#..
  .........##..........#.
  .......####............
  .....####.............#
  ...#####...............
  ..##...##.............#
  .###.#.#...............
  ##..###..............##`);

const DIAL = rowsOf(`
  .......#.......
  ...#...#...#...
  ...............
  .#...........#.
  ...............
  ...............
  ...............
  ##.....#.....##
  ...............
  ...............
  ...............
  .#...........#.
  ...............
  ...#...#...#...
  .......#.......`);
const CENTRE = 7;
const HAND_LENGTH = 6;
/** The sine of each hour's angle, from 12 o'clock. Three hours on, it is the cosine. */
const SINES = [0, 0.5, 0.87, 1, 0.87, 0.5, 0, -0.5, -0.87, -1, -0.87, -0.5];

function clockAt(hour: number): string {
  const cells = DIAL.map((row) => row.split(''));
  const out = (length: number): number => Math.floor(Math.abs(length) + 0.5) * (length < 0 ? -1 : 1);
  for (let along = 1; along <= HAND_LENGTH; along++) {
    cells[CENTRE - out(along * SINES[(hour + 3) % 12])][CENTRE + out(along * SINES[hour % 12])] = '#';
  }
  return packRows(cells.map((row) => row.join('')));
}

/** Twelve pictures end to end, from 1 o'clock: as an array they would take 50 variables. */
export const CLOCKS: string = SINES.map((_, hour) => clockAt(hour + 1)).join('');
export const CLOCK_BYTES: number = CLOCKS.length / 12;

export const BULLSEYE: string = picture(`
  ....###....
  ..##.#.##..
  .#.......#.
  .#..###..#.
  ###.###.###
  .#..###..#.
  .#.......#.
  ..##.#.##..
  ....###....`);

export const SMOKE: string = picture(`
  ........####.......
  ...###.#....#......
  ..#...#......#.##..
  .##...........#..#.
  #.................#
  #....#......#.....#
  .#....##..##.....#.
  ..####..##..#####..`);

const NOTHING = tune('D6 - B5 - -');
const NEAR_THING = tune('G4 . G4 . F7 C7 E7 B6');
const THE_WORST = tune('F4 D4 G4 E4 F4 D4 E4 D4 - -');

/** A soldier who stands, one who ducks, a fountain of earth, and a shell over a soldier's head. */
export const BLASTS: (Sight & { label: string })[] = listOf({
  [Blast.None]: {
    picture: picture(`
      .....###.....
      .....###.....
      ......#......
      ...#######...
      .....###.....
      .....###.....
      .....#.#.....
      .....#.#.....
      #############`),
    tune: NOTHING,
    label: 'UNHURT',
  },
  [Blast.Suppressed]: {
    picture: picture(`
      ..#...#...#..
      .............
      #...#...#...#
      .............
      .....###.....
      ....#####....
      ###..###..###
      ####.....####
      #############`),
    tune: NEAR_THING,
    label: 'SUPPRESSED: NO SHOOTING OR SPOTTING',
  },
  [Blast.Destroyed]: {
    picture: picture(`
      #..#..#..#..#
      .#..#.#.#..#.
      ..#.#####.#..
      ...#######...
      #...#####...#
      .#...###...#.
      ..#..###..#..
      ##...###...##
      ####.....####`),
    tune: THE_WORST,
    label: 'DESTROYED',
  },
  [Blast.Missed]: {
    picture: picture(`
      #.#.#.#.#.###
      .............
      .............
      .....###.....
      .....###.....
      ...#######...
      .....###.....
      .....#.#.....
      #############`),
    tune: NOTHING,
    label: 'MISS',
  },
});

/** A shell over a tank, one that glances off it, and a tank on fire. */
export const SHOTS: (Sight & { label: string })[] = listOf({
  [Outcome.Miss]: {
    picture: picture(`
      #.#.#.#.#.#.###
      ...............
      ...............
      ...............
      .......###.....
      ...########....
      .....########..
      ....##########.
      .....#.#.#.#...`),
    tune: NOTHING,
    label: 'MISS',
  },
  [Outcome.Bounce]: {
    picture: picture(`
      .....##........
      .....#.........
      ....#..........
      #.#.#..........
      .......###.....
      .....######....
      .....########..
      ....##########.
      .....#.#.#.#...`),
    tune: NEAR_THING,
    label: 'BOUNCE',
  },
  [Outcome.Kill]: {
    picture: picture(`
      .....#...#.....
      ..#..##.##..#..
      ...#.#####.#...
      ....###.###....
      .....#...#.....
      ..#....###.....
      ...#.########..
      ....##########.
      .....#.#.#.#...`),
    tune: THE_WORST,
    label: 'KILL',
  },
});

export const INCOMING: string = tune('B7 A7 G7 F7 E7 D7 C7 B6 A6 G6 . E4 D4 -');
export const RADIO: string = tune('A6 . A6 . A6 - - . A6');
