// The first and third phases are each one list: what can be done now, and after that the five orders to look up.

import { toBytes } from '#natives';
import { moveInches, ORDERS } from '../../../core/games/barrage/rules.ts';
import {
  BARRAGE_REFEREE,
  Barrage,
  LETTERS,
  MAX_MISSIONS,
  missionCount,
  nextPhaseMove,
  Phase,
  plotMove,
  START_MOVE,
} from '../../../core/games/barrage/turns.ts';
import { isSoft, SHELTERED, SHOOTERS, Trait, Unit, weightOf } from '../../../core/games/barrage/units.ts';
import { listOf } from '../../../core/lists.ts';
import { Tenant } from '../../../core/registry.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Module, Scene, Shell } from '../../shell/shell.ts';
import { drawRows, type Form, type FormGuide, showForm } from '../common/form.ts';
import { oldScene, pictureScene, waitAt } from '../common/scenes.ts';
import { HOWITZER, RADIO } from './art.baked.ts';
import { fire, shotScene } from './firing.ts';
import { NO_FIRE, tellEnd, tellFiring, tellOrder, tellPhase, tellPlotting, tellSent, tellWelcome } from './guide.ts';
import { showLanding } from './landing.ts';
import { addVehicle, labelOf, targetLabel } from './vehicles.ts';

enum Field {
  /** "Next", then the units that may fire or the sides that may plot a mission, and then the orders. */
  Deed,
  /** The target, or the unit that an order moves. */
  Detail,
}
const PHASE_FRAMES = 35;
const PHASE_LABELS: string[] = listOf({ [Phase.Orders]: 'ORDERS', [Phase.Landing]: 'LANDING', [Phase.Moving]: 'MOVE' });

export function open(shell: Shell): Module {
  const { screen } = shell;
  const match = shell.match(BARRAGE_REFEREE);
  /** The family's own. */
  let vehicles: Unit[];

  function phaseScene(phase: Phase, text: string, says: string): Scene {
    return {
      guide: says,
      frames: PHASE_FRAMES,
      tune: RADIO,
      draw(): void {
        screen.centre(phase ? Icon.Pip.repeat(phase + 1) : `TURN ${match.state[Barrage.Turn]}`, 1);
        screen.centre(text, 9);
      },
    };
  }

  /** Names the phase, if it is no longer `before`. The orders' title waits, so that one stray press cannot end them. */
  function go(before: Phase): void {
    const phase = match.state[Barrage.Phase];
    const title = phaseScene(phase, PHASE_LABELS[phase], offBoard(tellPhase(match.state, phase)));
    const quiet =
      phase === Phase.Moving && before === Phase.Orders
        ? [phaseScene(Phase.Landing, 'NO FIRE', offBoard(NO_FIRE))]
        : [];
    shell.play(phase === before ? [] : quiet.concat(title), () => {
      if (phase === Phase.Landing) showLanding(shell, match, () => go(phase));
      else if (phase === Phase.Orders) waitAt(shell, title, () => showList(phase));
      else showList(phase);
    });
  }

  function showList(phase: Phase): void {
    const { state } = match;
    const firing = phase === Phase.Moving;
    const units = SHOOTERS.concat(vehicles);
    const targets = SHOOTERS.concat(SHELTERED, vehicles);
    const deeds = firing ? units.length : missionCount(state) < MAX_MISSIONS ? 2 : 0;
    const letter = LETTERS[state[Barrage.NextLetter]];
    const last = state[Barrage.LastRoll];
    const values = listOf({ [Field.Deed]: 0, [Field.Detail]: Unit.Sherman });
    /** The shooter's place, or the side. */
    const deed = (): number => values[Field.Deed] - 1;
    /** Below 0 unless one is being looked up. */
    const order = (): number => deed() - deeds;
    const shoots = (): boolean => firing && deed() >= 0 && order() < 0;
    const target = (): Unit => targets[values[Field.Detail]];

    /** A vehicle that has since left the family's list gives way to the first unit. */
    function aim(shooter: Unit, at: Unit): void {
      values[Field.Deed] = 1 + Math.max(0, units.indexOf(isSoft(shooter) ? Unit.Troops : shooter));
      values[Field.Detail] = Math.max(0, targets.indexOf(at));
    }

    function plot(side: number): void {
      shell.later(() => match.record(plotMove(state, side)));
      const sight = { picture: HOWITZER, tune: RADIO };
      const sent = pictureScene(shell, sight, `${EMBLEMS[side]}${letter} SENT`, offBoard(tellSent(side, letter)));
      sent.frames = PHASE_FRAMES;
      shell.later(() => shell.play([sent], () => showList(phase)));
    }

    const form: Form = {
      guide(): FormGuide {
        if (deed() < 0) return tellEnd(match.state);
        if (order() >= 0) return tellOrder(order(), units[values[Field.Detail]]);
        return firing ? tellFiring(match.state, units[deed()], target()) : tellPlotting(deed(), letter);
      },
      values,
      field: Field.Deed,
      size(field): number {
        if (field === Field.Deed) return 1 + deeds + ORDERS.length;
        return shoots() ? targets.length : order() < 0 ? 0 : units.length;
      },
      changed(): void {
        if (order() >= 0) values[Field.Detail] = Math.min(values[Field.Detail], units.length - 1);
      },
      doubleClick(): void {
        if (shoots()) aim(target(), units[deed()]);
        // The first click has moved the highlight, where there is another line to go to.
        form.field = +(!form.field && form.size(Field.Detail) > 1);
        showForm(shell, form);
      },
      rolls: shoots,
      draw(): void {
        if (deed() < 0) drawRows(screen, form, firing ? 'END TURN' : 'ORDERS', `${Icon.Yes} DONE`);
        else if (order() >= 0) {
          const unit = units[values[Field.Detail]];
          const effect = `${moveInches(order(), weightOf(unit, Trait.Move))}"${Icon.Times}${ORDERS[order()].shots}`;
          drawRows(screen, form, ORDERS[order()].label, `${effect} ${labelOf(unit)}`);
        } else if (firing) drawRows(screen, form, labelOf(units[deed()]), targetLabel(target()));
        else drawRows(screen, form, `${EMBLEMS[deed()]} PLOT ${letter}`, 'ON MAP');
      },
      press(): void {
        if (deed() < 0) {
          shell.later(() => match.record(nextPhaseMove(match.state)));
          shell.later(() => go(phase));
        } else if (order() >= 0) showList(phase);
        else if (firing) fire(shell, match, units[deed()], target(), (result) => showForm(shell, form, false, result));
        else plot(deed());
      },
    };
    let old: Scene | undefined;
    shell.later(() => {
      if (last) {
        aim(state[Barrage.LastChoice], state[Barrage.LastDefence]);
        old = oldScene(shell, shotScene(shell, state[Barrage.LastDefence], last - 1));
      } else if (firing) aim(Unit.Sherman, Unit.Panther);
    });
    shell.later(() => showForm(shell, form, true, old));
  }

  function begin(): void {
    match.begin(START_MOVE);
    shell.later(() => go(Phase.Moving));
  }

  return {
    home(): void {
      vehicles = toBytes(shell.note(Tenant.BarrageVehicles));
      if (match.state.length) shell.later(() => go(match.state[Barrage.Phase]));
      else
        waitAt(
          shell,
          pictureScene(shell, { picture: HOWITZER }, 'START', offBoard(tellWelcome())),
          begin,
          false,
          offBoard('Start'),
        );
    },
    match: () => match,
    menu: () => [
      {
        guide: 'Start a new game, from turn 1.',
        title: 'NEW',
        label: 'GAME',
        act: () => shell.confirm('END IT?', begin, offBoard('End this game, and start another?')),
      },
      {
        guide: 'Add a vehicle of your own, with a light, medium or heavy move, gun and armor.',
        title: 'ADD',
        label: 'VEHICLE',
        act: () => addVehicle(shell, vehicles),
      },
    ],
  };
}
