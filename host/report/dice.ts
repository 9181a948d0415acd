// The report's section on whether the dice were fair.
import { type Html, html } from '../common/html.ts';
import { capital } from '../common/words.ts';
import { type DieVerdict, FALSE_ALARMS, judgeDice, type SetAside } from '../logs/fairness.ts';
import type { PlayedGame } from '../logs/games.ts';
import type { LogEvent } from '../logs/log-file.ts';
import { facesGraph } from './graphs.ts';
import { cards, many, type Section, whole } from './parts.ts';

const WHY_SET_ASIDE: Record<keyof SetAside, string> = {
  repeated: 'that came back after an undo, and were counted the first time',
  corrected: 'of your own that were taken back, perhaps dialled or read wrongly',
  seeded: 'made after a computer had fixed the dice to make them repeat',
  loaded: "of the classroom's mystery die, which is loaded on purpose",
};

const nameOf = ({ real, counts }: DieVerdict): string =>
  `${real ? 'your own' : "the tower's"} ${counts.length}-sided dice`;

function tellSensitivity(noticeable: number): string {
  const how =
    noticeable < 1
      ? `${Math.ceil(noticeable * 100)}% too often`
      : `${Math.ceil(noticeable + 1)} times as often as it should`;
  return `A face that came up ${how} would very likely have shown by now; a smaller fault might not.`;
}

function tellVerdict({ real, counts, rolls, byCamera, needed, verdict, noticeable = 0 }: DieVerdict): Html {
  if (verdict === 'too few') {
    return html`<strong>Too few rolls to say.</strong> Uneven bars are normal. A verdict takes ${many(needed, 'roll')}.`;
  }
  if (verdict === 'fair') return html`<strong>They look fair.</strong> ${tellSensitivity(noticeable)}`;
  const expected = rolls / counts.length;
  const strays = counts.map((count) => Math.abs(count - expected));
  const at = strays.indexOf(Math.max(...strays));
  const advice = real
    ? `Try other dice, and check that the number rolled is the one ${byCamera ? 'that the camera shows' : 'dialled in'}.`
    : 'Please report this, with a copy of the log.';
  return html`<strong>More uneven than chance easily explains.</strong> The ${at + 1} came up ${many(counts[at], 'time')},
where about ${String(whole(expected))} were expected. ${advice}`;
}

function glanceOf(dice: DieVerdict[]): string {
  const names = (verdict: DieVerdict['verdict']): string[] => dice.filter((die) => die.verdict === verdict).map(nameOf);
  const uneven = new Intl.ListFormat('en').format(names('uneven'));
  if (uneven) return `${capital(uneven)} came up more unevenly than chance easily explains.`;
  if (!names('fair').length) return 'There are too few rolls so far to say whether the dice are fair.';
  return names('too few').length ? 'The dice that were rolled often enough to judge look fair.' : 'The dice look fair.';
}

export function diceSection(events: LogEvent[], games: PlayedGame[]): Section {
  const { dice, setAside } = judgeDice(events, games);
  const card = (die: DieVerdict): Html =>
    html`<h3>${capital(nameOf(die))}</h3><p class="soft">${many(die.rolls, 'roll')}${die.byCamera > 0 && `, ${whole(die.byCamera)} of them read by camera`}</p>${facesGraph(die.counts)}<p>${tellVerdict(die)}</p>`;
  const uncounted = (Object.keys(WHY_SET_ASIDE) as (keyof SetAside)[])
    .filter((why) => setAside[why])
    .map((why) => html`<li>Rolls ${WHY_SET_ASIDE[why]}: ${String(whole(setAside[why]))}.</li>`);
  const glance = glanceOf(dice);
  return {
    title: 'Were the dice fair?',
    glance,
    body: html`<p><strong>${glance}</strong> Fair dice never come up perfectly evenly. Each bar shows how often a face came
up, and the dashed line is the average. Fair dice would be called uneven in only about 1 report in ${String(whole(1 / FALSE_ALARMS))}.</p>
${cards(dice.map(card))}${uncounted.length > 0 && html`<p>Not counted:</p><ul>${uncounted}</ul>`}`,
  };
}
