// The frame of a game that has both a battle, with all the bookkeeping, and quick rolls with none.
// Its state starts with the quick roll's setup, whose first byte is 0 while the battle is being played.
import { toBytes, toText } from '#natives';
import { Terms } from '../../../core/games/common/units.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, MenuItem, Module, Shell } from '../../shell/shell.ts';
import { tellWay } from './guide.ts';
import { type Armies, musterArmies, namesIn, startIn } from './muster.ts';
import { type Asker, beginSetUp, runSetUp } from './set-up.ts';

export interface Wargame extends Armies {
  match: Match;
  /** The note that keeps the answers to a set-up. */
  setUpKey: number;
  /** A picture of 21 × 8. */
  banner: string;
  /** The kind of the event that holds the `Terms` and the `Muster`. */
  startEvent: number;
  firstQuickRoll: number[];
  /** A look at the armies before they fight. */
  review?(asker: Asker, muster: number[], start: () => void): void;
  showQuickRoll(): void;
  /** `again` sets up another battle, and `names` are this one's, for `nameIn`. */
  showBattle(again: () => void, names: string): void;
  isOver(): boolean;
  /** The menu's list of units. */
  roster: MenuItem;
}

/** What a set-up is begun with. One that was begun with nothing is of version 1. */
const SET_UP_VERSION = 2;

export function openWargame(shell: Shell, game: Wargame): Module {
  const { match, firstQuickRoll, setUpKey } = game;
  const isSettingUp = (): boolean => !!shell.note(setUpKey);
  const hasBattle = (): boolean => match.state.length > firstQuickRoll.length;

  /** The last battle's state during a set-up. As a list, the largest would take 240 variables. */
  let waiting = '';

  function unpack(): void {
    if (waiting) match.state = toBytes(waiting);
    waiting = '';
  }

  function showBattle(): void {
    const names = namesIn(shell.note(game.noteKey));
    shell.later(() => game.showBattle(setUp, names));
  }

  function askArmies(asker: Asker): void {
    waiting ||= toText(match.state);
    match.state = [];
    musterArmies(shell, asker, game, (note) => {
      function start(): void {
        shell.putNote(game.noteKey, note);
        waiting = '';
        shell.later(() => match.begin([game.startEvent].concat(startIn(note))));
        shell.later(asker.finish);
        shell.later(showBattle);
      }
      if (game.review) game.review(asker, startIn(note).slice(Terms.Size), start);
      else start();
    });
  }

  function setUp(): void {
    shell.later(() => beginSetUp(shell, setUpKey, [SET_UP_VERSION]));
    runSetUp(shell, setUpKey, askArmies);
  }

  function switchTo(setup: number[]): void {
    shell.later(() => shell.putNote(setUpKey, ''));
    shell.later(() => match.keep(setup.concat(match.state.slice(setup.length))));
    shell.home();
  }

  function showGame(): void {
    unpack();
    if (match.state[0]) game.showQuickRoll();
    else if (hasBattle()) showBattle();
    else {
      shell.choose({
        guide: (quick) => tellWay(game.guide, quick),
        title: '',
        max: 1,
        patient: true,
        draw(quick): void {
          shell.screen.canvas.drawImage(game.banner, 5, 0);
          shell.screen.centre(quick ? 'QUICK' : 'BATTLE', 9);
        },
        done: (quick) => (quick ? switchTo(firstQuickRoll) : setUp()),
      });
    }
  }

  return {
    home: () => (isSettingUp() ? runSetUp(shell, setUpKey, askArmies) : shell.later(showGame)),
    match: () => (isSettingUp() ? undefined : match),
    menu(): MenuItem[] {
      unpack();
      const underWay = hasBattle() && !game.isOver();
      const aside = match.state[0] || isSettingUp();
      const items: MenuItem[] = [];
      if (underWay) {
        const guide = 'Go back to the battle that is waiting.';
        items.push(aside ? { guide, title: 'BATTLE', label: 'GO ON', act: () => switchTo([0]) } : game.roster);
      }
      if (!match.state[0]) {
        const guide = 'Make single rolls, and keep the score yourselves. Any battle waits.';
        items.push({ guide, title: 'QUICK', label: 'ROLLS', act: () => switchTo(firstQuickRoll) });
      }
      return items.concat({
        guide: 'Set up a new battle.',
        title: 'NEW',
        label: 'BATTLE',
        act: underWay ? () => shell.confirm('END IT?', setUp, offBoard('End this battle, and set up another?')) : setUp,
      });
    },
  };
}
