// The report's sections on what was rolled. Each takes the events that were not taken back.
import { SIDE_NAMES, type Words, wordsFor } from '../../core/games/common/words.ts';
import { groupBy } from '../common/group-by.ts';
import { html } from '../common/html.ts';
import { capital } from '../common/words.ts';
import type { LogEvent } from '../logs/log-file.ts';
import { killsOf, luckOfRolls, TOTAL, tankRecords, tellLuck } from '../logs/luck.ts';
import { isAllGentle, isBlow, isShot, partiesOf, rulesOf } from '../logs/rules.ts';
import { many, type Row, type Section, table, tenths, whole } from './parts.ts';
import { unitCell } from './pictures.ts';

/** A chart with words of its own may have no war in it. */
const killsWord = (shots: LogEvent[]): string =>
  isAllGentle(shots) ? 'Tags' : shots.some(({ word }) => word) ? 'Knock-outs' : 'Kills';
export const withDice = (name: string, { realDice }: LogEvent): string => (realDice ? `${name}, real dice` : name);

export function recordsSection(kept: LogEvent[], { tank, shot }: Words): Section | undefined {
  const shots = kept.filter(isShot);
  const records = tankRecords(shots);
  if (!records.length) return undefined;
  const rows = records.map(({ hits, kills, losses, ...unit }) => [
    unitCell(unit),
    ...[kills.rolls, hits, kills.seen].map(whole),
    tenths(kills.expected),
    ...[losses.rolls, losses.seen].map(whole),
  ]);
  const [{ name, kills }] = records;
  return {
    title: `Each ${tank}'s record`,
    glance: kills.seen
      ? `No ${tank} scored more than ${name}: ${whole(kills.seen)} from ${many(kills.rolls, shot)}.`
      : undefined,
    body: html`<p>“Expected” is what the same ${shot}s would score on average, by the exact odds of each.</p>
${table(`Level 3 ${shot}s`, [capital(tank), `${capital(shot)}s`, 'Hits', killsWord(shots), 'Expected', 'Aimed at', 'Lost'], rows)}`,
  };
}

function shooterOf(shot: LogEvent, gentle: boolean): string {
  const rules = rulesOf(shot.game);
  const side = rules?.battle && partiesOf(shot)?.side;
  return withDice(
    side === undefined
      ? (rules?.title(undefined, gentle) ?? shot.game)
      : `${SIDE_NAMES[side]} in ${wordsFor(gentle).battles}`,
    shot,
  );
}

function shotRows(shots: LogEvent[]): Row[] {
  const gentle = isAllGentle(shots);
  return [...groupBy(shots, (shot) => shooterOf(shot, gentle))].map(([who, own]): Row => {
    const luck = killsOf(own);
    return [who, whole(luck.rolls), whole(luck.seen), tenths(luck.expected), tellLuck(luck)];
  });
}

function otherRows(rolls: LogEvent[]): Row[] {
  return [...groupBy(rolls, (roll) => withDice(capital(String(roll.roll)).replaceAll('-', ' '), roll))].flatMap(
    ([name, own]) =>
      [...luckOfRolls(own)].map(([outcome, luck]): Row => {
        const words = tellLuck(luck, 'less than usual', 'more than usual');
        const what = outcome === TOTAL ? 'all results added up' : outcome;
        return [`${name}: ${what}`, whole(own.length), whole(luck.seen), tenths(luck.expected), words];
      }),
  );
}

export function luckSection(kept: LogEvent[], words: Words): Section | undefined {
  const heading = `${capital(words.shot)}s`;
  const shots = kept.filter(isShot);
  const byName = (a: Row, b: Row): number => String(a[0]).localeCompare(String(b[0]));
  const others = otherRows(kept.filter((event) => event.roll && !isShot(event) && !isBlow(event)));
  if (!shots.length && !others.length) return undefined;
  return {
    title: 'Luck',
    body: html`<p>Every roll has exact odds, so we can add up what the rolls should give on average and set it beside what
they gave. Even with perfect dice, about one line in twenty comes out lucky or unlucky, and it says nothing about the next roll.</p>
${shots.length > 0 && table(heading, ['Who', heading, killsWord(shots), 'Expected', 'Luck'], shotRows(shots).sort(byName))}
${others.length > 0 && table('Other games', ['Roll', 'Rolls', 'Came up', 'Expected', 'Luck'], others)}`,
  };
}
