// Hands gestures to the view, and draws it. Handling, drawing and sending a changed view are separate callbacks,
// so that a press never waits long. Nothing is polled: Espruino's own timers cost less than any test of ours.

import { Setting } from '../../core/settings.ts';
import { TAKE_BACK, WATCHING } from '../../core/wire.ts';
import { HINT_BYTES, HINT_WIDTH, HINTS, TICK, WAIT } from '../art/shell.baked.ts';
import { type Board, FRAME_MS, WIDTH } from '../board.ts';
import { type Controls, Gesture } from './controls.ts';
import { FRAMES_PER_SCROLL, type ScrollingScreen } from './screen.ts';
import type { Guide, View } from './shell.ts';
import type { Steps } from './steps.ts';

export interface Stage {
  show(view: View): void;
  guide(): Guide;
  age(): number;
  idle(): number;
  /** Answers `Command.Tray`. */
  tray(seen: number, faces: string): string;
}

export interface StageHooks {
  sound(tune: string): void;
  openMenu(): void;
  /** With the time of the press, in seconds. */
  pressed(time: number): void;
  /** Called twice a second, with the frames since the last gesture. */
  rest(idleFrames: number): void;
}

const GUARD_MS = 600;
const CHORE_MS = 500;
const FRAMES_PER_CHORE = 25;
const WATCHED_CHORES = 4;
const TIME_OUT_FRAMES = 1000;
const DIM_FRAMES = 3000;
const PULSE_FRAMES = 400;
const FULL_INTENSITY = 8;
/** The lamp where a press does something other than roll, and the share of either level that a dimmed tower keeps. */
const YES_LAMP = 0.25;
const DIM_LAMP = 0.05;
/** Left alone for this long, the tower shows the gestures that it waits for, in the first part of each round. */
const HINT_AFTER_FRAMES = 400;
const HINT_ROUND_FRAMES = 400;
const HINT_FRAMES = 100;

/** The second of each one's two frames in `HINTS`. */
enum Hint {
  Dial = 1,
  Press = 3,
  Hold = 5,
}

export function createStage(
  board: Board,
  screen: ScrollingScreen,
  controls: Controls,
  steps: Steps,
  settings: number[],
  hooks: StageHooks,
): Stage {
  // Espruino finds a name by walking its scope, so those that every frame needs come first.
  const { queue } = controls;
  const { waiting } = steps;
  const { show: push } = board.display;
  const { scroll } = screen;
  let age = 0;
  let every = 0;
  let frames = 0;
  let view: View;
  /** From a change until its frame has been sent. */
  let busy = false;
  /** A picture at the right, over a view that stands still meanwhile. */
  let sign = '';
  /** Whether a press rolls the tower's own dice. */
  let rolls = false;
  let stale = false;
  let dimmed = false;
  let pulsing = false;
  let idle = 0;
  let shownAt = 0;
  let viewTimer = 0;
  let scrollTimer = 0;
  let guardTimer = 0;
  /** A throw names the count that it followed, so that it is taken only once, and never for a later question. */
  let gestures = 1;
  let taken = 0;
  /** Chores left until the camera is taken to have gone. */
  let watched = 0;
  const { soon, repeat, stop } = board;

  function end(): void {
    if (waiting.length) return;
    if (viewTimer) stop(viewTimer);
    viewTimer = 0;
    view.next?.();
  }

  function animate(): void {
    age += every;
    if (age >= frames) end();
    // A press that is waiting may have put the ready frame up.
    else if (!busy && !sign) {
      view.move?.(age);
      push();
    }
  }

  function scrollOn(): void {
    if (!busy && scroll()) push();
  }

  function arm(): void {
    controls.armed = rolls && !guardTimer && !busy;
    board.lamp(guardTimer || !view.press ? 0 : (rolls ? 1 : YES_LAMP) * (dimmed ? DIM_LAMP : 1));
  }

  function guard(on?: boolean): void {
    if (guardTimer) stop(guardTimer);
    guardTimer = on ? repeat(endGuard, GUARD_MS) : 0;
  }

  function endGuard(): void {
    guard();
    if (sign) showSign('');
    arm();
  }

  function showSign(picture: string): void {
    sign = picture;
    redraw();
  }

  function hint(): string {
    const since = idle - HINT_AFTER_FRAMES;
    const waitsFor = [view.endless && Hint.Hold, view.choosing && Hint.Dial, view.press && Hint.Press];
    const wanted = waitsFor.filter((each) => each)[((since % HINT_ROUND_FRAMES) / HINT_FRAMES) | 0];
    if (!wanted || view.bright || idle >= DIM_FRAMES) return '';
    return HINTS.slice((wanted - ((since / FRAMES_PER_CHORE + 1) % 2)) * HINT_BYTES);
  }

  function send(): void {
    if (stale) return;
    const intensity = pulsing ? FULL_INTENSITY : dimmed ? 0 : settings[Setting.Brightness] * 2;
    board.display.setIntensity(intensity, !!(scrollTimer || view.move));
    // A press that came meanwhile may have put the ready frame up.
    if (!rolls || queue[0] !== Gesture.Press) push();
    busy = queue.length > 0;
    if (busy) soon(handle);
    arm();
  }

  function paint(): void {
    if (waiting.length) return;
    stale = false;
    rolls = !!view.armed && !(view.real ?? settings[Setting.RealDice]);
    // A child who slams the button as the dice fall must not answer for them.
    if (view.wants) view.press = watched && !view.dialled ? undefined : view.click;
    screen.wipe();
    view.draw?.();
    view.move?.(age);
    if (sign) screen.canvas.drawImage(sign, WIDTH - HINT_WIDTH, 0);
    if (scrollTimer) stop(scrollTimer);
    scrollTimer = screen.isScrolling() && !dimmed && !sign ? repeat(scrollOn, FRAMES_PER_SCROLL * FRAME_MS) : 0;
    soon(send);
  }

  function redraw(): void {
    if (!stale) soon(paint);
    stale = busy = true;
  }

  function turn(): void {
    const { detents } = controls;
    controls.detents = 0;
    if (!detents || !view.turn) return;
    hooks.sound(TICK);
    view.turn(detents, controls.spinning);
  }

  function press(): void {
    if (guardTimer) {
      guard(true);
      sign = WAIT;
    } else view.press?.();
    hooks.pressed(controls.pressedAt);
  }

  function handle(): void {
    if (waiting.length) return;
    const gesture = queue.shift();
    if (view.press || gesture !== Gesture.Press) gestures++;
    idle = 0;
    dimmed = pulsing = false;
    if (!guardTimer) sign = '';
    if (gesture === Gesture.Press) press();
    else if (gesture === Gesture.Turn) turn();
    else if (gesture === Gesture.Hold) (view.hold || hooks.openMenu)();
    else if (gesture) (gesture === Gesture.DoubleClick && view.doubleClick ? view.doubleClick : view.click)?.();
    redraw();
  }

  function whileIdle(): void {
    if (idle >= TIME_OUT_FRAMES) view.timeOut?.();
    const dim = idle >= DIM_FRAMES && !view.bright;
    // A power bank switches off under a light load. Half a second at full brightness now and then keeps it on.
    const pulse = !!settings[Setting.KeepAwake] && idle % PULSE_FRAMES === 0;
    const wanted = hint();
    if (dim === dimmed && pulse === pulsing && wanted === sign) return;
    dimmed = dim;
    pulsing = pulse;
    showSign(wanted);
  }

  // While a frame is on its way, gestures wait for it: a spun dial then costs one frame for many detents.
  controls.wake = () => {
    if (!busy) soon(handle);
    busy = true;
  };

  steps.started = () => {
    stale = busy = true;
  };
  steps.finished = () => soon(paint);

  repeat(() => {
    idle += FRAMES_PER_CHORE;
    if (watched && !--watched && view.wants) redraw();
    board.feedWatchdog();
    if (busy || every === 1) return;
    board.display.refresh();
    if (idle >= HINT_AFTER_FRAMES) whileIdle();
    soon(() => waiting.length || hooks.rest(idle));
  }, CHORE_MS);

  return {
    show(next): void {
      // Where only the picture changes, a pause or a hint that is under way goes on.
      if (next.guarded || !next.press || next.press !== view?.press) {
        sign = '';
        guard(next.guarded);
      }
      view = next;
      age = 0;
      shownAt = board.now();
      frames = next.frames || Infinity;
      every = next.every || next.frames || 0;
      if (viewTimer) stop(viewTimer);
      viewTimer = every && repeat(animate, every * FRAME_MS);
      // Where the screen changes by itself, a press in the middle of that is still answered at once.
      if (!next.armed || guardTimer) controls.armed = false;
      if (next.tune) hooks.sound(next.tune);
      redraw();
    },
    guide(): Guide {
      const { says, press, turn, click, figure } = view.guide();
      const guide: Guide = figure ? { says, figure } : { says };
      if (view.press && press && !guardTimer) guide.press = press;
      if (view.turn && turn) guide.turn = turn;
      if (view.click && click) guide.click = click;
      return guide;
    },
    age: () => ((board.now() - shownAt) * 1000) / FRAME_MS,
    idle: () => idle,
    tray(seen, faces): string {
      const ready = +!(busy || guardTimer);
      const wants = ready && (view.wants || 0);
      const starts = ready && +!!(view.armed && !rolls);
      const back = ready && seen === gestures + TAKE_BACK;
      if (seen === WATCHING) {
        if (!watched && view.wants) redraw();
        watched = WATCHED_CHORES;
      }
      if (!back && (seen !== gestures || (faces ? faces.length > wants : !starts)))
        return [gestures, wants, starts, taken].join();
      taken = seen;
      // A question about dice takes no faces as "give this roll up", and the menu as "undo".
      if (!view.thrown || !(back || faces)) queue.push(back ? Gesture.Hold : Gesture.Press);
      handle();
      if (back || faces) steps.later(() => view.thrown?.(back ? '' : faces));
      return [gestures, 0, 0, taken].join();
    },
  };
}
