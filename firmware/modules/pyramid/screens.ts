// Pyramid's set-up, and the way into a game.

import { isWon, MAX_ROW, MIN_ROW, PYRAMID_REFEREE, Pyramid, startMove } from '../../../core/games/pyramid/building.ts';
import { Tenant } from '../../../core/registry.ts';
import { Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Module, Shell } from '../../shell/shell.ts';
import { pictureScene, waitAt } from '../common/scenes.ts';
import { type Asker, beginSetUp, runSetUp } from '../common/set-up.ts';
import { DESERT } from './art.baked.ts';
import { tellPlayers, tellRow, tellSums, WELCOME } from './guide.ts';
import { openPlay, SIGNS } from './play.ts';

/** On the dial, after one and two players. */
const AGAINST_TOWER = 3;

export function open(shell: Shell): Module {
  const { screen } = shell;
  const match = shell.match(PYRAMID_REFEREE);
  const play = openPlay(shell, match, setUp);
  /** With no game yet it opens on the set-up, and only the way back from that shows its title. */
  let opened = false;

  /** Starts at the last game's choices, so that the same again is one press. */
  function askRules(asker: Asker): void {
    const { state } = match;
    const lastRow = state[Pyramid.Row] || MIN_ROW;
    const lastHard = state[Pyramid.Hard] || 0;
    const signs = (hard: number): string => SIGNS.slice(0, hard ? 4 : 2);

    function askSums(players: number, row: number): void {
      asker.ask({
        guide: tellSums,
        title: 'SUMS',
        max: 1,
        value: lastHard,
        draw(hard): void {
          screen.centre(signs(hard), 0);
          screen.centre(hard ? 'HARD' : 'EASY', 8);
        },
        rolls: (hard) => hard >= 0,
        done(hard): void {
          match.begin(startMove(Math.min(players, 2), row, hard, +(players === AGAINST_TOWER)));
          shell.later(asker.finish);
          shell.later(play.goOn);
        },
      });
    }

    asker.ask(
      {
        guide: (players) => tellPlayers(players, lastRow, lastHard),
        title: '',
        min: 1,
        max: AGAINST_TOWER,
        value: state.length && !state[Pyramid.Tower] ? state[Pyramid.Players] : AGAINST_TOWER,
        draw(players): void {
          const who = players === AGAINST_TOWER ? Icon.Person + Icon.Robot : Icon.Person.repeat(players);
          screen.centre(`${who}  ${signs(lastHard)}`, 0);
          screen.centre(`ROW ${lastRow}`, 8);
        },
        rolls: (players) => players > 0,
        done: (players) =>
          asker.ask({
            guide: tellRow,
            title: 'ROW',
            min: MIN_ROW,
            max: MAX_ROW,
            value: lastRow,
            done: (row) => askSums(players, row),
          }),
      },
      true,
    );
  }

  function setUp(): void {
    beginSetUp(shell, Tenant.PyramidSetUp, []);
    runSetUp(shell, Tenant.PyramidSetUp, askRules);
  }

  const isSettingUp = (): boolean => !!shell.note(Tenant.PyramidSetUp);

  return {
    home(): void {
      if (isSettingUp()) runSetUp(shell, Tenant.PyramidSetUp, askRules);
      else if (match.state.length) play.resume();
      else if (opened)
        waitAt(
          shell,
          pictureScene(shell, { picture: DESERT }, 'START', offBoard(WELCOME)),
          setUp,
          false,
          offBoard('Set up a game'),
        );
      else setUp();
      opened = true;
    },
    match: () => (isSettingUp() ? undefined : match),
    menu: () => [
      {
        guide: 'Set up a new game of Pyramid.',
        title: 'NEW',
        label: 'PYRAMID',
        act:
          match.state.length && !isWon(match.state)
            ? () => shell.confirm('END IT?', setUp, offBoard('End this game, and set up another?'))
            : setUp,
      },
    ],
  };
}
