// Dice of every make, and the other things that lie about on a table.
import { brightness, type Chance, type Colour } from './chance.ts';
import { anyGround } from './ground.ts';
import { box, FACES, type Finish, type Pips, plain, type Solid, UNCUT } from './solid.ts';
import { type Axes, along, turned, UPRIGHT, type Vector } from './space.ts';

const WHITE: Colour = [0.93, 0.93, 0.92];
const BLACK: Colour = [0.07, 0.07, 0.08];
const RED: Colour = [0.78, 0.1, 0.1];
const BLUE: Colour = [0.1, 0.2, 0.65];
const GOLD: Colour = [0.82, 0.68, 0.3];
const GREEN: Colour = [0.08, 0.55, 0.28];
const YELLOW: Colour = [0.92, 0.82, 0.12];
const ORANGE: Colour = [0.85, 0.36, 0.14];
const PALE_DICE: Colour[] = [WHITE, WHITE, WHITE, [0.92, 0.87, 0.72], [0.83, 0.68, 0.47]];
const SKINS: Colour[] = [
  [0.9, 0.7, 0.6],
  [0.72, 0.5, 0.36],
  [0.38, 0.24, 0.17],
];

export const UP: Vector = [0, 0, 1];

/** The shape and the finish of a die, whose lengths are shares of half its side. */
export interface Make {
  blunt: number;
  ball: number;
  finish: Finish;
}

function pipsOn(body: Colour, chance: Chance): Pips {
  const standsOut = (colour: Colour): boolean =>
    Math.abs(brightness(colour) - brightness(body)) > 0.2 || colour.some((part, n) => Math.abs(part - body[n]) > 0.36);
  const usual = brightness(body) > chance.between(0.45, 0.7) ? BLACK : WHITE;
  const unusual = (): Colour => {
    const colour = chance.near(chance.pick([RED, RED, BLUE, GOLD, GOLD, BLACK, WHITE, GREEN, chance.colour()]), 0.2);
    return standsOut(colour) ? colour : usual;
  };
  const ink = chance.happens(0.7) ? chance.near(usual, 0.12) : unusual();
  const colours = Array.from({ length: 6 }, chance.happens(0.05) ? unusual : (): Colour => ink);
  const spread = chance.between(0.34, 0.61);
  const radius = Math.min(chance.between(0.11, 0.27), spread * 0.52);
  const hasLargeOne = chance.happens(0.25);
  if (hasLargeOne && standsOut(RED) && chance.happens(0.7)) {
    for (const face of chance.pick([[1], [1, 4]])) colours[face - 1] = RED;
  }
  const oneRadius = radius * (hasLargeOne ? chance.between(1.2, 2.1) : 1);
  const six: Pips['six'] = [chance.between(0.8, 1.03), chance.between(1, 1.12)];
  const sometimes = (share: number, most: number): number => (chance.happens(share) ? chance.between(0, most) : 0);
  const look = { hollow: chance.between(0, 0.9), relief: sometimes(0.4, 0.8), spark: sometimes(0.35, 0.55) };
  const flaws = { streak: Math.sqrt(sometimes(0.2, 1)), wear: sometimes(0.15, 0.7) };
  const isTwoUpright = hasLargeOne && chance.happens(0.5);
  const isBranded = !hasLargeOne && chance.happens(0.15);
  const brand = isBranded ? { ink: unusual(), isRing: chance.happens(0.3) } : undefined;
  return { radius, oneRadius, spread, six, colours, ...look, ...flaws, isTwoUpright, brand };
}

export function anyMake(chance: Chance): Make {
  const isPale = chance.happens(0.42);
  const colour = isPale
    ? chance.near(chance.pick(PALE_DICE), 0.07)
    : chance.near(
        chance.pick([RED, RED, BLACK, BLUE, GREEN, YELLOW, ORANGE, chance.colour(), chance.colour(), chance.colour()]),
        0.25,
      );
  const pips = pipsOn(colour, chance);
  const finish = {
    colour,
    vein: !isPale && chance.happens(0.3) ? chance.colour() : chance.near(colour, isPale ? 0.15 : 0.5),
    veinSize: chance.scale(0.5, 9),
    veinStrength: chance.happens(0.28) ? chance.scale(0.3, 2) : 0,
    gloss: chance.between(0, 1),
    ripple: chance.happens(0.35) ? chance.scale(0.02, 0.3) : 0,
    clear: !isPale && chance.happens(0.3) ? chance.between(0.2, 1) : 0,
    pips,
  };
  const smallestBall = Math.max(1.33, Math.hypot(1, pips.spread * Math.SQRT2 + pips.radius));
  const ball = chance.happens(0.5) ? smallestBall + chance.between(0, 0.15) : UNCUT;
  return { blunt: chance.scale(0.035, ball < UNCUT ? 0.2 : 0.38), ball, finish };
}

/** A plain die from a board game. */
export function usualMake(colour: Colour = WHITE): Make {
  const colours = Array<Colour>(6).fill(brightness(colour) > 0.55 ? BLACK : WHITE);
  const look = { hollow: 0.5, relief: 0, spark: 0, streak: 0, wear: 0, isTwoUpright: false };
  const pips: Pips = { radius: 0.19, oneRadius: 0.19, spread: 0.5, six: [1, 1.05], colours, ...look };
  return { blunt: 0.15, ball: 1.55, finish: { ...plain(colour, 0.5), pips } };
}

export function die({ blunt, ball, finish }: Make, side: number, at: Vector, axes: Axes): Solid {
  const half = side / 2;
  return { ...box(at, axes, [half, half, half], blunt * half, finish), ball: Math.min(UNCUT, ball * half) };
}

/** Lying flat with this face up, and turned by `radians`. */
export function showing(face: number, radians: number): Axes {
  const axis = Math.max(FACES.indexOf(face), FACES.indexOf(7 - face));
  const raised = UPRIGHT.map((_, n) => UPRIGHT[(n + 5 - axis) % 3]) as Axes;
  return turned(FACES[axis] === face ? raised : turned(raised, [1, 0, 0], Math.PI), UP, radians);
}

/** A counter, a bead, a brick, a pen or a die with numerals, about `size` across. */
export function oddment(chance: Chance, [x, y, floor]: Vector, size: number): Solid {
  const finish = { ...anyMake(chance).finish, pips: undefined, clear: 0 };
  const written = { ...finish, scribble: brightness(finish.colour) > 0.5 ? BLACK : WHITE };
  const axes = turned(UPRIGHT, UP, chance.angle());
  const radius = size / 2;
  const lying = (half: Vector, blunt: number, look: Finish): Solid =>
    box([x, y, floor + half[2]], axes, half, blunt, look);
  const cube: Vector = [radius, radius, radius];
  return chance.pick<() => Solid>([
    () => ({
      ...lying([radius, radius, radius * chance.scale(0.1, 1)], 0.3, chance.pick([finish, written])),
      drum: radius,
    }),
    () => lying(cube, radius, finish),
    () =>
      lying(
        [radius * chance.scale(1, 3), radius, radius * chance.scale(0.2, 1)],
        radius * 0.15,
        chance.pick([finish, written]),
      ),
    () => lying([radius * chance.between(2, 6), radius / 3, radius / 3], radius / 3, finish),
    () => ({
      ...lying(cube, 0.3, written),
      axes: turned(axes, [1, 0, 0], chance.angle()),
      facets: radius * chance.between(0.75, 1.05),
    }),
  ])();
}

/** A wall, or the edge of a book, whose near side passes `place`. It stands on the side that `angle` points to. */
export function wall(chance: Chance, place: Vector, angle: number): Solid {
  const axes = turned(UPRIGHT, UP, angle);
  const half: Vector = [chance.scale(1.5, 20), chance.between(40, 160), chance.between(6, 20)];
  return box(along(along(place, axes[0], half[0]), UP, half[2]), axes, half, 0.6, plain(anyGround(chance), 0.2));
}

/** A hand and its arm, palm down. `at` is the middle of the palm, and the fingers point along `angle`. */
export function hand(chance: Chance, at: Vector, angle: number): Solid[] {
  const colour = chance.near(chance.pick(SKINS), 0.1);
  const skin = { ...plain(colour, 0.1), vein: chance.near(colour, 0.2), veinSize: 7, veinStrength: 0.5 };
  const axes = turned(UPRIGHT, UP, angle);
  const fingers = [-2.6, -1.2, 0, 1.1, 2.2].map((place) => {
    const finger = turned(axes, UP, place * chance.between(0.05, 0.2) - (place < -2 ? 0.5 : 0));
    const knuckle = along(along(at, axes[0], place < -2 ? -10 : 25), axes[1], place * 12 - 3);
    return box(along(knuckle, finger[0], 26), finger, [34, 7, 7], 7, skin);
  });
  return [
    box(at, axes, [38, 34, 11], 11, skin),
    box(along(at, axes[0], -100), axes, [80, 24, 14], 14, skin),
    ...fingers,
  ];
}
