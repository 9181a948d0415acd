// A battle's goes: turn to a unit and press; turn to a target and press. In its own go, the tower does the turning.
import { AttackKind, attackMove, livesAt, Own, towersChoice } from '../../../core/games/own/battle.ts';
import { BattleKind, plainMove, sideOfSlot } from '../../../core/games/tanks/battle-events.ts';
import { Battle, choices, Phase } from '../../../core/games/tanks/battle-state.ts';
import { NOT_SHOWN } from '../../../core/own-rules.ts';
import type { Move } from '../../../core/referee.ts';
import { ModuleId } from '../../../core/registry.ts';
import { Icon } from '../../art/icons.ts';
import { HEIGHT } from '../../board.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, Scene, Shell } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';
import { oldScene } from '../common/scenes.ts';
import { CALLS, SMALL_TOWER } from '../tanks/art.baked.ts';
import { labelOf } from '../tanks/battle-pictures.ts';
import type { Ceremonies, OpenCeremonies } from '../tanks/ceremonies.ts';
import { FIGURE_Y } from '../tanks/face-off.ts';
import { attack } from './attack.ts';
import { tellAim, tellGo, tellScore } from './guide.ts';
import { blowScene, drawCard, drawLives, drawPair } from './pictures.ts';
import { type Blow, nameOf, Roster, rulesOf, Unit, unitIn } from './units.ts';

/** The small tower, with a gap. */
const SIGN_WIDTH = 6;

/** They are loaded only while they are shown, which leaves the memory for an attack of 200 dice. */
export function withCeremonies(shell: Shell, use: (ceremonies: Ceremonies) => void): void {
  shell.load<OpenCeremonies>(ModuleId.Ceremonies, (open) => open && use(open(shell)));
}

/** `again` leads to another game once this one is over. */
export function showBattle(shell: Shell, match: Match, roster: string, again: () => void): void {
  const { screen, later } = shell;
  const { canvas } = screen;
  const real = !!match.state[Battle.RealDice];

  const isTowers = (): number => match.state[Own.Opponent] && match.state[Battle.Side];

  /** Gives where the top line may go on. */
  function drawSign(): number {
    if (isTowers()) canvas.drawImage(SMALL_TOWER, 0, 0);
    return isTowers() * SIGN_WIDTH;
  }

  function record(move: Move): void {
    later(() => match.record(move));
    later(() => present(move[0] !== BattleKind.Go));
  }

  function blowOf(damage: number): Blow {
    const slot = match.state[Own.LastTarget];
    return {
      unit: unitIn(roster, slot),
      side: sideOfSlot(slot),
      damage,
      label: labelOf(slot),
      left: livesAt(match.state, slot),
    };
  }

  function showResult(result: Scene): void {
    const goOn = (): void => present(true);
    shell.show({
      guide: () => ({
        says: `${result.guide} ${tellScore(match.state)}`,
        press: 'Go on',
        turn: 'Go on',
        click: 'Go on',
      }),
      draw: result.draw,
      guarded: true,
      press: goOn,
      turn: goOn,
      click: goOn,
      doubleClick(): void {},
    });
  }

  /** Where the tower cannot reach its target, the dial finds it another. */
  function showAim(slots: number[], guarded?: boolean): void {
    const { state } = match;
    const side = state[Battle.Side];
    const pair = [
      state[Battle.Unit],
      isTowers() ? towersChoice(state, slots) : slots[Math.max(0, slots.indexOf(state[Battle.Target + side]))],
    ];
    const unitsOf = (of: number[]): string[] => of.map((slot) => unitIn(roster, slot));
    const range = unitIn(roster, pair[0]).charCodeAt(Unit.Range);
    const reach = range === NOT_SHOWN ? '' : `${Icon.AtMost}${range} `;

    function draw(): void {
      const sides = [pair[side], pair[1 - side]];
      const units = unitsOf(sides);
      const x = drawSign();
      drawPair(canvas, units, side ? Icon.Left : Icon.Right, FIGURE_Y);
      units.forEach((unit, at) => void drawLives(canvas, unit, livesAt(state, sides[at]), at, HEIGHT - 1));
      canvas.drawString(reach, x, 0);
      screen.line(`${labelOf(pair[1])} ${nameOf(units[1 - side])}`, x + canvas.stringWidth(reach), 0);
    }

    function press(): void {
      const units = unitsOf(pair);
      const lives = pair.map((slot) => livesAt(state, slot));
      const types = units.map((unit) => unit.charCodeAt(Unit.Type));
      const serial = roster.charCodeAt(Roster.Chart);
      attack(shell, match, {
        rules: rulesOf(roster),
        units,
        lives,
        real,
        moveOf: (steps) => attackMove(AttackKind.InBattle, pair[0], serial, types, pair[1], lives[1], steps),
        blowOf,
        done: showResult,
      });
    }

    later(() =>
      shell.show({
        guide: () => tellAim(state, roster, pair, slots.length),
        draw,
        armed: true,
        real,
        choosing: slots.length > 1,
        guarded,
        press,
        turn(detents): void {
          pair[1] = slots[turned(slots.indexOf(pair[1]), slots.length, detents, false)];
        },
        click: () => withCeremonies(shell, ({ offerPass }) => offerPass(state, record)),
        // A click that stutters must not answer its own question.
        doubleClick(): void {},
      }),
    );
  }

  function showUnits(slots: number[], done: (slot: number) => void): void {
    const { state } = match;
    shell.choose({
      guide: (at) => tellGo(state, roster, slots[at], slots.length),
      title: '',
      max: slots.length - 1,
      tall: true,
      patient: true,
      guarded: true,
      draw(at): void {
        const slot = slots[at];
        drawCard(screen, unitIn(roster, slot), sideOfSlot(slot), livesAt(state, slot), labelOf(slot), drawSign());
      },
      done: (at) => done(slots[at]),
    });
  }

  /** Shows the battle as it stands. At a `fresh` go, a unit that needs no choosing is still shown if it has a Speed. */
  function present(fresh: boolean): void {
    const { state } = match;
    const phase = state[Battle.Phase];
    const unit = state[Battle.Unit];
    if (phase === Phase.Over) withCeremonies(shell, ({ celebrate }) => celebrate(state, again));
    else if (phase === Phase.RollOff)
      withCeremonies(shell, ({ offerRollOff }) => offerRollOff(match, () => present(true), offBoard(tellScore(state))));
    else {
      if (fresh) shell.sound(CALLS[state[Battle.Side]]);
      const slots = choices(state);
      const send = (slot: number): void => record(plainMove(BattleKind.Go, slot));
      later(() => {
        if (phase === Phase.ChooseUnit) showUnits(isTowers() ? [towersChoice(state, slots)] : slots, send);
        else if (fresh && unitIn(roster, unit).charCodeAt(Unit.Speed) !== NOT_SHOWN)
          showUnits([unit], () => showAim(slots));
        else showAim(slots, fresh);
      });
    }
  }

  const last = match.state[Own.LastDamage];
  if (last && match.state[Battle.Phase] !== Phase.Over)
    showResult(oldScene(shell, blowScene(screen, blowOf(last - 1), '')));
  else present(false);
}
