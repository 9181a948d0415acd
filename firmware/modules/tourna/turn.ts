import { MAX_POOL } from '../../../core/dice.ts';
import { unitsIn, unitsOf } from '../../../core/games/common/units.ts';
import {
  attackMove,
  endTurnMove,
  generalsOf,
  lastTargetAt,
  marchMove,
  ofUnit,
  Tourna,
  Unit,
} from '../../../core/games/tourna/battle.ts';
import { TROOPS, WAYS, waysOf } from '../../../core/games/tourna/rules.ts';
import { listOf } from '../../../core/lists.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { HEIGHT, WIDTH } from '../../board.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, Shell } from '../../shell/shell.ts';
import { drawRight, drawRows, type Form, LOWER_ROW, showForm } from '../common/form.ts';
import { waitAt } from '../common/scenes.ts';
import { HOOVES, TROOP_ICONS, WAY_ARROWS } from './art.baked.ts';
import { rollAttack } from './attack.ts';
import { offerCasualties } from './casualties.ts';
import { tellMarch, tellTurn } from './guide.ts';
import { unitLabel } from './labels.ts';

/** After the units comes "end turn", and after the targets comes "move". */
enum Field {
  Unit,
  Target,
  Way,
}

/** The attacker has the left of the screen and its target the right, with an arrow between them. */
const COLUMN_WIDTH = 13;
const ARROW_LEFT = 11;
const STRENGTH_ROW = 7;
const HIGHLIGHT_LEFTS: number[] = listOf({ [Field.Unit]: 0, [Field.Target]: WIDTH - COLUMN_WIDTH, [Field.Way]: 9 });

/** Along the top: a unit's name and dice, or its number, picture and dice. */
export function drawUnit({ screen }: Shell, state: number[], names: string, unit: number): void {
  const dice = `${ofUnit(state, unit, Unit.Dice)}`;
  screen.line(unitLabel(names, unit) + (names && ` ${dice}`), 0, 0);
  if (names) return;
  screen.canvas.drawImage(TROOP_ICONS[ofUnit(state, unit, Unit.Troop)], 10, 0);
  drawRight(screen, dice, 0);
}

/** A unit's picture and dice. Three digits leave no room for the picture. */
function drawStrength({ screen: { canvas } }: Shell, state: number[], unit: number, x: number): void {
  const dice = ofUnit(state, unit, Unit.Dice);
  if (dice < MAX_POOL) canvas.drawImage(TROOP_ICONS[ofUnit(state, unit, Unit.Troop)], x, STRENGTH_ROW);
  canvas.drawString(`${dice}`, dice < MAX_POOL ? x + 6 : x, STRENGTH_ROW);
}

export function moveLabel(state: number[], unit: number): string {
  return `MOVE ${TROOPS[ofUnit(state, unit, Unit.Troop)].inches}"`;
}

/** `done` is called after one unit has acted, with the field that was highlighted. */
export function showTurn(
  shell: Shell,
  match: Match,
  names: string,
  field: number,
  guarded: boolean,
  done: (field: number) => void,
): void {
  const { screen } = shell;
  const side = match.state[Tourna.Side];
  const ready = unitsIn(match.state[Tourna.Ready], side);
  const enemies = unitsOf(match.state, Tourna.Living, side);
  const values = [0, 0, 0];
  let unit: number;
  let ways: number[];
  let ends: boolean;

  function pickUnit(): void {
    ends = values[Field.Unit] === ready.length;
    if (ends) return;
    unit = ready[values[Field.Unit]];
    ways = waysOf(ofUnit(match.state, unit, Unit.Troop));
    values[Field.Target] = Math.max(0, enemies.indexOf(match.state[lastTargetAt(match.state, unit)]));
    values[Field.Way] = 0;
  }

  const attacks = (): boolean => !ends && values[Field.Target] < enemies.length;

  function drawAttack(way: number, target: number): void {
    const attacker = unitLabel(names, unit);
    const attacked = unitLabel(names, target);
    // Two names do not fit side by side, so they go by as a sentence.
    if (names) screen.line(form.field === Field.Target ? attacked : `${attacker} ${WAYS[way].deed} ${attacked}`, 0, 0);
    else {
      screen.canvas.drawString(attacker, 0, 0);
      screen.canvas.drawImage(WAY_ARROWS[way], ARROW_LEFT, 0);
      drawRight(screen, attacked, 0);
    }
    if (form.field === Field.Way) screen.caption(WAYS[way].label, STRENGTH_ROW);
    else {
      if (names) screen.centre(Icon.Right, STRENGTH_ROW);
      drawStrength(shell, match.state, unit, 0);
      drawStrength(shell, match.state, target, WIDTH - COLUMN_WIDTH);
    }
  }

  const form: Form = {
    guide: () =>
      tellTurn(match.state, names, ends ? undefined : unit, ways[values[Field.Way]], enemies[values[Field.Target]]),
    values,
    field,
    size: (of) => (of === Field.Way ? +attacks() && ways.length : of ? +!ends && enemies.length + 1 : ready.length + 1),
    changed: () => form.field || pickUnit(),
    rolls: attacks,
    draw(): void {
      if (ends) drawRows(screen, form, `${EMBLEMS[side]} END`, 'TURN');
      else if (attacks()) drawAttack(ways[values[Field.Way]], enemies[values[Field.Target]]);
      else {
        drawUnit(shell, match.state, names, unit);
        screen.centre(moveLabel(match.state, unit), LOWER_ROW);
      }
    },
    highlight(): void {
      const left = HIGHLIGHT_LEFTS[form.field];
      screen.canvas.fillRect(left, HEIGHT - 1, left + COLUMN_WIDTH - 1, HEIGHT - 1);
    },
    press(): void {
      // The highlight stays on the target for the next unit, and otherwise goes back to the units.
      const next = (): void => done(form.field === Field.Target ? Field.Target : Field.Unit);
      if (attacks()) {
        const target = enemies[values[Field.Target]];
        const generals = generalsOf(match.state, target);
        rollAttack(
          shell,
          match,
          attackMove(match.state, unit, ways[values[Field.Way]], target),
          names,
          (result, damage) =>
            damage && generalsOf(match.state, target)
              ? offerCasualties(shell, match, target, damage, generals, next, offBoard(names))
              : waitAt(shell, result, next),
        );
      } else {
        shell.later(() => match.record(ends ? endTurnMove(match.state) : marchMove(match.state, unit)));
        shell.later(() =>
          ends
            ? next()
            : shell.say(
                unitLabel(names, unit),
                moveLabel(match.state, unit),
                next,
                HOOVES,
                offBoard(tellMarch(match.state, names, unit)),
              ),
        );
      }
    },
  };
  pickUnit();
  showForm(shell, form, guarded);
}
