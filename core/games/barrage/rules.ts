// The tables and rolls of Charlie Clay's WWII rules (MWAN 41, 1989).
import type { Rule } from '../../dice.ts';
import { listOf } from '../../lists.ts';
import type { Shot } from '../tanks/shot.ts';

export const HIT_TOTAL = 13;
export const INCHES_PER_PIP = 2;
/** For each adjustment, and for a spotter. */
const AIM_HELP = 2;
export const ADJUSTMENTS_THAT_HELP = 3;
export const DIRECT_TO_HIT = 6;

export enum Order {
  None,
  Cautious,
  Full,
  Withdraw,
  Retreat,
}

/** `halves` are of the vehicle's full move. With none, it may still turn or creep an inch. */
export const ORDERS = listOf({
  [Order.None]: { label: 'NO ORDER', halves: 0, shots: 2 },
  [Order.Cautious]: { label: 'CAUTIOUS', halves: 1, shots: 2 },
  [Order.Full]: { label: 'FULL', halves: 2, shots: 1 },
  [Order.Withdraw]: { label: 'WITHDRAW', halves: 1, shots: 2 },
  [Order.Retreat]: { label: 'RETREAT', halves: 2, shots: 1 },
});

export enum Weight {
  Light,
  Medium,
  Heavy,
}

/** The numbers are a house rule: the source gives none. */
export const WEIGHTS = listOf({
  [Weight.Light]: { name: 'Light', label: 'LIGHT', inches: 10, punch: 6, armor: 2 },
  [Weight.Medium]: { name: 'Medium', label: 'MEDIUM', inches: 6, punch: 10, armor: 7 },
  [Weight.Heavy]: { name: 'Heavy', label: 'HEAVY', inches: 4, punch: 16, armor: 10 },
});

/** High explosive from one of three guns, or smoke. */
export enum Round {
  Mortar,
  Field,
  Heavy,
  Smoke,
}

export const ROUNDS = listOf({
  [Round.Mortar]: { name: 'mortar', label: 'MORTAR', bonus: -1 },
  [Round.Field]: { name: 'field', label: 'FIELD', bonus: 0 },
  [Round.Heavy]: { name: 'heavy', label: 'HEAVY', bonus: 1 },
  [Round.Smoke]: { name: 'smoke', label: 'SMOKE', bonus: 0 },
});

export enum Cover {
  Open,
  Cover,
  Building,
}

export const COVERS = listOf({
  [Cover.Open]: { name: 'open', label: 'OPEN', penalty: 0 },
  [Cover.Cover]: { name: 'cover', label: 'COVER', penalty: 1 },
  [Cover.Building]: { name: 'building', label: 'BUILDING', penalty: 2 },
});

export enum Target {
  Soft,
  Armored,
}

export const TARGETS = listOf({
  [Target.Soft]: { name: 'soft', label: 'TROOPS', suppressedOn: 2, destroyedOn: 5 },
  [Target.Armored]: { name: 'armored', label: 'ARMOR', suppressedOn: 4, destroyedOn: 6 },
});

export enum Landing {
  Hit,
  Drift,
}

export enum Blast {
  None,
  Suppressed,
  Destroyed,
  /** Only direct fire can miss. */
  Missed,
}

/** For a vehicle whose movement is of this weight. */
export function moveInches(order: Order, weight: Weight): number {
  return (WEIGHTS[weight].inches * ORDERS[order].halves) / 2 || 1;
}

/** A spotter helps only an adjustment. */
export function aimBonus(adjustment: number, spotter: number): number {
  return adjustment && AIM_HELP * (Math.min(adjustment, ADJUSTMENTS_THAT_HELP) + spotter);
}

export function aim(bonus: number): Rule {
  return (dice) => {
    if (dice.roll(20) + bonus >= HIT_TOTAL) return Landing.Hit;
    // How far it drifts.
    dice.roll(6);
    return Landing.Drift;
  };
}

export function blastBonus(gun: Round, cover: Cover): number {
  return ROUNDS[gun].bonus - COVERS[cover].penalty;
}

export function blast(target: Target, cover: Cover, gun: Round): Rule {
  return (dice) => {
    const total = dice.roll(6) + blastBonus(gun, cover);
    if (total >= TARGETS[target].destroyedOn) return Blast.Destroyed;
    return total >= TARGETS[target].suppressedOn ? Blast.Suppressed : Blast.None;
  };
}

/** A house rule: a level 3 shot of the tank game. */
export function directShot(gun: Weight, armor: Weight): Shot {
  return { level: 3, toHit: DIRECT_TO_HIT, punch: WEIGHTS[gun].punch, armor: WEIGHTS[armor].armor };
}

/** A house rule: troops and soft vehicles that are hit take the blast's die, to which the gun adds nothing. */
export function softShot(cover: Cover): Rule {
  return (dice) => (dice.roll(10) > DIRECT_TO_HIT ? Blast.Missed : blast(Target.Soft, cover, Round.Field)(dice));
}
