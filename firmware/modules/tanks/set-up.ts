// Setting up a battle. Below level 3 one press is enough, and each click goes on to something more to choose.

import { Stat } from '../../../core/chart.ts';
import { counted, SIDE_NAMES } from '../../../core/games/common/words.ts';
import { EVEN, strongerOf, weigh } from '../../../core/games/tanks/balance.ts';
import {
  placeOfSlot,
  Start,
  sideOfSlot,
  slotOf,
  Terms,
  termsOf,
  typeCount,
} from '../../../core/games/tanks/battle-events.ts';
import { MAX_LEVEL_1_TANKS, MAX_UNITS, UNIT_TANKS } from '../../../core/games/tanks/battle-state.ts';
import { killingThrows, Strength } from '../../../core/games/tanks/opponent.ts';
import { type Plan, startFor } from '../../../core/games/tanks/plan.ts';
import { MAX_HELP, type Shot, withHelp } from '../../../core/games/tanks/shot.ts';
import { ModuleId } from '../../../core/registry.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import { type Guide, type Shell, Way } from '../../shell/shell.ts';
import type { LineUps } from '../common/line-ups.ts';
import { armyChoice, armyOf, drawCard, firstPair } from './armies.ts';
import { SCALES } from './art.baked.ts';
import { drawTower } from './battle-pictures.ts';
import { drawForce, drawUnits, tellBalance, tellForces } from './forces.ts';
import { Given } from './given.ts';
import { pieceWord } from './guide.ts';
import type { Kit, Mode } from './mode.ts';
import { type Opening, setUpMode } from './opening.ts';
import { opponentChoice } from './questions.ts';

const USUAL_TANKS = 3;
const USUAL_UNITS = 2;
/** At level 2 the sides take turns on the screen. */
const SIDE_FRAMES = 75;

function askAll(shell: Shell, kit: Kit, opening: Opening): void {
  const { given, ask, offer, begin, last, state } = opening;
  const { chart, screen } = shell;
  const gentle = +chart.gentle;
  const solo = given[Given.Way] === Way.Solo;
  const level = solo ? 1 : given[Given.Way];
  const lastTerms = termsOf(last);
  const sameLevel = last[Start.Level] === level && !lastTerms[Terms.Mission];
  const sameChart = sameLevel && last[Start.Chart] === chart.serial;
  const lastTypes = sameChart ? last.slice(Start.Types, Start.Types + typeCount(last)) : [];
  const usual = level > 1 ? USUAL_UNITS : USUAL_TANKS;
  const lastSizes = sameLevel ? last.slice(Start.Sizes, Start.Types) : [usual, usual];
  const lastPair = lastTypes.length ? [lastTypes[0], lastTypes[lastSizes[0]]] : firstPair(chart);
  const pair = given.length > Given.Pair ? given.slice(Given.Pair) : lastPair;
  const types: number[] = [];
  const tanks: number[] = [];
  const help = [0, 0];
  const plan: Plan = { level, sizes: [], types, tanks, help };

  /** A pair of scales says whether it looks fair. */
  function review(click: string, done: () => void): void {
    function show(stronger: number): void {
      function draw(): void {
        screen.canvas.drawImage(SCALES[stronger], 0, 0);
        screen.caption(stronger === EVEN ? 'FAIR' : `${EMBLEMS[stronger]} IS STRONGER`, 11);
      }
      const guide = (): Guide => ({ says: tellBalance(stronger), press: 'Start', click, turn: 'Go back' });
      ask({ guide: guide, title: '', max: 0, tall: true, draw, done }, true);
    }
    const start = startFor(plan, 0, 0, 0, 0);
    shell.later(() => {
      const begun = kit.referee.step([], start);
      const slots = slotOf(level > 1 ? Math.max(...plan.sizes) : 1, 0);
      /** By slot: reading the chart for every pair would take too long. */
      const shots: Shot[] = [];
      const armors: number[] = [];
      function danger(shooter: number, target: number): number {
        shots[shooter].armor = armors[target];
        return killingThrows(shots[shooter]);
      }
      function learn(): void {
        const slot = shots.length;
        const stat = (of: Stat): number =>
          level < 3 ? 0 : chart.stat(types[placeOfSlot(slot, plan.sizes[0])] || 0, of);
        const shot = { level, toHit: stat(Stat.ToHit), punch: stat(Stat.Punch), armor: 0 };
        shots.push(withHelp(shot, help[sideOfSlot(slot)]));
        armors.push(stat(Stat.Armor));
        shell.later(shots.length < slots ? learn : () => weigh(begun, danger, shell.later, show));
      }
      shell.later(learn);
    });
  }

  /** No help, then Star's, and then Heart's. */
  function askHelp(): void {
    const sideAt = (at: number): number => +(at > MAX_HELP);
    const amountAt = (at: number): number => at - sideAt(at) * MAX_HELP;
    ask({
      guide: (at) => ({
        says: at
          ? `Help for a younger player: ${SIDE_NAMES[sideAt(at)]} hits on ${counted(amountAt(at), 'more face')} of the die.`
          : 'Nobody has help.',
        turn: 'Help a side',
      }),
      title: 'HELP?',
      max: 2 * MAX_HELP,
      label: (at) => (at ? `${EMBLEMS[sideAt(at)]} +${amountAt(at)}` : `${Icon.No} NO`),
      done(at): void {
        help[sideAt(at)] = amountAt(at);
        review(offBoard('Start'), () => begin(plan, pair));
      },
    });
  }

  function askOpponent(): void {
    function done(strength: Strength): void {
      plan.opponent = strength;
      askHelp();
    }
    const usually = solo ? lastTerms[Terms.Opponent] || Strength.Easy : Strength.None;
    ask(opponentChoice(usually, offBoard('Help a younger player'), done), true);
  }

  /** A house rule: a unit may have fewer than five. */
  function askTanks(side: number, unit: number, done: () => void): void {
    const more = offBoard(level < 3 ? { press: 'Start', click: 'Go on to the next' } : {});
    ask(
      {
        guide: (count) =>
          Object.assign(
            { says: `${SIDE_NAMES[side]}'s unit ${unit + 1} has ${counted(count, pieceWord(gentle))}.` },
            more,
          ),
        title: `${EMBLEMS[side]} UNIT ${unit + 1}`,
        min: 1,
        max: UNIT_TANKS,
        value: UNIT_TANKS,
        label: (count) => Icon.Pip.repeat(count),
        done(count): void {
          tanks.push(count);
          done();
        },
      },
      level < 3,
    );
  }

  /** `sizesWith` gives the sides so far, with a number dialled for this one. */
  function askSize(side: number, value: number, sizesWith: (size: number) => number[], done: () => void): void {
    const balance = ([star, heart]: number[]): number =>
      strongerOf([star, heart], (star + heart) * (level > 1 ? UNIT_TANKS : 1));
    function guide(size: number): Guide {
      const says = tellForces(level, gentle, sizesWith(size));
      if (level === 3) return { says, turn: 'More or fewer units' };
      return {
        says: `${says} ${tellBalance(balance(sizesWith(size)))}${solo ? ' The tower plays Heart.' : ''}`,
        turn: side ? "Change Heart's" : 'More or fewer',
        press: 'Start',
        click: side ? 'More choices' : 'Make the sides differ',
      };
    }
    const every = level === 2 ? SIDE_FRAMES : 0;
    function draw(size: number, age: number): void {
      const sizes = sizesWith(size);
      const sign = level < 3 ? '><='[balance(sizes)] : '';
      if (every) drawUnits(screen, gentle, (side + age / every) & 1, sizes, sign);
      else {
        sizes.forEach((each, of) => void drawForce(screen.canvas, level, gentle, of, each));
        if (solo) drawTower(screen.canvas, sizes[1]);
        screen.canvas.drawString(sign, 15, 8);
      }
    }
    function take(size: number): void {
      plan.sizes = sizesWith(size);
      done();
    }
    const max = level > 1 ? MAX_UNITS : MAX_LEVEL_1_TANKS;
    const guarded = !side && level < 3 && !!state.length;
    ask({ guide: guide, title: '', min: 1, max, value, tall: true, guarded, draw, every, done: take }, level < 3);
  }

  function askPlainUnits(): void {
    const side = +(tanks.length >= plan.sizes[0]);
    const unit = tanks.length - side * plan.sizes[0];
    if (level > 1 && unit < plan.sizes[side]) askTanks(side, unit, askPlainUnits);
    else askOpponent();
  }

  /** The dial changes both sides alike. A click goes on to the second alone. */
  function askPlainSides(): void {
    const alike = (size: number): number[] => (size === lastSizes[0] ? lastSizes : [size, size]);
    askSize(0, lastSizes[0], alike, () => askSize(1, plan.sizes[1], (size) => [plan.sizes[0], size], askPlainUnits));
  }

  /** The side's own army comes first on the dial, and as a house rule every other follows. */
  function askType(side: number, first: number, before: number): void {
    const unit = types.length - side * plan.sizes[0];
    const count = chart.first(chart.armies);
    const tankAt = (at: number): number => (first + at) % count;
    if (unit === plan.sizes[side]) {
      if (side) review(offBoard('Play the tower, or give help'), askOpponent);
      else askArmy(1);
      return;
    }
    ask({
      guide: (at) => ({
        says: `${SIDE_NAMES[side]}'s unit ${unit + 1} is the ${chart.name(tankAt(at))}.`,
        press: 'Take five',
        click: 'Take fewer',
      }),
      title: '',
      max: count - 1,
      value: (before - first + count) % count,
      draw(at): void {
        drawCard(shell, kit, side, tankAt(at), EMBLEMS[side] + (unit + 1));
        screen.line(chart.name(tankAt(at)).toUpperCase(), 0, 0, chart.toldByEnd(tankAt(at)));
      },
      done(at, clicked): void {
        const next = (): void => askType(side, first, tankAt(at));
        types.push(tankAt(at));
        if (clicked) askTanks(side, unit, next);
        else {
          tanks.push(UNIT_TANKS);
          next();
        }
      },
    });
  }

  function askArmy(side: number): void {
    const before = plan.sizes;
    const value = sameLevel || !side ? lastSizes[side] : before[0];
    const askUnits = (tank: number): void =>
      askSize(
        side,
        value,
        (size) => before.concat(size),
        () => askType(side, armyOf(chart, tank).first, tank),
      );
    ask(armyChoice(shell, kit, side, pair[side], askUnits));
  }

  function same(): void {
    const opponent = lastTerms[Terms.Opponent];
    const lastHelp = lastTerms.length ? lastTerms.slice(Terms.Help, Terms.Badges) : help;
    begin(
      {
        level,
        sizes: lastSizes,
        types: lastTypes,
        tanks: lastTerms.slice(Terms.Tanks),
        opponent,
        help: lastHelp,
        nameOf: opening.lastName,
      },
      pair,
    );
  }

  // Below level 3 the first question starts at the last sizes, which is the same again unless more was chosen.
  const helped = lastTerms[Terms.Help] || lastTerms[Terms.Help + 1];
  const shortOrAlone = lastTerms[Terms.Opponent] || lastTerms.slice(Terms.Tanks).some((count) => count < UNIT_TANKS);
  const repeatable =
    level === 3
      ? lastTypes.length
      : sameLevel && (level > 1 ? helped || shortOrAlone : helped && solo === !!lastTerms[Terms.Opponent]);
  const askFirst = (lineUps?: LineUps): void =>
    offer(
      level < 3 ? askPlainSides : () => askArmy(0),
      repeatable ? same : undefined,
      lineUps?.forTanks(shell, opening, plan, pair, askOpponent),
    );
  // Only a chart with extras can have line-ups.
  if (chart.extras) shell.load(ModuleId.LineUps, askFirst);
  else shell.later(askFirst);
}

export function open(shell: Shell, kit: Kit, opened: (mode: Mode) => void): void {
  opened(setUpMode(shell, kit, (opening) => askAll(shell, kit, opening)));
}
