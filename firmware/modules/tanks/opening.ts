// What every set-up of a battle shares: the offer to go on with the last one, and beginning the next.
import { toBytes, toText } from '#natives';
import type { Event, State } from '../../../core/events.ts';
import { Start } from '../../../core/games/tanks/battle-events.ts';
import { Battle, hasTerms, Phase } from '../../../core/games/tanks/battle-state.ts';
import { type Plan, startFor } from '../../../core/games/tanks/plan.ts';
import { Players, playersAfter, Seat } from '../../../core/games/tanks/players.ts';
import { listOf, lowByte } from '../../../core/lists.ts';
import { Tenant } from '../../../core/registry.ts';
import { Setting } from '../../../core/settings.ts';
import { Icon } from '../../art/icons.ts';
import type { Match, Shell } from '../../shell/shell.ts';
import type { AskFirst } from '../common/line-ups.ts';
import { type Asker, beginSetUp, givenTo, runSetUp } from '../common/set-up.ts';
import { tellOffer } from './battle-guide.ts';
import { drawScore } from './battle-pictures.ts';
import { Given, givenOf } from './given.ts';
import type { Kit, Mode } from './mode.ts';
import { nameInRoster, rosterOf, startIn, writeRoster } from './roster.ts';

export interface Opening extends Asker {
  /** The last battle's first event, and how it stands. */
  last: Event;
  state: State;
  /** Asks first whether to go on with an unfinished battle or, with `same`, to fight the last one again. `ask` adds the line-ups. */
  offer(fresh: () => void, same?: () => void, ask?: AskFirst): void;
  /** What the last battle called a unit, at level 3. */
  lastName(place: number): string;
  /** Below level 3, `pair` gives the sides their pictures. */
  begin(plan: Plan, pair: number[]): void;
}

enum Offer {
  GoOn,
  Same,
  New,
}

const OFFERS = listOf({
  [Offer.GoOn]: { label: 'GO ON', says: 'Go on with it, or turn the dial for a new game.' },
  [Offer.Same]: { label: `${Icon.Back} SAME`, says: 'A new game, with the same sides as the last.' },
  [Offer.New]: { label: '+ NEW', says: 'A new game, with new sides.' },
});

function openingOf(shell: Shell, match: Match, asker: Asker): Opening {
  const { screen, later } = shell;
  const { state } = match;
  const roster = rosterOf(shell, state);
  const last = startIn(roster);

  function play(): void {
    asker.finish();
    shell.home();
  }

  function offer(fresh: () => void, same?: () => void, ask?: AskFirst): void {
    // Below level 3, a battle in which nobody has had a go is set up again as quickly as it is asked about.
    const begun = state[Battle.Level] === 3 || state[Battle.Phase] !== Phase.RollOff;
    const unfinished = !!last.length && begun && state[Battle.Phase] !== Phase.Over;
    // Going on comes first, so that only the dial can end an unfinished battle.
    const offers = (unfinished ? [Offer.GoOn] : []).concat(same ? Offer.Same : [], Offer.New);
    if (offers.length < 2 && !ask) fresh();
    else {
      (ask || asker.ask)({
        guide: (at) => ({ says: tellOffer(OFFERS[offers[at]].says, state, unfinished, at), turn: 'See the others' }),
        title: '',
        max: offers.length - 1,
        draw(at): void {
          if (offers[at] === Offer.GoOn) drawScore(screen.canvas, state);
          else screen.centre(`${Icon.Star} ${Icon.Times} ${Icon.Heart}`, 0);
          screen.centre(OFFERS[offers[at]].label, 8);
          screen.canvas.drawString(Icon.Right, 29, 8);
        },
        done: (at) => (offers[at] === Offer.GoOn ? play : offers[at] === Offer.Same && same ? same : fresh)(),
      });
    }
  }

  /** The roster goes into the other note, so that a power cut leaves the last battle whole. */
  function begin(plan: Plan, pair: number[]): void {
    let players: number[];
    let start: Event;
    later(() => {
      players = playersAfter(toBytes(shell.note(Tenant.Players)), state);
    });
    later(() => {
      const seats = [Seat.Star, plan.opponent ? Seat.Partner : Seat.Heart];
      plan.badges = seats.map((seat) => players[Players.Seats + seat]);
      const number = lowByte(players[Players.Counted] + 1);
      start = startFor(plan, shell.settings[Setting.RealDice], +!last[Start.Roster], shell.chart.serial, number);
    });
    if (hasTerms(state)) later(() => shell.putNote(Tenant.Players, toText(players)));
    later(() => writeRoster(shell, start, pair, plan.nameOf));
    // In this order, as answers that outlived their battle's start would be played into another.
    later(asker.finish);
    later(() => match.begin(start));
    shell.home();
  }

  return Object.assign({ last, state, offer, begin, lastName: (place: number) => nameInRoster(roster, place) }, asker);
}

/** The mode of a set-up that asks `steps`. Its answers are dropped if the chart changes under them. */
export function setUpMode(shell: Shell, kit: Kit, steps: (opening: Opening) => void): Mode {
  const given = (): number[] => givenTo(shell, Tenant.BattleSetUp);
  return {
    home(): void {
      const { serial } = shell.chart;
      if (given()[Given.Chart] !== serial)
        shell.later(() => beginSetUp(shell, Tenant.BattleSetUp, givenOf(given()[Given.Way], serial, [])));
      const match = shell.match(kit.referee);
      runSetUp(shell, Tenant.BattleSetUp, (asker) => {
        const opening = openingOf(shell, match, asker);
        shell.later(() => steps(opening));
      });
    },
    way: () => given()[Given.Way],
  };
}
