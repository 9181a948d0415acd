import { MAX_POOL } from '../../../core/dice.ts';
import { inSetup, whoOf } from '../../../core/events.ts';
import { NOBODY } from '../../../core/games/common/units.ts';
import { Attack, looseSetup, Tourna, TournaEvent } from '../../../core/games/tourna/battle.ts';
import { TROOPS, Troop } from '../../../core/games/tourna/rules.ts';
import { listOf } from '../../../core/lists.ts';
import { type Move, rollMove } from '../../../core/referee.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, Scene, Shell } from '../../shell/shell.ts';
import { diceLabel, drawRows, type Form, showForm } from '../common/form.ts';
import { rollPools } from '../common/pools.ts';
import { SHIELD, SKULL, SWORD } from './art.baked.ts';
import { tellDamage, tellQuickRoll } from './guide.ts';
import { unitLabel } from './labels.ts';

export function rollAttack(
  shell: Shell,
  match: Match,
  move: Move,
  names: string,
  done: (result: Scene, damage: number) => void,
): void {
  const { screen } = shell;
  const who = whoOf(move);

  function result(damage: number): Scene {
    const left = who === NOBODY ? 1 : inSetup(move, Attack.TargetDice) - damage;
    const blow = left > 0 ? (damage ? SWORD : SHIELD) : SKULL;
    return {
      guide: tellDamage(match.state, names, move, damage, left),
      frames: 0,
      tune: blow.tune,
      draw(): void {
        screen.canvas.drawImage(blow.picture, 0, 0);
        screen.big(`${damage}`, 0);
        screen.caption(
          who === NOBODY
            ? 'DAMAGE'
            : left > 0
              ? `${left} LEFT`
              : `${unitLabel(names, inSetup(move, Attack.Target))} OUT`,
          11,
        );
      },
    };
  }

  rollPools(shell, match, move, ['HIT', 'HURT'], result, done, offBoard(['To hit', 'To hurt, a die for each hit']));
}

enum Field {
  Dice,
  Shoots,
}

export function showQuickRoll(shell: Shell, match: Match): void {
  const values = listOf({
    [Field.Dice]: match.state[Tourna.Loose + Attack.Dice] - 1,
    [Field.Shoots]: +TROOPS[match.state[Tourna.Loose + Attack.Troop]].shoots,
  });
  const setup = (): number[] => looseSetup(values[Field.Dice] + 1, values[Field.Shoots] ? Troop.Shooters : Troop.Foot);
  const form: Form = {
    guide: () => tellQuickRoll(values[Field.Dice] + 1, values[Field.Shoots]),
    values,
    field: Field.Dice,
    size: (field) => (field === Field.Dice ? MAX_POOL : 2),
    draw: () =>
      drawRows(shell.screen, form, diceLabel(values[Field.Dice] + 1), values[Field.Shoots] ? 'SHOOTER' : 'MELEE'),
    press: () =>
      rollAttack(shell, match, rollMove(TournaEvent.Attack, NOBODY, setup()), '', (result) =>
        showForm(shell, form, false, result),
      ),
  };
  showForm(shell, form);
}
