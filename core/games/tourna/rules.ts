// The tables and rolls of Tourna, a family miniatures game for two to four players and any toys.
import type { Dice, Rule } from '../../dice.ts';
import { listOf } from '../../lists.ts';
import { NOBODY } from '../common/units.ts';

export const GENERAL_DICE = 2;
/** In one unit. */
export const MAX_GENERALS = 9;

export enum Troop {
  Foot,
  Mounted,
  Shooters,
  MountedShooters,
  Machine,
}

// biome-ignore format: a row a troop type
export const TROOPS = listOf({
  [Troop.Foot]:            { name: 'foot',             label: 'FOOT',        inches: 4, hitOn: 3, hurtOn: 4, shoots: false, charges: false, fights: true },
  [Troop.Mounted]:         { name: 'mounted',          label: 'MOUNTED',     inches: 8, hitOn: 3, hurtOn: 4, shoots: false, charges: true,  fights: true },
  [Troop.Shooters]:        { name: 'shooters',         label: 'SHOOTER',     inches: 2, hitOn: 4, hurtOn: 5, shoots: true,  charges: false, fights: true },
  [Troop.MountedShooters]: { name: 'mounted shooters', label: 'MTD SHOOTER', inches: 8, hitOn: 4, hurtOn: 5, shoots: true,  charges: true,  fights: true },
  [Troop.Machine]:         { name: 'machine',          label: 'MACHINE',     inches: 8, hitOn: 4, hurtOn: 5, shoots: true,  charges: false, fights: false },
});

export enum Way {
  Melee,
  Charge,
  Shoot,
}

export const WAYS = listOf({
  [Way.Melee]: { name: 'melee', label: 'MELEE', deed: 'FIGHT', verb: 'fights' },
  [Way.Charge]: { name: 'charge', label: 'CHARGE', deed: 'CHARGE', verb: 'charges' },
  [Way.Shoot]: { name: 'shoot', label: 'SHOOT: NOT INTO A MELEE', deed: 'SHOOT', verb: 'shoots at' },
});

/** The usual way first. */
export function waysOf(troop: Troop): Way[] {
  const ways: Way[] = TROOPS[troop].shoots ? [Way.Shoot] : [];
  return ways.concat(TROOPS[troop].charges ? Way.Charge : [], TROOPS[troop].fights ? Way.Melee : []);
}

/** A die for each that the unit has, and then a die for each hit. Gives the damage. */
export function attack(count: number, troop: Troop): Rule {
  return (dice) => dice.successes(dice.successes(count, TROOPS[troop].hitOn), TROOPS[troop].hurtOn);
}

/** The side with the highest d6, or `NOBODY` on a tie. */
export function rollOff(players: number, dice: Dice): number {
  const faces: number[] = [];
  while (faces.length < players) faces.push(dice.roll(6));
  const best = Math.max(...faces);
  return faces.filter((face) => face === best).length > 1 ? NOBODY : faces.indexOf(best);
}
