// Press to draw a digit, dial a gap or "pass", and press to answer.

import type { Event } from '../../../core/events.ts';
import {
  Answer,
  answerMove,
  digitsOf,
  drawMove,
  fitsGap,
  gapsOf,
  isDealt,
  isWon,
  MAX_ROW,
  MIN_ROW,
  NONE,
  PYRAMID_REFEREE,
  Pyramid,
  startMove,
} from '../../../core/games/pyramid/building.ts';
import { fitOf, workingOf } from '../../../core/games/pyramid/rules.ts';
import { Tenant } from '../../../core/registry.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Module, Shell } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';
import { pictureScene, showWinner, waitAt } from '../common/scenes.ts';
import { type Asker, beginSetUp, runSetUp } from '../common/set-up.ts';
import { CARD, DESERT, HAPPY, PHARAOH, SAD, STONES } from './art.baked.ts';
import { tellDraw, tellGap, tellPlayers, tellQuestion, tellRow, tellSums, tellWorking, WELCOME } from './guide.ts';
import { drawTable, mapOf } from './table.ts';

const SIGNS = `+-${Icon.Times}/`;
const BLINK_FRAMES = 15;
const VERDICT_FRAMES = 30;
const DEAL_FRAMES = 90;

export function open(shell: Shell): Module {
  const { screen } = shell;
  const match = shell.match(PYRAMID_REFEREE);
  /** With no game yet it opens on the set-up, and only the way back from that shows its title. */
  let opened = false;

  /** Starts at the last game's choices, so that the same again is one press. */
  function askRules(asker: Asker): void {
    const { state } = match;
    const lastRow = state[Pyramid.Row] || MAX_ROW;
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
          match.begin(startMove(players, row, hard));
          shell.later(asker.finish);
          shell.later(draw);
        },
      });
    }

    asker.ask(
      {
        guide: (players) => tellPlayers(players, lastRow, lastHard),
        title: '',
        min: 1,
        max: 2,
        value: state[Pyramid.Players] || 2,
        draw(players): void {
          screen.centre(`${Icon.Person.repeat(players)}  ${signs(lastHard)}`, 0);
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

  function draw(): void {
    const dealt = isDealt(match.state);
    match.roll(drawMove(match.state), ({ event }) => {
      if (dealt) showGame();
      else {
        const digits = digitsOf(event);
        const row = pictureScene(
          shell,
          { picture: DESERT, tune: CARD },
          digits.join(' '),
          offBoard(`The row to build on is ${digits.join(', ')}.`),
        );
        row.frames = DEAL_FRAMES;
        shell.play([row], showGame);
      }
    });
  }

  /** The working stays until a press, which also draws if the same child goes on. */
  function explain(answer: Event): void {
    const right = answer[Answer.Right];
    const digit = answer[Answer.Digit];
    const supports = answer.slice(Answer.Supports);
    const working = supports.length ? workingOf(supports, answer[Answer.Hard], SIGNS) : [];
    const fit = supports.length ? fitOf(digit, supports, answer[Answer.Hard]) : -1;
    const goesOn = match.state[Pyramid.Side] === answer[Answer.Side] && !isWon(match.state);
    const verdict = pictureScene(
      shell,
      right ? HAPPY : SAD,
      right ? 'RIGHT' : 'WRONG',
      offBoard(right ? 'Right!' : 'Not this time.'),
    );
    verdict.frames = VERDICT_FRAMES;
    const lines =
      fit >= 0
        ? [right ? `${Icon.Yes} ${digit} FITS` : 'MISSED:', working[fit]]
        : right
          ? [`${Icon.Yes} PASS`, `NO PAIR MAKES ${digit}`]
          : [`${Icon.No} NOT ${digit}`, working.join('  ')];
    function drawWorking(): void {
      screen.centre(lines[0], 1);
      screen.caption(lines[1], 9);
    }
    const reason = { guide: tellWorking(match.state, answer), frames: 0, draw: drawWorking };
    shell.play([verdict], () =>
      waitAt(shell, reason, goesOn ? draw : showGame, goesOn, offBoard(goesOn ? 'Draw a digit' : 'Go on')),
    );
  }

  /** For a pass, each gap is tried in a callback of its own. */
  function mark(gap: number, untried: number[]): void {
    const { state } = match;
    const shown = gap === NONE ? (untried.shift() ?? NONE) : gap;
    if (gap === NONE && shown !== NONE && !fitsGap(state, shown)) {
      shell.board.soon(() => mark(gap, untried));
      return;
    }
    const answer = answerMove(state, gap, shown);
    shell.later(() => match.record(answer));
    shell.later(() => explain(answer));
  }

  /** No answer is offered until the dial has been turned, so that a stray press cannot lose a go. */
  function showQuestion(old?: boolean): void {
    const { state } = match;
    shell.show({
      guide: () => tellQuestion(state),
      draw(): void {
        screen.canvas.drawString(EMBLEMS[state[Pyramid.Side]], 0, 0);
        screen.big(`${state[Pyramid.Digit]}`, 0);
        screen.caption(`WHICH PAIR MAKES ${state[Pyramid.Digit]}? TURN THE DIAL`, 11);
      },
      tune: old ? '' : CARD,
      choosing: true,
      turn: (detents) => showTable(detents > 0 ? detents - 1 : detents),
    });
  }

  /** `detents` are counted from the first gap. */
  function showTable(detents: number): void {
    const { state } = match;
    const asks = state[Pyramid.Digit] !== NONE;
    const gaps = asks ? gapsOf(state).concat(NONE) : [NONE];
    let map = '';
    let at = turned(0, gaps.length, detents, false);
    let stone: number[] | undefined;
    function drawAt(): void {
      map ||= mapOf(state);
      stone = drawTable(screen, state, map, gaps[at]);
    }
    function blink(age: number): void {
      if (stone) screen.canvas.drawImage(STONES[(age / BLINK_FRAMES) % STONES.length], stone[0], stone[1]);
    }
    function answer(): void {
      // Nothing else may happen until the answer is marked.
      shell.show({
        guide: () => ({ says: 'The tower is checking your answer.' }),
        draw: drawAt,
        move: blink,
        hold() {},
      });
      mark(gaps[at], gaps.slice(0, -1));
    }
    function turn(more: number): void {
      at = turned(at, gaps.length, more, false);
    }
    shell.show({
      guide: () => (asks ? tellGap(state, gaps[at]) : tellDraw(state)),
      draw: drawAt,
      move: blink,
      every: asks ? BLINK_FRAMES : 0,
      guarded: !asks,
      choosing: asks,
      armed: !asks,
      press: asks ? answer : draw,
      turn: asks ? turn : undefined,
    });
  }

  function showGame(old?: boolean): void {
    const { state } = match;
    if (isWon(state)) showWinner(shell, state[Pyramid.Side], PHARAOH, setUp, old);
    else if (state[Pyramid.Digit] === NONE) showTable(0);
    else showQuestion(old);
  }

  const isSettingUp = (): boolean => !!shell.note(Tenant.PyramidSetUp);

  return {
    home(): void {
      if (isSettingUp()) runSetUp(shell, Tenant.PyramidSetUp, askRules);
      else if (match.state.length) showGame(true);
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
