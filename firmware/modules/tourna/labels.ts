import { numberOf, sideOf } from '../../../core/games/common/units.ts';
import { EMBLEMS } from '../../art/icons.ts';
import { nameIn } from '../common/names.ts';

/** Its side's emblem, and its name or else its number. */
export function unitLabel(names: string, unit: number): string {
  return EMBLEMS[sideOf(unit)] + (nameIn(names, unit).toUpperCase() || numberOf(unit) + 1);
}
