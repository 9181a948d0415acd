// What shoots and is shot at. Each kind is one byte, as events and the family's own list keep it.
import { listOf } from '../../lists.ts';
import { type Cover, Weight } from './rules.ts';

export enum Unit {
  /** These three have the numbers of their weights, which is all that the first release's shots name. */
  Stuart,
  Sherman,
  KingTiger,
  Panther,
  /** As targets, which may also be soft vehicles, they are this plus their `Cover`. */
  Troops,
  /** A family's own vehicle is this plus its three weights, in two bits each. */
  Own = 64,
}

export enum Trait {
  Move,
  Gun,
  Armor,
  Count,
}

/** The vehicles are the source's. The troops' weights are a house rule, and they have no armor. */
export const UNITS = listOf({
  [Unit.Stuart]: { name: 'Stuart', label: 'STUART', move: Weight.Light, gun: Weight.Light, armor: Weight.Light },
  [Unit.Sherman]: { name: 'Sherman', label: 'SHERMAN', move: Weight.Medium, gun: Weight.Medium, armor: Weight.Medium },
  [Unit.KingTiger]: {
    name: 'King Tiger',
    label: 'K.TIGER',
    move: Weight.Heavy,
    gun: Weight.Heavy,
    armor: Weight.Heavy,
  },
  [Unit.Panther]: { name: 'Panther', label: 'PANTHER', move: Weight.Medium, gun: Weight.Heavy, armor: Weight.Heavy },
  [Unit.Troops]: { name: 'Troops', label: 'TROOPS', move: Weight.Heavy, gun: Weight.Light, armor: Weight.Light },
});

export const SHOOTERS: Unit[] = [Unit.Stuart, Unit.Sherman, Unit.KingTiger, Unit.Panther, Unit.Troops];
export const SHELTERED: Unit[] = [Unit.Troops + 1, Unit.Troops + 2];

export function isOwn(unit: Unit): boolean {
  return unit >= Unit.Own;
}

export function isSoft(unit: Unit): boolean {
  return unit >= Unit.Troops && !isOwn(unit);
}

export function coverOf(soft: Unit): Cover {
  return soft - Unit.Troops;
}

export function weightOf(unit: Unit, trait: Trait): Weight {
  if (isOwn(unit)) return (unit >> (2 * trait)) & 3;
  return trait ? (trait === Trait.Gun ? UNITS[unit].gun : UNITS[unit].armor) : UNITS[unit].move;
}

/** For an own vehicle whose trait has not been given yet. */
export function withWeight(vehicle: Unit, trait: Trait, weight: Weight): Unit {
  return vehicle | (weight << (2 * trait));
}

/** What an own vehicle goes by, such as "MHL". */
export function initialsOf(vehicle: Unit): string {
  return [Trait.Move, Trait.Gun, Trait.Armor].map((trait) => 'LMH'[weightOf(vehicle, trait)]).join('');
}

export function nameOfUnit(unit: Unit): string {
  return isOwn(unit) ? `Vehicle ${initialsOf(unit)}` : UNITS[Math.min(unit, Unit.Troops)].name;
}
