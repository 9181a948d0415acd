import { armiesOf, type ChartSource } from '../../core/chart.ts';
import { BUILT_IN_CHARTS } from '../../core/charts/index.ts';
import { KEPT_NAME_LENGTH } from '../../core/line-ups.ts';
import { startOf } from '../../firmware/art/glance.ts';
import { groupBy } from '../common/group-by.ts';
import type { Warning } from '../common/problem.ts';
import { spellForLeds } from './spell.ts';
import { couldBeOneArmy } from './titles.ts';

/** Nobody is asked to rename these. */
const BUILT_IN_NAMES = new Set(BUILT_IN_CHARTS.flatMap(({ tanks }) => tanks.map(({ name }) => name)));

function onLeds(name: string): string {
  return spellForLeds(name).toUpperCase();
}

function listed(names: string[]): string {
  return names.map((name) => `"${name}"`).join(' and ');
}

function lookAlikes(names: string[]): Warning[] {
  return [...groupBy([...new Set(names)], onLeds)]
    .filter(([, group]) => group.length > 1)
    .map(([shown, group]) => ({
      code: 'names-alike',
      cause: `${listed(group)} look alike on the LEDs, as ${shown}.`,
      remedy: 'Rename one to tell them apart.',
    }));
}

function startAlikes(names: string[]): Warning[] {
  return [...groupBy([...new Set(names)], (name) => startOf(onLeds(name)))]
    .filter(([, group]) => new Set(group.map(onLeds)).size > 1 && !group.every((name) => BUILT_IN_NAMES.has(name)))
    .map(([shown, group]) => ({
      code: 'names-start-alike',
      cause: `${listed(group)} look alike at a glance on the LEDs: each starts as ${shown}.`,
      remedy: 'Shorten them, or put what differs first.',
    }));
}

/** Where the LEDs spell a name differently, and where two names would look alike. */
export function ledWarnings({ tanks, words = [], lineUps = [] }: ChartSource): Warning[] {
  const armies = armiesOf(tanks);
  const names = tanks.map(({ name }) => name);
  const members = lineUps.flatMap(({ units }) => units.map(({ name }) => name));
  const kept = lineUps.filter(({ game }) => game !== 'tanks').flatMap(({ units }) => units.map(({ name }) => name));
  const cut = [...new Set(kept)].filter((name) => onLeds(name).length > KEPT_NAME_LENGTH);
  const respelled = [
    ...new Set([...armies, ...names, ...words, ...lineUps.map(({ name }) => name), ...members]),
  ].filter((name) => spellForLeds(name) !== name);
  // The reader has already asked whether the others are misspelt.
  const unlike = armies.filter((army, at) => !armies.slice(0, at).some((other) => couldBeOneArmy(army, other)));
  return [
    ...respelled.map((name) => ({ code: 'name-respelled', cause: `The LEDs show "${name}" as ${onLeds(name)}.` })),
    ...cut.map((name) => ({
      code: 'name-cut',
      cause: `In a battle the LEDs show "${name}" as ${onLeds(name).slice(0, KEPT_NAME_LENGTH).trim()}.`,
    })),
    ...[armies, names, words].flatMap(lookAlikes),
    ...[unlike, names].flatMap(startAlikes),
  ];
}
