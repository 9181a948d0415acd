// The attacker's choice of figures, for a unit that has generals. Troopers come first, so a press takes those.
import { casualtiesMove, generalsOf, ofUnit, Unit } from '../../../core/games/tourna/battle.ts';
import { type Losses, lossesOf } from '../../../core/games/tourna/figures.ts';
import { Icon } from '../../art/icons.ts';
import type { Match, Shell } from '../../shell/shell.ts';
import { CROWN } from './art.baked.ts';
import { tellCasualties } from './guide.ts';

/** `generals` are their dice before the attack. The dial moves the damage to the generals, a die at a time. */
export function offerCasualties(
  shell: Shell,
  match: Match,
  target: number,
  damage: number,
  generals: number,
  done: () => void,
  names: string,
): void {
  const { screen } = shell;
  const left = ofUnit(match.state, target, Unit.Dice);
  const usual = generalsOf(match.state, target);
  const max = usual - Math.max(0, generals - damage);
  const losses = (moved: number): Losses => lossesOf(damage, generals, usual - moved);
  shell.choose({
    guide: (moved) => tellCasualties(names, target, damage, left, losses(moved), max),
    title: '',
    max,
    patient: true,
    guarded: true,
    draw(moved): void {
      const lost = losses(moved);
      screen.canvas.drawString(`${Icon.Person}-${lost.troopers}`, 0, 0);
      screen.canvas.drawImage(CROWN, 18, 0);
      screen.canvas.drawString(`-${lost.generals}`, 24, 0);
      screen.caption(lost.wounds ? 'GENERAL HURT' : `${left} LEFT`, 8);
    },
    done(moved): void {
      if (moved) match.record(casualtiesMove(match.state, target, damage, generals, usual - moved));
      shell.later(done);
    },
  });
}
