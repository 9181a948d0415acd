// The two looks of the game: tanks, and robots that play tag.

import { Outcome } from '../../../core/games/tanks/shot.ts';
import { listOf } from '../../../core/lists.ts';
import { Icon } from '../../art/icons.ts';
import { bothWays, opaque, packRows, picture, strip, unpackRows } from '../../art/picture.ts';
import { tune } from '../../art/tunes.ts';

const SMALL_TANK = `
  .####.
  .##...
  #####.
  .###..`;

const SMALL_ROBOT = `
  #####.
  #.#.#.
  #####.
  .#.#..`;

/** Five across the screen, for each side. */
function rankOf(token: string): string[] {
  return bothWays(token).map((each) => packRows(unpackRows(each).map((row) => `${row}${row}.${row}${row}.${row}`)));
}

const TANKS = {
  missile: picture(`
    ...
    ###
    ...`),
  /** A small one to count, for each side. */
  token: bothWays(SMALL_TANK),
  rank: rankOf(SMALL_TANK),
  /** The shell's path, from either side, round the target's own picture. */
  miss: bothWays(`
    ....#.#.#.#.#.#.#.#.#.#.........
    ..#.....................#.......
    #.........................#.....
    ................................
    ...........................#....
    ................................
    ............................#...
    .........................#.....#
    ..........................#.#.#.
    ...........................###..`),
  bounce: bothWays(`
    ....###.........................
    ....##..........................
    ....#.#.....#...................
    ........#...#...................
    ..........#...#.................
    ...............#................
    #.#.#.#.#.#.##.##...............
    ...............#................
    ..............#.................
    ............#...................`),
  /** Four frames. The last is the picture that stays. */
  kill: strip(`
    ............... ............... ....#..#..#.... #...#..#..#...#
    ............... .......#....... .#...#####...#. ..#..#####..#..
    ......#.#...... ....#..#..#.... ...#########... ...#########...
    .......#....... .....#####..... ..####...####.. #.####...####.#
    .....#####..... ..####...####.. #####.....##### .####..#..####.
    .......#....... ..####...####.. #####.....##### .####..#..####.
    ......#.#...... .....#####..... ..####...####.. #.####...####.#
    ............... ....#..#..#.... ...#########... ...#########...
    ............... .......#....... .#...#####...#. ..#..#####..#..
    ............... ............... ....#..#..#.... #...#..#..#...#`).map(opaque),
  fireTune: tune('C7 G6 D6 A5 F5 D5'),
  /** A sigh, a ricochet, and a boom with a fanfare. */
  resultTunes: listOf({
    [Outcome.Miss]: tune('G5 - - F#5 - - F5 - - E5 - - - -'),
    [Outcome.Bounce]: tune('C6 G7 E7 G7 D7 F7 C7 E7 B6 D7'),
    [Outcome.Kill]: tune('A4 F4 G#4 E4 G4 D4 . C6 E6 G6 C7 - . G6 C7 - - -'),
  }),
  icon: Icon.Tank,
  hitWord: 'HIT',
  armiesWord: 'ARMIES',
  /** What a battle of the other look says when this one is chosen. */
  name: 'TANKS',
  notYet: 'FROM THE NEXT BATTLE',
};

const ROBOTS: typeof TANKS = {
  missile: picture(`
    .#.
    ###
    .#.`),
  token: bothWays(SMALL_ROBOT),
  rank: rankOf(SMALL_ROBOT),
  // The ball sails over the robot.
  miss: bothWays(`
    ....#.#.#.#.#.#.#.#.#.#.........
    ..#.....................#.......
    #.........................#.....
    ................................
    ...........................#....
    ................................
    ............................##..
    ...........................####.
    ...........................####.
    ............................##..`),
  // The ball springs back off it.
  bounce: bothWays(`
    ...##...........................
    ..####..........................
    ..####..........................
    ...##..#........................
    .........#......#...............
    ...........#.....#..............
    #.#.#.#.#.#..#..................
    .................#..............
    ................#...............
    ................................`),
  // Tagged: up go its hands, and it grins among twinkles.
  kill: strip(`
    .......#....... .......#....... .......#....... .#.....#.....#.
    ....#######.... ....#######.... .......#....... #.#....#....#.#
    ....#.#.#.#.... ..#.#.#.#.#.#.. ...#########... .#.#########.#.
    ....#######.... ..#.#######.#.. ...#.......#... ...#.......#...
    .......#....... ...#...#...#... ...#.#...#.#... ...#.#...#.#...
    ....#######.... ....#######.... ..##.......##.. ..##.......##..
    ....#.###.#.... ......###...... ...#...#...#... ...#.#...#.#...
    ......###...... ......###...... ...#...#...#... ...#..###..#...
    ......#.#...... ......#.#...... ...#.......#... #..#.......#..#
    .....##.##..... .....##.##..... ...#########... ...#########...`).map(opaque),
  fireTune: tune('C6 D6 E6 G6 A6'),
  // "Oh well", a boing, and a chime.
  resultTunes: listOf({
    [Outcome.Miss]: tune('G6 - - . E6 - - - -'),
    [Outcome.Bounce]: tune('C6 G6 C6 A6 C6 B6 C6 C7'),
    [Outcome.Kill]: tune('C7 - E7 - G7 - . E7 G7 - - -'),
  }),
  icon: Icon.Robot,
  hitWord: 'AIM',
  armiesWord: 'TEAMS',
  name: 'ROBOTS',
  notYet: 'FROM THE NEXT MATCH',
};

/** The gentle one is second. Read it only as `LOOKS[gentle].thing`, so that a part carries just what it uses. */
export const LOOKS = [TANKS, ROBOTS];
