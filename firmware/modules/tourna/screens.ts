import { MAX_POOL } from '../../../core/dice.ts';
import { Muster, NOBODY, UNITS_PER_SIDE, unitsOf } from '../../../core/games/common/units.ts';
import { SIDE_NAMES } from '../../../core/games/common/words.ts';
import {
  diceTotal,
  isWon,
  looseSetup,
  newUnit,
  rollOffMove,
  TOURNA_REFEREE,
  Tourna,
  TournaEvent,
  Unit,
} from '../../../core/games/tourna/battle.ts';
import { GENERAL_DICE, MAX_GENERALS, TROOPS, Troop } from '../../../core/games/tourna/rules.ts';
import { LineUpGame } from '../../../core/line-ups.ts';
import { Key, Tenant } from '../../../core/registry.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Module, Shell } from '../../shell/shell.ts';
import { showWinner } from '../common/scenes.ts';
import type { Asker } from '../common/set-up.ts';
import { LANDED } from '../common/sounds.baked.ts';
import { openWargame } from '../common/wargame.ts';
import { CASTLE, FANFARE, HERALD, SAMPLE, TROOP_ICONS } from './art.baked.ts';
import { showQuickRoll } from './attack.ts';
import {
  armyWords,
  tellGenerals,
  tellMachine,
  tellPlayers,
  tellRollOff,
  tellTotals,
  tellTroopers,
  tellUnit,
} from './guide.ts';
import { drawUnit, moveLabel, showTurn } from './turn.ts';

const FIRST_DICE = 10;
const HERALD_FRAMES = 40;
const ROLL_OFF_FRAMES = 70;

export function open(shell: Shell): Module {
  const { screen } = shell;
  const match = shell.match(TOURNA_REFEREE);
  let again: () => void;
  let names = '';

  /** A number for each side, two to a line. */
  function drawSides(numbers: number[]): void {
    numbers.forEach((number, side) => {
      screen.canvas.drawString(EMBLEMS[side] + number, (side % 2) * 17, side > 1 ? 10 : 1);
    });
  }

  function review(asker: Asker, muster: number[], start: () => void): void {
    const totals = new Array<number>(muster[Muster.Option]).fill(0).map((_, side) => diceTotal(muster, side));
    const gap = Math.max(...totals) - Math.min(...totals);
    const line = totals.map((total, side) => EMBLEMS[side] + total).join('  ');
    asker.ask({
      guide: () => tellTotals(totals, gap),
      title: '',
      max: 0,
      draw(): void {
        screen.centre(gap ? `${gap} APART` : `${Icon.Yes} FAIR`, 8);
        screen.caption(line, 0);
      },
      done: start,
    });
  }

  function rollForFirstTurn(): void {
    match.roll(
      rollOffMove(match.state),
      ({ faces, outcome }) =>
        shell.play(
          [{ guide: tellRollOff(faces, outcome), frames: ROLL_OFF_FRAMES, tune: LANDED, draw: () => drawSides(faces) }],
          () => go(NOBODY, 0),
        ),
      {
        beforeAsking: (faces, ask) =>
          ask(
            `${EMBLEMS[faces.length]} ${Icon.Die}`,
            offBoard(`${SIDE_NAMES[faces.length]} rolls for the first turn.`),
          ),
      },
    );
  }

  /** `before` is the side that has just played. `old` is whether nothing has just happened. */
  function go(before: number, field: number, old?: boolean): void {
    const side = match.state[Tourna.Side];
    const show = (): void =>
      showTurn(shell, match, names, side === before ? field : 0, side !== before, (at) => go(side, at));
    function drawHerald(): void {
      screen.big(side === NOBODY ? Icon.Die + Icon.Die : EMBLEMS[side], 0);
      screen.centre(side === NOBODY ? 'ROLL OFF' : 'TURN', 11);
    }
    if (side === NOBODY)
      shell.show({
        guide: () => ({ says: 'Each side rolls a die, and the highest takes the first turn.', press: 'Roll off' }),
        draw: drawHerald,
        armed: true,
        press: rollForFirstTurn,
      });
    else if (isWon(match.state)) showWinner(shell, side, FANFARE, again, old);
    else if (side === before) show();
    else
      shell.play(
        [{ guide: `It is ${SIDE_NAMES[side]}'s turn.`, frames: HERALD_FRAMES, tune: HERALD, draw: drawHerald }],
        show,
      );
  }

  function showRoster(): void {
    const units = unitsOf(match.state, Tourna.Living, NOBODY);
    function draw(at: number): void {
      drawUnit(shell, match.state, names, units[at]);
      screen.centre(moveLabel(match.state, units[at]), 8);
    }
    shell.choose({
      guide: (at) => tellUnit(match.state, names, units[at]),
      title: '',
      max: units.length - 1,
      draw,
      done: shell.home,
    });
  }

  /** A machine is one figure of so many dice. A set-up of version 1, which was given nothing, knew no generals. */
  function askUnit(asker: Asker, troop: number, last: number[], done: (unit: number[]) => void): void {
    const isMachine = troop === Troop.Machine;
    const hasGenerals = !isMachine && asker.given.length;
    const askGenerals = (troopers: number): void =>
      asker.ask({
        guide: (generals) => tellGenerals(troopers, generals),
        title: 'GENERALS',
        min: +!troopers,
        max: Math.min(MAX_GENERALS, (MAX_POOL - troopers) >> 1),
        done: (generals) => done(newUnit(troop, troopers + generals * GENERAL_DICE, generals * GENERAL_DICE)),
      });
    asker.ask({
      guide: isMachine ? tellMachine : tellTroopers,
      title: isMachine ? `${Icon.Die} DICE` : 'TROOPERS',
      min: +!hasGenerals,
      max: MAX_POOL,
      value: isMachine ? 4 : (last.length && last[Unit.Dice] - last[Unit.Figures]) || FIRST_DICE,
      done: (count) => (hasGenerals ? askGenerals(count) : done(newUnit(troop, count, isMachine ? count : 0))),
    });
  }

  return openWargame(shell, {
    guide: armyWords(),
    match,
    setUpKey: Tenant.TournaSetUp,
    banner: CASTLE,
    startEvent: TournaEvent.Deploy,
    firstQuickRoll: looseSetup(FIRST_DICE, Troop.Foot),
    lineUps: LineUpGame.Tourna,
    mostUnits: UNITS_PER_SIDE,
    noteKey: Key.TournaArmies,
    sample: SAMPLE,
    unitBytes: Unit.Size,
    kinds: TROOPS.length,
    nameOf: (troop) => TROOPS[troop].label,
    icons: TROOP_ICONS,
    worth: (unit) => unit[Unit.Dice],
    askOption: (asker, done, sides) =>
      sides
        ? done(sides, sides)
        : asker.ask({
            guide: tellPlayers,
            title: 'PLAYERS',
            min: 2,
            max: 4,
            label: (players) => EMBLEMS.slice(0, players),
            done: (players) => done(players, players),
          }),
    askUnit,
    review,
    showQuickRoll: () => showQuickRoll(shell, match),
    showBattle(setUp, called): void {
      names = called;
      again = setUp;
      go(match.state[Tourna.Side], 0, true);
    },
    isOver: () => isWon(match.state),
    roster: {
      guide: "Look up each unit's figures and how far it moves.",
      title: 'UNITS',
      label: EMBLEMS.slice(0, 2),
      act: showRoster,
    },
  });
}
