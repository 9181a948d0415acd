// Where thrown dice come to lie: alone, in a huddle, in rows, cocked, or on top of each other.
import type { Chance } from './chance.ts';
import { distanceTo, type Solid } from './solid.ts';
import { along, turned, type Vector, within } from './space.ts';
import { anyMake, die, showing, UP } from './things.ts';

export const SIDE = 16;

const STEPS = [-0.88, 0, 0.88];
const PROBES = STEPS.flatMap((u) => STEPS.flatMap((v) => STEPS.map((w) => [u, v, w])));

export function overlap(one: Solid, other: Solid): boolean {
  const touches = (a: Solid, b: Solid): boolean =>
    PROBES.some((probe) => {
      const point = a.axes.reduce((place, axis, n) => along(place, axis, probe[n] * a.half[n]), a.at);
      return distanceTo(b, ...within(b.axes, along(point, b.at, -1))) < 0.4;
    });
  const apart = Math.hypot(...along(one.at, other.at, -1));
  return apart < Math.hypot(...one.half) + Math.hypot(...other.half) && (touches(one, other) || touches(other, one));
}

export interface Throw {
  count: number;
  anywhere(): Vector;
  /** The shares of the dice that are cocked, and that land on top of another. */
  cocking: number;
  piling: number;
  fits(solid: Solid): boolean;
}

/** Adds up to `count` dice to `solids`. */
export function scatter(chance: Chance, solids: Solid[], { count, anywhere, cocking, piling, fits }: Throw): void {
  const makes = Array.from({ length: chance.pick([1, 2, count, count]) }, () => anyMake(chance));
  const [huddle, variety, isTidy] = [chance.pick([0, 0.3, 0.6, 0.95]), chance.pick([1, 1, 1.3]), chance.happens(0.15)];
  const dice: Solid[] = [];
  const rowAngle = chance.happens(0.5) ? chance.angle() : 0;
  const quarter = (): number => rowAngle + (chance.whole(0, 3) * Math.PI) / 2 + chance.between(-0.04, 0.04);
  const anyAngle = (): number => (isTidy ? quarter() : chance.angle());
  const isInTheWay = (next: Solid): boolean => solids.some((solid) => overlap(solid, next));
  for (let tries = 0; dice.length < count && tries < count * 12; tries++) {
    const side = SIDE * chance.scale(1 / variety, variety);
    const isOnTop = dice.length > 1 && chance.happens(piling);
    let axes = showing(chance.whole(1, 6), anyAngle());
    let place = anywhere();
    if (isOnTop || (dice.length && chance.happens(huddle))) {
      const [neighbour, angle] = [chance.pick(dice), anyAngle()];
      const spacing = isOnTop ? chance.between(0.3, 0.9) ** 2 : chance.between(1, isTidy ? 1.08 : 1.3);
      const gap = (neighbour.half[0] + side / 2) * spacing;
      place = [neighbour.at[0] + gap * Math.cos(angle), neighbour.at[1] + gap * Math.sin(angle), place[2]];
    }
    if (chance.happens(isOnTop ? 0.3 : cocking))
      axes = turned(axes, axes.find(([, , z]) => Math.abs(z) < 0.1) ?? UP, chance.between(0.2, 0.78));
    const rise = (axes.reduce((sum, [, , z]) => sum + Math.abs(z), 0) * side) / 2;
    const next = die(makes[dice.length % makes.length], side, along(place, UP, rise), axes);
    while (isOnTop && next.at[2] < place[2] + 1.8 * SIDE && isInTheWay(next)) next.at[2] += 1;
    if (!fits(next) || isInTheWay(next)) continue;
    dice.push(next);
    solids.push(next);
  }
}
