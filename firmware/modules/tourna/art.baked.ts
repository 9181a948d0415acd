import { toText } from '#natives';
import { sampleOf } from '../../../core/games/common/line-up-rules.ts';
import { TOURNA_LINE_UPS } from '../../../core/games/tourna/line-ups.ts';
import { Troop, Way } from '../../../core/games/tourna/rules.ts';
import { listOf } from '../../../core/lists.ts';
import { picture } from '../../art/picture.ts';
import { tune } from '../../art/tunes.ts';
import type { Sight } from '../common/scenes.ts';

export const CASTLE: string = picture(`
  #.#.#....##.....#.#.#
  #####....###....#####
  .###.....#.......###.
  .#.#.#.#.#.#.#.#.#.#.
  .###################.
  .########...########.
  .#######.....#######.
  .#######.....#######.`);

/** A soldier, a horse, a bow, a horse under an arrow, and a cannon. */
export const TROOP_ICONS: string[] = listOf({
  [Troop.Foot]: picture(`
    .#..#
    #####
    .#...
    #.#..
    #.#..`),
  [Troop.Mounted]: picture(`
    ...##
    ...##
    ####.
    ####.
    #..#.`),
  [Troop.Shooters]: picture(`
    .##..
    .#.#.
    #####
    .#.#.
    .##..`),
  [Troop.MountedShooters]: picture(`
    ###.#
    ...##
    ####.
    ####.
    #..#.`),
  [Troop.Machine]: picture(`
    ...##
    .###.
    ###..
    #.#..
    ###..`),
});

/** A sword, a rush and an arrow, each pointing from the attacker to its target. */
export const WAY_ARROWS: string[] = listOf({
  [Way.Melee]: picture(`
    ..#.......
    ..#######.
    ##########
    ..#######.
    ..#.......`),
  [Way.Charge]: picture(`
    .#..#..#..
    ..#..#..#.
    ...#..#..#
    ..#..#..#.
    .#..#..#..`),
  [Way.Shoot]: picture(`
    .......#..
    ........#.
    #.#.######
    ........#.
    .......#..`),
});

export const CROWN: string = picture(`
  #.#.#
  #.#.#
  #####
  #####
  .....`);

export const SHIELD: Sight = {
  picture: picture(`
      #######
      #..#..#
      #..#..#
      #######
      #..#..#
      #..#..#
      .#.#.#.
      .#.#.#.
      ..###..
      ...#...`),
  tune: tune('B6 . B6 - -'),
};

export const SWORD: Sight = {
  picture: picture(`
      ...#...
      ..###..
      ..###..
      ..###..
      ..###..
      ..###..
      #######
      ...#...
      ...#...
      ..###..`),
  tune: tune('E7 B6 . E7 B6 . G6 -'),
};

export const SKULL: Sight = {
  picture: picture(`
      .#####.
      #######
      #..#..#
      #..#..#
      #######
      ###.###
      .#####.
      .#.#.#.
      .#.#.#.
      .......`),
  tune: tune('E7 B6 . E6 - D6 - C6 - B5 - - A5 - - -'),
};

export const HERALD: string = tune('G5 - C6 - E6 - G6 - -');
export const HOOVES: string = tune('C5 . G5 . . C5 . G5');
export const FANFARE: string = tune('G5 . G5 . G5 . C6 - - - G5 - C6 - E6 - G6 - - - - -');

/** Two armies of 20 dice. */
export const SAMPLE: string = toText(sampleOf(TOURNA_LINE_UPS, 2));
