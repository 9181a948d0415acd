import { picture } from '../../art/picture.ts';
import { tune } from '../../art/tunes.ts';
import type { Sight } from '../common/scenes.ts';

export const DESERT: string = picture(`
  ..........#.........##.
  .........#.#.......####
  ........#..##......####
  .......#...###......##.
  ......#....####........
  .....#.....#####.......
  ....#......######......
  ...#.......#######.....
  #######################`);

export const SAD: Sight = {
  picture: picture(`
      ..#######..
      .#.......#.
      #..#...#..#
      #..#...#..#
      #.........#
      #...###...#
      #..#...#..#
      .#.......#.
      ..#######..`),
  tune: tune('F5 - - E5 - - -'),
};

export const HAPPY: Sight = {
  picture: picture(`
      ..#######..
      .#.......#.
      #..#...#..#
      #..#...#..#
      #.........#
      #.#.....#.#
      #..#####..#
      .#.......#.
      ..#######..`),
  tune: tune('E6 F6 G#6 - B6 - -'),
};

export const PLUS_OR_MINUS: string = picture(`
  .#.
  ###
  .#.
  ...
  ###`);

export const CARD: string = tune('B6 E7');
export const PHARAOH: string = tune('D6 E6 F6 - - E6 - - D6 - - D6 E6 F6 A6 E6 F6 D6 - - - D7 - - -');
