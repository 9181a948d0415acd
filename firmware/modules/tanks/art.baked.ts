// The pictures and tunes that both looks share.
import { bothWays, opaque, packRows, picture, strip } from '../../art/picture.ts';
import { PIP_PLACES } from '../../art/pips.ts';
import { tune } from '../../art/tunes.ts';

/** By side. */
export const BIG_EMBLEMS: string[] = strip(`
  .....#..... .###...###.
  ....###.... #####.#####
  ....###.... ###########
  ########### ###########
  .#########. ###########
  ..#######.. .#########.
  ...#####... ..#######..
  ..#######.. ...#####...
  ..###.###.. ....###....
  .##.....##. .....#.....`);

export const CUP: string = picture(`
  ..#######..
  ###########
  #.#######.#
  #.#######.#
  .#########.
  ...#####...
  ....###....
  .....#.....
  .....#.....
  ...#####...`);

/** For the left edge and the right. It repeats after eight rows. */
export const CONFETTI: string[] = strip(
  `
  #.. .#.
  ... ...
  ..# ...
  ... ..#
  ... ...
  .#. #..
  ... ...
  ... ...`.repeat(3),
).map(opaque);

export const RULER: string = picture(`
  #.#.#.#.#.#.#.#.#.#
  ###################`);

/** Beside the side that the tower plays. */
export const SMALL_TOWER: string = picture(`
  #.#.#
  #####
  #####
  ##.##
  ##.##`);

/** From one shot left to five. */
export const SHELLS: string[] = [1, 2, 3, 4, 5].map((count) =>
  picture(['#.', '#.', '#.', '..', '#.'].map((row) => row.repeat(count)).join('\n')),
);

/** The throw that starts, below level 3. */
export const ONE_SPOT: string = picture(`
  #######
  #.....#
  #.....#
  #..#..#
  #.....#
  #.....#
  #######`);

/** By face, from 1. Two fit beneath the sides' emblems. */
export const SMALL_DICE: string[] = PIP_PLACES.map((places) => {
  const pips = (row: number): string =>
    `#.${[0, 1, 2].map((at) => (places.includes(row * 3 + at) ? '#' : '.')).join('.')}.#`;
  const gap = '#.......#';
  return opaque(packRows(['.#######.', gap, pips(0), gap, pips(1), gap, pips(2), gap, '.#######.']));
});

/** Up, and down. */
export const POINTERS: string[] = strip(`
  ..#.. #####
  .###. .###.
  ##### ..#..`);

/** What each of a shot's dice is for: to be on target, and to knock it out. */
export const STAKES: string[] = strip(`
  ...#... #..#..#
  .#####. .#.#.#.
  .#...#. ..###..
  ##.#.## #######
  .#...#. ..###..
  .#####. .#.#.#.
  ...#... #..#..#`);

export const CLOCK: string = opaque(
  picture(`
  ..###...
  .#.#.#..
  #..#..#.
  #..##.#.
  #.....#.
  .#...#..
  ..###...`),
);

/** From the side that fires to its target. */
export const ARROWS: string[] = bothWays(`
  #...
  ##..
  ###.
  ####
  ###.
  ##..
  #...`);

/** They are drawn partly off the edge, so that one call shows any number of marks up to five. */
export const FIVE_MARKS: string = picture('##.##.##.##.##');
export const MARK_PITCH = 3;

/** A pair of scales: down on the first side, down on the second, and level. */
export const SCALES: string[] = bothWays(`
  .........................#.#....
  ........................#####...
  ..#......................###....
  #####.....................#.....
  .###.................#########..
  .#.#.........########...........
  .....########..##...............
  #####.........####..............
  .............######.............`).concat(
  picture(`
  ..#........................#.#..
  #####.....................#####.
  .###.......................###..
  .#.#........................#...
  ................................
  ################################
  ...............##...............
  ..............####..............
  .............######.............`),
);

export const RATTLE: string = tune('C7 . G6 . D7');
export const PASSED: string = tune('E6 A6 -');
/** By side, so that the ear can tell whose go it is. */
export const CALLS: string[] = [tune('C6 - G6 - -'), tune('A6 - E6 - -')];
export const FANFARE: string = tune(
  'G5 . G5 . G5 . C6 - - - E6 - - - G6 - - . E6 - G6 - - - . . A6 - B6 - C7 - - - - - - -',
);
export const WELL_DONE: string = tune('C6 E6 G6 C7 - -');
export const GOOD_TRY: string = tune('E6 - G6 - -');
