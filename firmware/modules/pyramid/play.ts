// The goes of a game. The tower draws each digit unasked, so a go is a turn of the dial and a press.
import type { Event } from '../../../core/events.ts';
import {
  Answer,
  answerMove,
  digitsOf,
  drawMove,
  fitsGap,
  isDealt,
  isTowersGo,
  isWon,
  JOKER,
  NONE,
  Pyramid,
  supportsOf,
} from '../../../core/games/pyramid/building.ts';
import { fitOf, workingOf } from '../../../core/games/pyramid/rules.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Guide, Match, Shell, View } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';
import { pictureScene } from '../common/scenes.ts';
import { CARD, DESERT, HAPPY, PHARAOH, SAD } from './art.baked.ts';
import { tellDrawn, tellEnd, tellOffer, tellQuestion, tellWaiting, tellWith, tellWorking } from './guide.ts';
import { readTable, type Table } from './table.ts';

export const SIGNS = `+-${Icon.Times}/`;
const BLINK_FRAMES = 15;
const VERDICT_FRAMES = 35;
const GLANCE_FRAMES = 50;
const READING_FRAMES = 100;
/** A passing screen stays this long whatever is pressed, which keeps mashing under three flashes a second. */
const SEEN_FRAMES = 20;

export interface Play {
  /** Deals, draws or asks: whatever comes next. */
  goOn(): void;
  /** Shows the game as it stands, and makes no move. */
  resume(): void;
}

export function openPlay(shell: Shell, match: Match, setUp: () => void): Play {
  const { screen, later } = shell;
  /** Of the side whose go it is, or has just been. */
  let table: Table;

  /** A screen that passes by itself, or with no `frames` waits for a press. */
  function pass(guide: Guide, draw: (() => void) | undefined, frames: number, next: () => void, tune?: string): void {
    function skip(): void {
      if (shell.age() >= SEEN_FRAMES) later(next);
    }
    const hurry = frames ? skip : undefined;
    shell.show({
      guide: () => ({ ...guide, press: 'Go on', turn: 'Go on', click: 'Go on' }),
      draw,
      frames,
      tune,
      guarded: !frames,
      next: skip,
      press: skip,
      turn: hurry,
      click: hurry,
    });
  }

  function drawLines(upper: string, lower: string): void {
    screen.centre(upper, 1);
    screen.caption(lower, 9);
  }

  const drawPass = (digit: number): void => drawLines(`${table.emblem} PASS ${digit}`, 'NO PAIR');

  function withTable(then: () => void): void {
    readTable(shell, match.state, (read) => {
      table = read;
      then();
    });
  }

  function draw(): void {
    const { state } = match;
    match.roll(
      drawMove(state),
      ({ event }) => {
        if (isDealt(state)) later(goOn);
        else {
          const row = digitsOf(event);
          const says = offBoard(`The row to build on is ${row.join(', ')}.`);
          const dealt = pictureScene(shell, { picture: DESERT }, row.join(' '), says);
          pass(offBoard(tellWith(match.state, says)), dealt.draw, READING_FRAMES, goOn, CARD);
        }
      },
      isTowersGo(state) ? { real: false } : {},
    );
  }

  /** A wrong answer's working stays until a press. */
  function explain(answer: Event, byTower: boolean): void {
    const gap = answer[Answer.Gap];
    const digit = answer[Answer.Digit];
    const right = answer[Answer.Right];
    const supports = answer.slice(Answer.Supports);
    let working: string[] = [];
    let fit = '';
    const guide = offBoard(tellWorking(match.state, answer));
    function reason(): void {
      if (!right) {
        const why = (): void => drawLines(fit ? 'MISSED:' : `${Icon.No} NOT ${digit}`, fit || working.join('  '));
        pass(guide, why, 0, goOn);
      } else if (fit) {
        const placed = table.closeUp(gap, `${digit}`, fit);
        later(() => pass(guide, placed.draw, READING_FRAMES, goOn, byTower ? HAPPY.tune : ''));
      } else pass(guide, () => drawPass(digit), GLANCE_FRAMES, goOn);
    }
    function verdict(): void {
      const face = pictureScene(shell, right ? HAPPY : SAD, right ? 'RIGHT' : 'WRONG', '');
      pass(guide, face.draw, VERDICT_FRAMES, right && !fit ? goOn : reason, face.tune);
    }
    if (supports.length) {
      later(() => {
        working = workingOf(supports, answer[Answer.Hard], SIGNS);
      });
      later(() => {
        fit = working[fitOf(digit, supports, answer[Answer.Hard])];
      });
    }
    later(byTower ? reason : verdict);
  }

  /** For a pass, and for the tower's own go, each gap is tried in a step of its own. */
  function answer(digit: number, gap: number): void {
    const { state } = match;
    const byTower = isTowersGo(state);
    let shown = gap;
    table.gaps.forEach((each) => {
      later(() => {
        if (shown === NONE && fitsGap(state, each, digit)) shown = each;
      });
    });
    later(() => {
      const move = answerMove(state, digit, byTower ? shown : gap, shown);
      later(() => match.record(move));
      later(() => explain(move, byTower));
    });
  }

  function playTower(): void {
    const { state } = match;
    const digit = state[Pyramid.Digit];
    if (digit === JOKER) {
      const [left, right] = supportsOf(state, table.gaps[0]);
      answer((left + right) % 10, table.gaps[0]);
    } else
      pass(
        offBoard(tellDrawn(state)),
        () => table.drawWhole(`${digit}`),
        GLANCE_FRAMES,
        () => answer(digit, NONE),
      );
  }

  /** `at` is the dial's place. It has none until it is turned, so that a stray press cannot lose a go. */
  function ask(at: number = -1): void {
    const { state } = match;
    const joker = state[Pyramid.Digit] === JOKER;
    const offers = at >= 0;
    const digit = joker ? at : state[Pyramid.Digit];
    const gap = table.gaps[joker ? 0 : at] || NONE;
    const text = digit < 0 ? '' : `${digit}`;
    const asked = gap === NONE ? undefined : table.closeUp(gap, text);
    const view: View = {
      guide: () => (offers ? tellOffer(state, gap, digit) : tellQuestion(state)),
      draw: asked ? asked.draw : () => (offers ? drawPass(digit) : table.drawWhole(text)),
      move: asked && ((age) => asked.blink(!((age / BLINK_FRAMES) % 2))),
      every: asked && BLINK_FRAMES,
      choosing: true,
      press: offers ? () => answer(digit, gap) : undefined,
      click: offers ? () => ask() : undefined,
      turn: (detents) =>
        ask(turned(offers || detents > 0 ? at : 0, joker ? 10 : table.gaps.length + 1, detents, false)),
    };
    later(() => shell.show(view));
  }

  function announce(): void {
    const { state } = match;
    const digit = state[Pyramid.Digit];
    function drawCard(): void {
      screen.big(table.emblem + (digit === JOKER ? '?' : digit), 0);
      screen.centre(digit === JOKER ? 'JOKER' : `MAKE ${digit}`, 11);
    }
    pass(offBoard(tellDrawn(state)), drawCard, GLANCE_FRAMES, isTowersGo(state) ? playTower : ask, CARD);
  }

  function showEnd(old?: boolean): void {
    const { state } = match;
    const winner = isTowersGo(state) ? Icon.Robot : EMBLEMS[state[Pyramid.Side]];
    shell.show({
      guide: () => tellEnd(state, old),
      draw(): void {
        screen.big((old ? ' ' : '') + winner + Icon.Cup, 0);
        screen.centre('WINS', 11);
        if (old) screen.markOld();
      },
      tune: old ? '' : PHARAOH,
      guarded: true,
      press: setUp,
    });
  }

  function wait(): void {
    const { state } = match;
    const draws = state[Pyramid.Digit] === NONE;
    shell.show({
      guide: () => tellWaiting(state),
      draw: () => (isDealt(state) ? table.drawWhole('?') : drawLines('PRESS TO', 'DEAL')),
      guarded: true,
      armed: draws && !isTowersGo(state),
      press: draws ? draw : announce,
    });
  }

  function goOn(): void {
    const { state } = match;
    if (isWon(state)) showEnd();
    else if (state[Pyramid.Digit] !== NONE) withTable(announce);
    // Whoever rolls a real die must first see whose go it is.
    else if (shell.realDice() && isDealt(state) && !isTowersGo(state)) withTable(wait);
    else draw();
  }

  return {
    goOn,
    resume(): void {
      const { state } = match;
      if (isWon(state)) showEnd(true);
      else withTable(state[Pyramid.Digit] === NONE || isTowersGo(state) ? wait : ask);
    },
  };
}
