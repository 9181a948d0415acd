import { distance } from 'fastest-levenshtein';
import type { ChartSource, Tank } from '../../core/chart.ts';

/** Two names are the same if they differ only in case or spacing. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Down a long column, an army's name also picks up full stops. */
export function armyKey(army: string): string {
  return nameKey(army).replace(/(?<=.)\.$/, '');
}

/** A tank is known by its army and its name. */
export function tankKey({ army, name }: Pick<Tank, 'army' | 'name'>): string {
  return `${armyKey(army)}\n${nameKey(name)}`;
}

/** What a message calls the chart's rows. */
export function nounOf({ rules }: Pick<ChartSource, 'rules'>): string {
  return rules ? 'unit' : 'tank';
}

export function fullName({ army, name }: Pick<Tank, 'army' | 'name'>): string {
  return `${army}/${name}`;
}

/** Only the letters and digits, without accents: "t3476" for "T-34/76". */
export function bareName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** At most one letter is added, dropped or changed, or two neighbours are swapped. */
export function isSlipOf(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  const at = typed.split('').findIndex((letter, place) => letter !== meant[place]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === meant || distance(typed, meant) < 2;
}
