import { toText } from '#natives';
import { sampleOf } from '../../../core/games/common/line-up-rules.ts';
import { COMPANY_LINE_UPS } from '../../../core/games/company/line-ups.ts';
import { Mark } from '../../../core/games/company/rules.ts';
import { listOf } from '../../../core/lists.ts';
import { picture, strip } from '../../art/picture.ts';
import { tune } from '../../art/tunes.ts';
import type { Sight } from '../common/scenes.ts';

export const HELMETS: string = picture(`
  ..#####.......#####..
  .#######.....#######.
  #########...#########
  .#.....#.....#.....#.
  .#.#.#.#.....#.#.#.#.
  .#.....#.....#.....#.
  ..#...#.......#...#..
  ...###.........###...`);

/** A team's pins, from none to five. They lie end to end, since a list would take memory. */
const EACH_PINS: string[] = strip(`
  ... ... ... ... ... #..
  ... ... ... ... ... ...
  ... ... ... #.. #.# #.#
  ... ... ... ... ... ...
  ... #.. #.# #.# #.# #.#`);

export const PINS: string = EACH_PINS.join('');
export const PINS_BYTES: number = EACH_PINS[0].length;

/** A sight, a wall, and a halftrack. */
export const MARKS: string[] = listOf({
  [Mark.Open]: picture(`
    ..#..
    ..#..
    ##.##
    ..#..
    ..#..`),
  [Mark.Cover]: picture(`
    .....
    ##.##
    .....
    #.###
    #####`),
  [Mark.Halftrack]: picture(`
    ##...
    ####.
    #####
    .....
    ###.#`),
});

/** A helmet in a trench. */
export const DUG_IN: string = picture(`
  .....
  ..#..
  #.#.#
  #...#
  #####`);

export const STANDING: Sight = {
  picture: picture(`
      ....###.....#
      ...#####...#.
      ....###...#..
      ..#########..
      ..#.###......
      ....###......
      ....#.#......
      ...##.##.....
      ...#...#.....`),
  tune: tune('G6 . G6 C7 -'),
};

export const PINNED: Sight = {
  picture: picture(`
      #.#.#.#......
      .............
      .....#.#.#.#.
      .............
      .............
      .###.........
      #####........
      .###########.
      ...##########`),
  tune: tune('D5 . D5 . D5 . D5 . A4 - -'),
};

export const BURST: Sight = {
  picture: picture(`
      #.....#.....#
      .#...###...#.
      ...#######...
      ..####.####..
      #####...#####
      ..####.####..
      ...#######...
      .#...###...#.
      #.....#.....#`),
  tune: tune('D5 . D5 . D5 . G4 E4 F4 D4 E4 D4 - -'),
};

export const FLAG: Sight = {
  picture: picture(`
      ...#######...
      ...########..
      ...#########.
      ...########..
      ...#######...
      ...#.........
      ...#.........
      ...#.........
      .#####.......`),
  tune: tune('C6 . C6 F6 - A6 - -'),
};

export const WHISTLE: string = tune('A7 G7 A7 G7');
export const BUGLE: string = tune('C6 - F6 - A6 F6 C6 - F6 - A6 F6 C6 - F6 - A6 - C7 - - - -');

export const SAMPLE: string = toText(sampleOf(COMPANY_LINE_UPS, 0));
