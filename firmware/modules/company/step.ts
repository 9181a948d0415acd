// One of the eight steps. Its teams come up in turn, so each roll is one press, and after them comes "done".

import { NOBODY } from '../../../core/games/common/units.ts';
import { fireMove, nextMove, pinMove } from '../../../core/games/company/moves.ts';
import { DESTROYED, Mark, WEAPONS } from '../../../core/games/company/rules.ts';
import {
  actingSide,
  Company,
  Cover,
  fireDice,
  isHalftrack,
  isPinStage,
  needsMorale,
  ofTeam,
  readySet,
  readyTeams,
  restOfSquare,
  STAGES,
  Team,
  targetsOf,
  usualTarget,
} from '../../../core/games/company/state.ts';
import { numberOfTeam, sideOfTeam } from '../../../core/games/company/teams.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, Scene, Shell } from '../../shell/shell.ts';
import { type Form, LOWER_ROW, showForm } from '../common/form.ts';
import { nameIn } from '../common/names.ts';
import { waitAt } from '../common/scenes.ts';
import { DUG_IN, MARKS, PINS, PINS_BYTES } from './art.baked.ts';
import { tellStep } from './guide.ts';
import { rollFor } from './rolls.ts';
import { stageName, stageTitle } from './titles.ts';

enum Field {
  Team,
  Target,
  Cover,
}

/** A team's pins, number, and name or weapon, after its emblem or another picture. Only one line can `scroll`. */
export function drawTeam(
  { screen }: Shell,
  state: number[],
  names: string,
  team: number,
  y: number,
  scroll?: boolean,
  icon?: string,
): void {
  const { canvas } = screen;
  const pins = ofTeam(state, team, Team.Pins);
  const text = `${numberOfTeam(team) + 1} ${nameIn(names, team).toUpperCase() || WEAPONS[ofTeam(state, team, Team.Weapon)].tag}`;
  if (icon) canvas.drawImage(icon, 0, y);
  else canvas.drawString(EMBLEMS[sideOfTeam(team)], 0, y);
  canvas.drawImage(PINS.slice(pins * PINS_BYTES, (pins + 1) * PINS_BYTES), 6, y);
  if (scroll) screen.line(text, pins ? 10 : 6, y);
  else canvas.drawString(text, pins ? 10 : 6, y);
}

/**
 * `done` is called after each roll, and at the end of the step. It is told if a halftrack has been destroyed.
 * A `result` is the step's last roll: a press on it ends the step, and the dial goes on to the rest of that square.
 */
export function showStep(
  shell: Shell,
  match: Match,
  names: string,
  guarded: boolean,
  done: (wreck?: boolean) => void,
  result?: Scene,
): void {
  // It keeps no state of its own, which would stay in memory beside the next through a roll.
  const { screen } = shell;
  const stage = match.state[Company.Stage];
  const fires = !isPinStage(stage);
  const firer = match.state[Company.Firer];
  // The team that has just fired waits behind "done", for the rest of that square.
  let teams = readyTeams(match.state).concat(fires ? NOBODY : [], restOfSquare(match.state) ? firer : []);
  const values = [0, 0, 0];
  let team: number;
  let targets: number[] = [];

  const target = (): number => targets[values[Field.Target]];
  const mark = (): Mark =>
    isHalftrack(match.state, target()) ? Mark.Halftrack : values[Field.Cover] ? Mark.Cover : Mark.Open;

  function changed(): void {
    if (form.field === Field.Team) {
      team = teams[values[Field.Team]];
      targets = fires && team !== NOBODY ? targetsOf(match.state, team) : [];
      values[Field.Target] = targets.length && Math.max(0, targets.indexOf(usualTarget(match.state, team, targets)));
    }
    if (form.field !== Field.Cover && targets.length)
      values[Field.Cover] = +!!ofTeam(match.state, target(), Team.InCover);
  }

  function goOn(rolled: Scene, wreck?: boolean): void {
    if (restOfSquare(match.state) && !readySet(match.state))
      shell.later(() => showStep(shell, match, names, true, done, rolled));
    else waitAt(shell, rolled, () => done(wreck));
  }

  function fire(): void {
    const shown = (shot: Scene, outcome: number): void =>
      goOn(shot, outcome === DESTROYED && mark() === Mark.Halftrack);
    rollFor(shell, match, fireMove(match.state, team, target(), mark()), shown, offBoard(names));
  }

  /** A defender goes on from its morale to fire, if that has left it any dice. With none, the step may have ended. */
  function rollPins(): void {
    function shown(rolled: Scene): void {
      if (fires && match.state[Company.Stage] === stage && fireDice(match.state, team))
        waitAt(shell, rolled, fire, true, offBoard('Fire'));
      else goOn(rolled);
    }
    rollFor(shell, match, pinMove(match.state, team), shown, offBoard(names));
  }

  const form: Form = {
    guide: () => tellStep(match.state, names, team, target(), targets.length ? mark() : Mark.Open),
    values,
    field: 0,
    size: (field) =>
      field === Field.Cover ? targets.length && (mark() === Mark.Halftrack ? 0 : 2) : (field ? targets : teams).length,
    changed,
    rolls: () => team !== NOBODY,
    draw(): void {
      if (team === NOBODY) {
        const text = STAGES[stage].fires ? `${Icon.Yes} DONE` : stageName(stage);
        screen.centre(stageTitle(actingSide(match.state), stage), 0);
        screen.caption(text, LOWER_ROW);
        return;
      }
      const dugIn = fires && values[Field.Cover] && ofTeam(match.state, target(), Team.InCover) === Cover.DugIn;
      drawTeam(shell, match.state, names, team, 0, !form.field);
      if (fires && form.field !== Field.Cover)
        drawTeam(shell, match.state, names, target(), LOWER_ROW, !!form.field, dugIn ? DUG_IN : MARKS[mark()]);
      else
        screen.centre(
          fires ? (dugIn ? 'DUG IN' : values[Field.Cover] ? 'COVER' : 'OPEN') : stageName(stage),
          LOWER_ROW,
        );
    },
    press(): void {
      // The lists are done with, and the roll needs their memory.
      targets = targets.splice(values[Field.Target], 1);
      teams = [team];
      values[Field.Team] = values[Field.Target] = 0;
      if (team === NOBODY) {
        shell.later(() => match.record(nextMove(match.state)));
        shell.later(done);
      } else if (fires && !needsMorale(match.state, team)) fire();
      else rollPins();
    },
  };
  changed();
  showForm(shell, form, guarded, result);
}
