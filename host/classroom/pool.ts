// The class view's numbers: many towers' experiments and tallies of real dice, added up beside the exact odds.

import { attempt } from '../../core/dice.ts';
import { barNames, EXPERIMENT, nameTrial, trialIn } from '../../core/games/experiment/description.ts';
import {
  EXPERIMENTS,
  Experiment,
  FIRST_NEED,
  FIRST_TO_HIT,
  LOADED_FACE,
  ruleOfTrial,
  type Trial,
} from '../../core/games/experiment/trial.ts';
import { groupBy } from '../common/group-by.ts';
import { Problem } from '../common/problem.ts';
import { capital } from '../common/words.ts';
import type { LogEvent } from '../logs/log-file.ts';
import { isOf } from '../logs/rules.ts';
import { chanceOf, exactOdds, fractionOf } from '../odds/exact.ts';
import { sum } from '../odds/statistics.ts';
import { type Straying, strayingOf } from './straying.ts';

/** What one tower, or one table's real dice, counted. */
export interface Tally {
  /** Such as "Tower 7" or "Table 2". Never a pupil's name. */
  source: string;
  trial: Trial;
  /** One for each of `barNames(trial.experiment)`. */
  counts: number[];
}

export interface Bar {
  name: string;
  count: number;
  /** Exact, such as "12/25". */
  fraction: string;
  chance: number;
  expected: number;
}

export interface Pool {
  trial: Trial;
  title: string;
  rolls: number;
  /** The mystery die is set beside a fair die's odds: whether it fits them is the lesson's question. */
  bars: Bar[];
  tallies: Tally[];
  fit: Straying;
  /** A sentence for the class. */
  verdict: string;
  /** For the teacher to show once the class has decided. */
  secret?: string;
}

export const HITS: Trial = { experiment: Experiment.Hits, toHit: 0, need: 0 };
export const PLAIN_DIE: Trial = { ...HITS, experiment: Experiment.Die };
export const MYSTERY_DIE: Trial = { ...HITS, experiment: Experiment.Mystery };
export const SHOTS: Trial = { experiment: Experiment.Shots, toHit: FIRST_TO_HIT, need: FIRST_NEED };
/** What the lessons have pupils roll by hand. */
export const REAL_DICE_TRIALS: Trial[] = [HITS, PLAIN_DIE, SHOTS];

const MAX_TYPED_COUNT = 100000;
const UNUSUAL = 0.05;
/** A class that looks at its pool again and again should still hardly ever accuse a fair die. */
const IMPLAUSIBLE = 0.001;

export function titleOf(trial: Trial): string {
  return capital(nameTrial(trial));
}

/** A fraction as a class writes it: 0 and 1, and not 0/1 and 1/1. */
export const plainFraction = (fraction: string): string => fraction.replace(/\/1$/, '');

/** Each bar by the trial's own rule, with what `counts` would be if they followed it exactly. */
export function barsOf(trial: Trial, counts: number[]): Bar[] {
  const odds = exactOdds(ruleOfTrial(trial));
  return barNames(trial.experiment).map((name, bar) => {
    const chance = chanceOf(odds, bar);
    return { name, count: counts[bar], fraction: fractionOf(odds, bar), chance, expected: chance * sum(counts) };
  });
}

const groupByTrial = (tallies: Tally[]): Tally[][] => [...groupBy(tallies, ({ trial }) => nameTrial(trial)).values()];

export function addUp(tallies: Tally[]): number[] {
  return tallies[0].counts.map((_, bar) => sum(tallies.map(({ counts }) => counts[bar])));
}

/** One for each trial that the events hold. */
export function talliesOf(source: string, events: LogEvent[]): Tally[] {
  const batches = events
    .filter((event) => isOf(EXPERIMENT, event))
    .filter((event) => event.type === 'batch')
    .map((event) => ({ source, trial: trialIn(event), counts: event.counts }));
  return groupByTrial(batches).map((group) => ({ ...group[0], counts: addUp(group) }));
}

/** `what` begins the sentence that refuses it. */
export function typedNumber(what: string, text: string, least: number, most: number): number {
  const digits = text.normalize('NFKC').trim();
  if (/^\d*$/.test(digits) && +digits >= least && +digits <= most) return +digits;
  throw new Problem('tally-bad-count', `${what} must be a whole number from ${least} to ${most}, in digits alone.`);
}

/** Counts as they were typed, one for each bar. A box left empty is 0. */
export function typedTally(source: string, trial: Trial, typed: string[]): Tally {
  const names = barNames(trial.experiment);
  if (typed.length !== EXPERIMENTS[trial.experiment].bars) {
    throw new Problem(
      'tally-wrong-length',
      `A tally of ${nameTrial(trial)} needs ${names.length} counts (${names.join(', ')}), not ${typed.length}.`,
    );
  }
  const counts = typed.map((text, bar) => typedNumber(`The count for "${names[bar]}"`, text, 0, MAX_TYPED_COUNT));
  if (!sum(counts)) throw new Problem('tally-empty', 'That tally has no rolls in it.', 'Type at least one count.');
  return { source, trial, counts };
}

/** For a trial that takes one six-sided die, each of these faces is a roll. */
export function thrownTally(source: string, trial: Trial, faces: number[]): Tally {
  const bars = faces.map((face) => attempt(ruleOfTrial(trial), [face]));
  const counts = barNames(trial.experiment).map((_, bar) => bars.filter((each) => each === bar).length);
  return { source, trial, counts };
}

/** The results whose boxes were left empty, as a sentence lists them, or nothing. */
export function emptyBoxes({ experiment }: Trial, typed: string[]): string {
  const empty = barNames(experiment).filter((_, bar) => !typed[bar].trim());
  return new Intl.ListFormat('en-GB').format(empty.map((name) => `"${name}"`));
}

function verdictOn({ enough, p }: Straying, odds: string): string {
  if (p < IMPLAUSIBLE)
    return `These counts do not fit ${odds}: luck alone strays this far less than 1 time in ${1 / IMPLAUSIBLE}.`;
  if (p < UNUSUAL)
    return `A little unusual for ${odds}: luck strays this far about 1 time in ${Math.round(1 / p)}. Roll more.`;
  if (!enough) return 'Too few rolls to tell yet.';
  return `These counts fit ${odds}: the differences are the size that luck makes.`;
}

function poolOf(tallies: Tally[]): Pool {
  const { trial } = tallies[0];
  const mystery = trial.experiment === Experiment.Mystery;
  const counts = addUp(tallies);
  const bars = barsOf(mystery ? PLAIN_DIE : trial, counts);
  const possible = bars.filter(({ chance }) => chance);
  const fit = strayingOf(
    possible.map(({ count }) => count),
    possible.map(({ chance }) => chance),
  );
  const slip = bars.find(({ chance, count }) => count && !chance);
  const verdict = slip
    ? `These numbers cannot give a ${slip.name}. Check the tallies.`
    : verdictOn(fit, trial.experiment === Experiment.Shots ? 'the odds' : 'a fair die');
  const pool: Pool = { trial, title: titleOf(trial), rolls: sum(counts), bars, tallies, fit, verdict };
  if (!mystery) return pool;
  const { fraction } = barsOf(trial, counts)[LOADED_FACE - 1];
  return {
    ...pool,
    secret: `The mystery die is loaded: it shows a ${LOADED_FACE} with chance ${fraction}, not ${bars[0].fraction}.`,
  };
}

/** One pool for each trial that anybody rolled, in the order of the lessons. */
export function poolTallies(tallies: Tally[]): Pool[] {
  return groupByTrial(tallies)
    .map(poolOf)
    .sort(({ trial: a }, { trial: b }) => a.experiment - b.experiment || a.toHit - b.toHit || a.need - b.need);
}
