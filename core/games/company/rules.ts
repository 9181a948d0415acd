// The tables and rolls of "Memories of War", a draft of company-level rules.
import type { Rule } from '../../dice.ts';
import { listOf } from '../../lists.ts';

/** A shot's outcome, in place of the hits survived. */
export const DESTROYED = 255;
/** The option that gives every grade the same limit. */
export const EVEN_PIN_LIMIT = 4;
export const MAX_WEAPON_DICE = 6;
/** What is offered for a weapon whose dice the players choose. */
export const USUAL_DICE = 2;
export const RALLY_DICE = 2;
/** The draft's test game. */
export const HILL_327 = 'Hill 327';
export const HIT = 4;
export const SAVE_IN_COVER = 2;
export const HALFTRACK_SAVE = 6;

export enum Grade {
  Veteran,
  Trained,
  Conscript,
}

/** `passOn` is for morale and rally dice, and `saveOn` for infantry in the open. */
export const GRADES = listOf({
  [Grade.Veteran]: { name: 'veteran', label: 'VETERAN', passOn: 3, saveOn: 5, mostPins: 3 },
  [Grade.Trained]: { name: 'trained', label: 'TRAINED', passOn: 4, saveOn: 6, mostPins: 4 },
  [Grade.Conscript]: { name: 'conscript', label: 'CONSCRIPT', passOn: 5, saveOn: 6, mostPins: 5 },
});

/** What is fired at. */
export enum Mark {
  Open,
  Cover,
  Halftrack,
}

export enum Weapon {
  Rifle,
  Lmg,
  Hmg,
  Fifty,
  Halftrack,
  HalftrackFifty,
  AntiTank,
  Bazooka,
  Mortar,
  Other,
  Stabilized,
}

/** In place of a weapon's dice. */
const CHOSEN = 0;

/** `label` and `tag` are for the LEDs. Only a weapon that `pierces` can hurt a halftrack. */
// biome-ignore format: a row a weapon
export const WEAPONS = listOf({
  [Weapon.Rifle]:          { name: 'rifle team',           label: 'RIFLE',          tag: 'RIF',  dice: 1,      pinned: 0, pierces: false, vehicle: false },
  [Weapon.Lmg]:            { name: 'LMG',                  label: 'LMG',            tag: 'LMG',  dice: 5,      pinned: 1, pierces: false, vehicle: false },
  [Weapon.Hmg]:            { name: 'HMG',                  label: 'HMG',            tag: 'HMG',  dice: 6,      pinned: 1, pierces: false, vehicle: false },
  [Weapon.Fifty]:          { name: '.50 caliber',          label: '.50 CAL',        tag: '.50',  dice: 4,      pinned: 2, pierces: false, vehicle: false },
  [Weapon.Halftrack]:      { name: 'halftrack',            label: 'HALFTRACK',      tag: 'HT',   dice: 3,      pinned: 2, pierces: false, vehicle: true },
  [Weapon.HalftrackFifty]: { name: 'halftrack with a .50', label: '.50 HALFTRACK',  tag: 'HT50', dice: 4,      pinned: 2, pierces: false, vehicle: true },
  [Weapon.AntiTank]:       { name: 'anti-tank gun',        label: 'AT GUN',         tag: 'AT',   dice: CHOSEN, pinned: 1, pierces: true,  vehicle: false },
  [Weapon.Bazooka]:        { name: 'bazooka',              label: 'BAZOOKA',        tag: 'BAZ',  dice: CHOSEN, pinned: 1, pierces: true,  vehicle: false },
  [Weapon.Mortar]:         { name: 'mortar',               label: 'MORTAR',         tag: 'MOR',  dice: CHOSEN, pinned: 1, pierces: true,  vehicle: false },
  [Weapon.Other]:          { name: 'other',                label: 'OTHER GUN',      tag: 'GUN',  dice: CHOSEN, pinned: 1, pierces: true,  vehicle: false },
  [Weapon.Stabilized]:     { name: 'other, stabilized',    label: 'STABILIZED GUN', tag: 'STAB', dice: CHOSEN, pinned: 1, pierces: true,  vehicle: false },
});

/** A weapon of one die has none when it is pinned. */
export function pinnedDice(weapon: Weapon, dice: number): number {
  return dice > 1 ? WEAPONS[weapon].pinned : 0;
}

export function firesOnTheMove(weapon: Weapon, dice: number): boolean {
  return dice > 1 || weapon === Weapon.Stabilized;
}

export function pinLimit(grade: Grade, even: number): number {
  return even ? EVEN_PIN_LIMIT : GRADES[grade].mostPins;
}

/** Every hit needs a save, and one failed save destroys the team. Gives `DESTROYED` or the hits survived. */
export function fire(count: number, grade: Grade, mark: Mark): Rule {
  const saveOn = mark === Mark.Open ? GRADES[grade].saveOn : mark === Mark.Cover ? SAVE_IN_COVER : HALFTRACK_SAVE;
  return (dice) => {
    const hits = dice.successes(count, HIT);
    return dice.successes(hits, saveOn) < hits ? DESTROYED : hits;
  };
}

/** A die for each pin, and all must pass. Gives 1 if they do. */
export function morale(pins: number, grade: Grade): Rule {
  return (dice) => +(dice.successes(pins, GRADES[grade].passOn) === pins);
}

/** Gives the passes, each of which removes a pin. */
export function rally(grade: Grade): Rule {
  return (dice) => dice.successes(RALLY_DICE, GRADES[grade].passOn);
}
