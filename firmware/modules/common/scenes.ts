import { NOBODY } from '../../../core/games/common/units.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { WIDTH } from '../../board.ts';
import type { Scene, Shell } from '../../shell/shell.ts';
import { asEarlier, tellWinner } from './guide.ts';

/** A picture of up to 10 rows, and its sound. */
export interface Sight {
  picture: string;
  tune?: string;
}

/** The picture in the middle, over a line of text. It is short, because a view that waits is meant to follow. */
export function pictureScene({ screen }: Shell, { picture, tune }: Sight, text: string, says: string): Scene {
  return {
    guide: says,
    frames: 0,
    tune,
    draw(): void {
      screen.canvas.drawImage(picture, (WIDTH - picture.charCodeAt(0)) >> 1, 0);
      screen.caption(text, 11);
    },
  };
}

/** A result that is shown again, after power-on, the menu or an undo. */
export function oldScene({ screen }: Shell, scene: Scene): Scene {
  return {
    guide: asEarlier(scene.guide),
    frames: 0,
    draw(): void {
      scene.draw?.();
      screen.markOld();
    },
  };
}

/** Keeps a scene up, in silence, while the players see to the table. `rolls` is whether the press throws dice. */
export function waitAt(shell: Shell, scene: Scene, press: () => void, rolls?: boolean, label?: string): void {
  shell.show({
    guide: () => ({ says: scene.guide, press: label || 'Go on' }),
    draw: scene.draw,
    guarded: true,
    armed: rolls,
    press,
  });
}

/** Stays until a press, which leads to another game's set-up. `NOBODY` wins a draw. */
export function showWinner(shell: Shell, side: number, tune: string, setUp: () => void, old?: boolean): void {
  const { screen } = shell;
  shell.show({
    guide: () => tellWinner(side, old),
    draw(): void {
      screen.big((old ? ' ' : '') + (side === NOBODY ? EMBLEMS.slice(0, 2) : EMBLEMS[side] + Icon.Cup), 0);
      screen.centre(side === NOBODY ? 'DRAW' : 'WINS', 11);
      if (old) screen.markOld();
    },
    tune: old ? '' : tune,
    guarded: true,
    press: setUp,
  });
}
