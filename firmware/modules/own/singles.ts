// Single attacks: dial an attacker, on the left, and a target, press, and see what happened.
import { type Chart, gameIn } from '../../../core/chart.ts';
import { AttackKind, attackMove, Own } from '../../../core/games/own/battle.ts';
import { Icon } from '../../art/icons.ts';
import type { Match, Scene, Shell } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';
import { oldScene } from '../common/scenes.ts';
import { FIGURE_Y, underline } from '../tanks/face-off.ts';
import { attack } from './attack.ts';
import { tellPair } from './guide.ts';
import { blowScene, drawPair } from './pictures.ts';
import { type Blow, nameOf, rulesIn, Unit, unitCount, unitFrom } from './units.ts';

export function showSingles(shell: Shell, match: Match, chart: Chart): void {
  const { screen, later } = shell;
  const types = match.state.slice(Own.Pair, Own.Size);
  const last = match.state[Own.LastDamage];
  const units: string[] = [];
  /** Which of the two the dial changes. */
  let dialled = 0;

  const blowOf = (damage: number): Blow => ({ unit: units[1], side: 1, damage });

  function take(side: number): void {
    later(() => {
      units[side] = unitFrom(chart, types[side], side);
    });
  }

  function press(): void {
    const lives = units.map((unit) => unit.charCodeAt(Unit.Lives));
    attack(shell, match, {
      rules: rulesIn(gameIn(chart)),
      units,
      lives,
      real: shell.realDice(),
      moveOf: (steps) => attackMove(AttackKind.Single, types[0], chart.serial, types, 0, lives[1], steps),
      blowOf,
      done: show,
    });
  }

  function draw(): void {
    const name = nameOf(units[dialled]);
    drawPair(screen.canvas, units, Icon.Right, FIGURE_Y);
    underline(screen.canvas, dialled);
    screen.line(name, dialled && Math.max(0, 33 - screen.canvas.stringWidth(name)), 0, chart.toldByEnd(types[dialled]));
  }

  /** A `result` stays up until the dial is touched, and a press rolls the same again. */
  function show(result?: Scene): void {
    shell.show({
      guide: () => tellPair(chart, types, dialled, result?.guide),
      draw: result ? result.draw : draw,
      armed: true,
      press,
      turn(detents, fast): void {
        types[dialled] = turned(types[dialled], unitCount(chart), detents, fast);
        take(dialled);
        later(show);
      },
      click(): void {
        dialled = 1 - dialled;
        show();
      },
      doubleClick(): void {
        types.reverse();
        dialled = 0;
        take(0);
        take(1);
        later(show);
      },
    });
  }

  take(0);
  take(1);
  later(() => show(last ? oldScene(shell, blowScene(screen, blowOf(last - 1), '')) : undefined));
}
