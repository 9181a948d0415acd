// A battle's names for its units, which it has if its armies came from line-ups.
import { KEPT_NAME_LENGTH } from '../../../core/line-ups.ts';

/** Empty for a unit that has only its number. */
export function nameIn(names: string, unit: number): string {
  return names.slice(unit * KEPT_NAME_LENGTH, (unit + 1) * KEPT_NAME_LENGTH).trim();
}
