// The views that every game shares: animations, messages and choices.

import { Icon } from '../art/icons.ts';
import { BACK, CHOSEN } from '../art/shell.baked.ts';
import { HEIGHT, WIDTH } from '../board.ts';
import { offBoard } from '../off-board.ts';
import { turned } from '../turned.ts';
import { yesOrNo } from '../yes-or-no.ts';
import { FRAMES_PER_SCROLL, SCROLL_REST } from './screen.ts';
import type { Choice, Guide, Scene, Shell, View } from './shell.ts';

/** A result stays this long whatever is pressed, which also keeps mashing under three flashes a second. */
const SEEN_FRAMES = 20;
/** A button's release can bounce for over 100 ms, and must not skip its own shot. */
const RELEASE_FRAMES = 6;

export function play(shell: Shell, scenes: Scene[], done: () => void): void {
  const last = scenes.length - 1;

  function start(index: number): void {
    if (index > last) {
      shell.later(done);
      return;
    }
    const scene = scenes[index];
    const deafFrames = index === last ? SEEN_FRAMES : index ? 0 : RELEASE_FRAMES;
    const skipping = offBoard(index < last ? 'Skip ahead' : 'Go on');
    function skip(): void {
      if (shell.age() >= deafFrames) start(index < last ? last : index + 1);
    }
    shell.show({
      guide: () => ({ says: scene.guide, press: skipping, turn: skipping, click: skipping }),
      draw: scene.draw,
      move: scene.move,
      every: scene.every,
      tune: scene.tune,
      frames: index === last ? Math.max(scene.frames, SEEN_FRAMES) : scene.frames,
      next: () => start(index + 1),
      press: skip,
      click: skip,
      turn: skip,
    });
  }
  start(0);
}

export function say(shell: Shell, title: string, line: string, done: () => void, tune: string, says: string): void {
  const { screen } = shell;
  const steps = Math.max(0, screen.canvas.stringWidth(line) - WIDTH) + 2 * SCROLL_REST;
  function draw(): void {
    screen.centre(title, 1);
    screen.caption(line, 9);
  }
  play(shell, [{ guide: says, draw, tune, frames: steps * FRAMES_PER_SCROLL - 1 }], done);
}

export function choose(shell: Shell, choice: Choice): void {
  const { screen } = shell;
  const { back } = choice;
  /** The way back stands one below the least value. */
  const first = (choice.min || 0) - +!!back;
  const count = choice.max - first + 1;
  let value = Math.min(choice.max, Math.max(choice.min || 0, choice.value || 0));

  function take(clicked: boolean): void {
    shell.sound(CHOSEN);
    shell.later(back && value === first ? back : () => choice.done(value, clicked));
  }

  function draw(age?: number): void {
    if (!view.press) {
      screen.caption(choice.title, 0);
      const wanted = choice.wants + Icon.Times;
      screen.canvas.drawString(wanted, 15 - 4 * wanted.length, 9);
      screen.die('?', 16, 7);
      return;
    }
    if (back && value === first) {
      screen.canvas.drawImage(BACK, 8, -1);
      screen.centre('BACK', 9);
    } else if (choice.draw) choice.draw(value, age as number);
    else {
      screen.caption(choice.title, 0);
      screen.caption(choice.label ? choice.label(value) : `${Icon.Left}${value}${Icon.Right}`, 8);
    }
    if (!choice.tall) screen.scrollbar(value - first, count, HEIGHT - 1);
  }

  const view: View = {
    guide(): Guide {
      const turn = 'Choose';
      if (back && value === first)
        return { says: 'This arrow goes back one step.', turn, press: 'Go back', click: 'Go back' };
      const own = choice.guide(value, !view.press);
      return Object.assign({ turn, press: 'Take this', click: own.press || 'Take this' }, own);
    },
    draw: choice.every ? undefined : draw,
    move: choice.every ? draw : undefined,
    every: choice.every,
    turn(detents, fast): void {
      value = first + turned(value - first, count, detents, fast);
      view.armed = choice.rolls?.(value);
      if (choice.wants) view.dialled = true;
    },
    press: choice.wants ? undefined : () => take(false),
    click: () => (view.press ? take(true) : view.turn?.(0, false)),
    hold: choice.hold,
    wants: choice.wants,
    thrown: choice.thrown,
    choosing: true,
    armed: choice.rolls?.(value),
    guarded: choice.guarded,
    timeOut: choice.patient ? undefined : choice.timeOut || shell.home,
  };
  shell.show(view);
}

export function confirm(shell: Shell, title: string, yes: () => void, says: string): void {
  choose(shell, {
    title,
    max: 1,
    guide: (value) => yesOrNo(says, value),
    label: (value) => (value ? `${Icon.Yes} YES` : `${Icon.No} NO`),
    done: (value) => (value ? yes : shell.home)(),
  });
}
