// Single shots: dial a shooter and a target, press, and see what happened.
import { pictureIn, plainPictureIn, Stat } from '../../../core/chart.ts';
import { kindOf, outcomeOf } from '../../../core/events.ts';
import { enemyOf } from '../../../core/games/common/units.ts';
import { SIDE_NAMES } from '../../../core/games/common/words.ts';
import { DUEL_REFEREE, Duel, duelShot, LEVELS, pairState } from '../../../core/games/tanks/duel.ts';
import type { Shot } from '../../../core/games/tanks/shot.ts';
import { Setting } from '../../../core/settings.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { type Guide, type MenuItem, type Shell, Way } from '../../shell/shell.ts';
import { turned } from '../../turned.ts';
import { type Army, armyChoice, armyOf, firstPair } from './armies.ts';
import { drawFaceOff, drawOnSide, underline } from './face-off.ts';
import { fireWord, pieceWord, tellAim, tellChance } from './guide.ts';
import { LOOKS } from './looks.baked.ts';
import type { Controls, Kit, Mode, Staging } from './mode.ts';

const NAME_AFTER_CHANCE_X = 13;

export function open(shell: Shell, kit: Kit, opened: (mode: Mode) => void): void {
  const { screen, settings } = shell;
  const { canvas } = screen;
  const match = shell.match(DUEL_REFEREE);
  let side = 0;
  /** Each side's tank, and its army. */
  let tanks: number[];
  let armies: Army[];
  let serial: number;
  /** Whether the dial has moved since the pair was saved. */
  let moved = false;
  let onTarget = false;

  const isNamed = (): boolean => settings[Setting.Level] === 3;
  const dialledSide = (): number => (onTarget ? enemyOf(side) : side);

  /** Shooters come from both armies, so turning past the end of one changes sides. */
  function turnThroughTanks(detents: number, fast: boolean): void {
    const army = armies[dialledSide()];
    const before = onTarget ? 0 : side * armies[0].size;
    const count = onTarget ? army.size : armies[0].size + armies[1].size;
    let index = turned(before + tanks[dialledSide()] - army.first, count, detents, fast);
    if (!onTarget) {
      side = +(index >= armies[0].size);
      index -= side * armies[0].size;
    }
    tanks[dialledSide()] = armies[dialledSide()].first + index;
  }

  function aim(): Shot {
    const { stat } = shell.chart;
    return {
      level: settings[Setting.Level],
      toHit: stat(tanks[side], Stat.ToHit),
      punch: stat(tanks[side], Stat.Punch),
      armor: stat(tanks[enemyOf(side)], Stat.Armor),
    };
  }

  function staging(): Staging {
    const { chart } = shell;
    const figure = (of: number): string => kit.figure((isNamed() ? pictureIn : plainPictureIn)(chart, tanks[of]), of);
    const name = (of: number): string =>
      isNamed() ? chart.name(tanks[of]) : `${SIDE_NAMES[of]}'s ${pieceWord(chart.gentle)}`;
    return {
      gentle: +chart.gentle,
      side,
      shooter: figure(side),
      target: figure(enemyOf(side)),
      word: chart.word,
      guide: { shooter: name(side), target: name(enemyOf(side)) },
    };
  }

  function tell(says: string, again: boolean): Guide {
    const press = fireWord(shell.chart.gentle) + (again ? ' again' : '');
    if (!isNamed()) return { says, press, turn: 'Swap sides', click: 'See the two' };
    const [now, other] = onTarget ? ['target', 'shooter'] : ['shooter', 'target'];
    return { says, press, turn: `Change the ${now}`, click: `Choose the ${other}` };
  }

  function controls(): Controls {
    return {
      guide: () => tell('', true),
      armed: true,
      endless: true,
      press: fire,
      turn(detents, fast): void {
        if (isNamed()) turnThroughTanks(detents, fast);
        else side = turned(side, 2, detents, false);
        moved = true;
        shell.board.soon(showPair);
      },
      click(): void {
        onTarget = !onTarget;
        showPair();
      },
      doubleClick(): void {
        side = enemyOf(side);
        onTarget = false;
        moved = true;
        showPair();
      },
    };
  }

  /** Below level 3 the types do not matter, so the top line has the sides and the level in pips. */
  function drawTopLine(chance: string): void {
    const tank = tanks[dialledSide()];
    if (isNamed()) {
      const name = shell.chart.name(tank).toUpperCase();
      const x = chance ? NAME_AFTER_CHANCE_X : dialledSide() && Math.max(0, 33 - canvas.stringWidth(name));
      canvas.drawString(chance, 0, 0);
      screen.line(name, x, 0, shell.chart.toldByEnd(tank));
      underline(canvas, dialledSide());
    } else {
      for (const each of [0, 1]) drawOnSide(canvas, EMBLEMS[each], each);
      screen.centre(chance || Icon.Pip.repeat(settings[Setting.Level]), 0);
    }
  }

  function showPair(): void {
    const staged = staging();
    kit.showWithChance(settings[Setting.ShowOdds] ? aim() : undefined, (chance) =>
      Object.assign(controls(), {
        guide: () => tell(tellAim(staged) + tellChance(chance), false),
        draw(): void {
          drawFaceOff(canvas, staged);
          drawTopLine(chance);
        },
      }),
    );
  }

  function fire(): void {
    const shot = aim();
    const staged = staging();
    moved = false;
    kit.fire(match, {
      staging: staged,
      shot,
      move: duelShot(shot, serial, side, tanks[side], tanks[enemyOf(side)]),
      real: !!settings[Setting.RealDice],
      done: (outcome, faces) => kit.showResult({ staging: staged, outcome, shot, faces }, controls()),
    });
  }

  function rest(): void {
    if (moved) match.keep(pairState(serial, side, tanks));
    moved = false;
  }

  /** Each answer is kept as it is given. */
  function chooseArmy(of: number): void {
    const choice = armyChoice(shell, kit, of, tanks[of], (tank) => {
      tanks[of] = tank;
      side = 0;
      moved = true;
      rest();
      if (of) shell.home();
      else chooseArmy(1);
    });
    choice.back = of ? () => chooseArmy(0) : shell.home;
    shell.choose(choice);
  }

  function chooseLevel(): void {
    shell.choose({
      guide: (level) => ({ says: `Single shots are played by the rules of level ${level}.` }),
      title: 'LEVEL',
      min: 1,
      max: LEVELS,
      value: settings[Setting.Level],
      label: (level) => Icon.Pip.repeat(level),
      done(level) {
        shell.set(Setting.Level, level);
        shell.home();
      },
    });
  }

  function menu(): MenuItem[] {
    const gentle = +shell.chart.gentle;
    return [
      {
        guide: 'The level of the rules for single shots.',
        title: 'LEVEL',
        label: Icon.Pip.repeat(settings[Setting.Level]),
        act: chooseLevel,
      },
      {
        guide: `The two ${gentle ? 'teams' : 'armies'} that the dial goes through.`,
        title: LOOKS[gentle].armiesWord,
        label: LOOKS[gentle].icon.repeat(2),
        act: () => chooseArmy(0),
      },
    ];
  }

  opened({
    home(): void {
      const { chart } = shell;
      const { state } = match;
      const known = state[Duel.Chart] === chart.serial;
      const last = known ? state.slice(Duel.LastShot) : [];
      serial = chart.serial;
      side = known ? state[Duel.Side] : 0;
      tanks = known ? state.slice(Duel.Tanks, Duel.LastShot) : firstPair(chart);
      armies = tanks.map((tank) => armyOf(chart, tank));
      // The first pair is kept at once: that is what tells a tower in use from a blank one.
      moved = !state.length;
      shell.later(rest);
      shell.later(() => {
        if (!last.length || kindOf(last) !== settings[Setting.Level]) showPair();
        else kit.showResult({ staging: staging(), outcome: outcomeOf(last), old: true }, controls());
      });
    },
    rest,
    menu,
    match,
    fire,
    way: () => Way.Shots,
    pair: () => tanks,
  });
}
