// What a game says about its line-ups. Only the computer and the build use it.
import type { Names } from '../../game.ts';
import { FIRST_BUILT_IN, type LineUp, type LineUpUnit } from '../../line-ups.ts';
import { eachOf } from '../../lists.ts';
import { musterOf, Terms } from './units.ts';

/** The least, the most, and what an empty cell means. With no `usual` the cell must be filled. */
export interface Amount {
  min: number;
  max: number;
  usual?: number;
  /** The only numbers in that range that will do. */
  only?: number[];
}

/** A kind of unit, and which of a unit's details apply to it. */
export interface UnitKind {
  /** The usual one first. */
  names: string[];
  count?: Amount;
  generals?: Amount;
  dice?: Amount;
  /** Its dice, where the rules say. */
  fixedDice?: number;
  canDigIn?: boolean;
}

export interface LineUpRules {
  /** "unit" or "team". */
  unit: string;
  mostUnits: number;
  /** What `worth` counts, for one and for several. */
  counted: [string, string];
  /** The most that one unit may be worth. */
  mostWorth: number;
  /** None where the kinds are a chart's tanks, to which `anyKind` applies. */
  kinds: UnitKind[];
  anyKind?: UnitKind;
  /** Each grade's names, and the one that an empty cell means. */
  grades?: { names: string[][]; usual: string };
  /** Whether a line-up may have `holdFor`. */
  hasObjective?: boolean;
  /** The usual name of the picture of a line-up that names none. */
  picture: string;
  /** Logs name them by their place here, so add only at the end. */
  builtIn: LineUp[];
  /** What each side has in the tower's SAMPLE, whose units go by their numbers. */
  sample?: LineUp;
  worth(unit: LineUpUnit): number;
  /** `tank` is its kind's place in the chart. */
  bytesOf(unit: LineUpUnit, tank: number): number[];
  /** Such as "8 troopers and 1 general, on foot". */
  tell(unit: LineUpUnit): string;
}

/** The `Muster` of a game's sample, which both sides have. */
export function sampleOf({ sample, bytesOf }: LineUpRules, option: number): number[] {
  const units = sample?.units || [];
  const army = eachOf(units, (unit) => bytesOf(unit, 0));
  return musterOf(option, [army, army], army.length / units.length);
}

/** A side's line-up, by the start of a battle's `Terms`. Nothing if it had none, or its chart is not known. */
export function lineUpOf(builtIn: LineUp[], terms: number[], side: number, names: Names): LineUp | undefined {
  const number = terms[Terms.LineUps + side];
  if (!number) return undefined;
  return number < FIRST_BUILT_IN
    ? names.lineUps(terms[Terms.Chart]).filter(({ game }) => game === builtIn[0].game)[number - 1]
    : builtIn[number - FIRST_BUILT_IN];
}
