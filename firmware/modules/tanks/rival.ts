// The tower as a player and as a mission's umpire. It cannot see the table, so it gives orders and asks questions.
// All that it chooses follows from the state, so undo and a power cut bring the same choices back.

import { toText } from '#natives';
import { BattleKind, checkMove, plainMove, Terms } from '../../../core/games/tanks/battle-events.ts';
import { Battle, choices, Phase, termIn } from '../../../core/games/tanks/battle-state.ts';
import { MISSIONS, Order } from '../../../core/games/tanks/missions.ts';
import { bestOf, orderFor, TOWERS_SIDE, takeBest } from '../../../core/games/tanks/opponent.ts';
import { listOf, upTo } from '../../../core/lists.ts';
import { PICTURE_WIDTH } from '../../../core/pictures.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Shell } from '../../shell/shell.ts';
import { yesOrNo } from '../../yes-or-no.ts';
import { CALLS } from './art.baked.ts';
import { DRIVE_FRAMES, drawRuler, drive, labelOf } from './battle-pictures.ts';
import { drawOnSide, FIGURE_Y, figureX } from './face-off.ts';
import { isTowersGo, newsOf, type RivalMemory } from './leading.ts';
import { luckFrom } from './luck.ts';
import type { Field } from './mode.ts';
import { MISSION_PICTURES, ORDER_PICTURES, SIGHT_ABOVE, SIGHT_BETWEEN } from './rival-art.baked.ts';
import { tellCheck, tellNews, tellOrder, tellSight } from './rival-guide.ts';

/** At level 1 it tries the nearest tank, and then the next nearest, up to so many. */
const MOST_TRIED = 3;
/** The pictures of yes and no take turns. */
const ANSWER_FRAMES = 75;
const PASS_FRAMES = 50;

const ORDERS = listOf({
  [Order.Advance]: { label: 'CHARGE' },
  [Order.Cover]: { label: 'HIDE' },
  [Order.Flank]: { label: 'FLANK' },
  [Order.Objective]: { label: 'GOAL' },
});

export function open(shell: Shell, field: Field, memory: RivalMemory, goOn: () => void): void {
  const { screen } = shell;
  const { canvas } = screen;
  const { match, roster } = field;
  const level = match.state[Battle.Level];
  const mission = termIn(match.state, Terms.Mission);

  function showOrder(slot: number, done: () => void): void {
    const { state } = match;
    const order = orderFor(
      state,
      mission ? MISSIONS[mission - 1].order : undefined,
      luckFrom(toText(state.slice(Battle.Goes))),
    );
    const figure = field.figureOf(slot);
    function press(): void {
      memory.moved = state[Battle.Goes];
      done();
    }
    shell.show({
      guide: () => ({ says: tellOrder(state, roster, slot, order), press: 'I have moved it' }),
      draw(): void {
        canvas.drawImage(ORDER_PICTURES[order], 0, FIGURE_Y);
        drawRuler(canvas, PICTURE_WIDTH);
        drawOnSide(canvas, level > 1 ? labelOf(slot) : EMBLEMS[TOWERS_SIDE], TOWERS_SIDE);
        canvas.drawString(ORDERS[order].label, 0, 0);
      },
      move: (age) => drive(canvas, figure, PICTURE_WIDTH, TOWERS_SIDE, age),
      every: DRIVE_FRAMES,
      tune: CALLS[TOWERS_SIDE],
      guarded: true,
      press,
    });
  }

  function askSight(slots: number[], worths: number[], tried: number): void {
    const { state } = match;
    const shooter = state[Battle.Unit];
    const target = takeBest(slots, worths);
    const staging = field.stagingOf(target, shooter);
    function drawPair(): void {
      // At level 1 each further try is a tank that stands further off.
      canvas.drawImage(staging.target, level > 1 ? 0 : -3 * tried, FIGURE_Y);
      canvas.drawImage(staging.shooter, figureX(TOWERS_SIDE), FIGURE_Y);
      drawOnSide(canvas, level > 1 ? labelOf(target) : Icon.Star, 0);
      drawOnSide(canvas, level > 1 ? labelOf(shooter) : Icon.Heart, TOWERS_SIDE);
    }
    function pass(): void {
      function draw(): void {
        drawPair();
        canvas.drawImage(SIGHT_BETWEEN[1], PICTURE_WIDTH, FIGURE_Y);
        screen.centre(Icon.No, 0);
      }
      const scene = { guide: 'The tower can see nothing to fire at, so it passes.', frames: PASS_FRAMES, draw };
      shell.play([scene], () => field.record(plainMove(BattleKind.Pass, shooter)));
    }
    const next = (): void => (slots.length ? askSight(slots, worths, tried + 1) : pass());
    shell.show({
      guide: () => ({
        says: tellSight(state, roster, target, tried),
        press: 'Yes, it can',
        click: slots.length ? 'No: try another' : 'No: it passes',
        turn: 'No',
      }),
      draw: drawPair,
      move(age): void {
        const answer = ((age / ANSWER_FRAMES) | 0) % 2;
        canvas.drawImage(SIGHT_ABOVE[answer], 11, 0);
        canvas.drawImage(SIGHT_BETWEEN[answer], PICTURE_WIDTH, FIGURE_Y);
      },
      every: ANSWER_FRAMES,
      choosing: true,
      armed: true,
      real: !!state[Battle.RealDice],
      press: () => field.fire(target),
      click: next,
      turn: next,
    });
  }

  function aim(): void {
    const tries = upTo(Math.min(MOST_TRIED, match.state[Battle.Left]));
    const slots = level > 1 ? choices(match.state) : tries.map(() => 0);
    shell.later(() => askSight(slots, level > 1 ? memory.worths.slice() : tries, 0));
  }

  function takeGo(): void {
    const { state } = match;
    const unit = state[Battle.Unit];
    if (state[Battle.Phase] === Phase.ChooseUnit) {
      const slot = choices(state)[bestOf(memory.worths)];
      showOrder(slot, () => field.record(plainMove(BattleKind.Go, slot)));
    } else if (
      memory.moved === state[Battle.Goes] ||
      (level > 1 && state[Battle.ShotsLeft] < state[Battle.Tanks + unit])
    )
      aim();
    else showOrder(unit, aim);
  }

  /** It starts at "no": only the dial can win a mission. */
  function askCheck(): void {
    const { state } = match;
    const claimant = termIn(state, Terms.Claimant);
    shell.choose({
      guide: (yes) => yesOrNo(tellCheck(state), yes),
      title: '',
      max: 1,
      patient: true,
      guarded: true,
      draw(yes): void {
        canvas.drawImage(MISSION_PICTURES[mission - 1] || ORDER_PICTURES[Order.Objective], 0, FIGURE_Y);
        canvas.drawString(`?${yes ? Icon.Yes : Icon.No}`, 19, FIGURE_Y + 2);
        screen.line(
          `${state[Battle.Turns]}/${termIn(state, Terms.Turns)} ${EMBLEMS[claimant]} ${MISSIONS[mission - 1].asks}`,
          0,
          0,
        );
      },
      done: (yes) => field.record(checkMove(claimant, yes)),
    });
  }

  function announce(): void {
    const { state } = match;
    const wave = memory.announced.split(' ')[1] !== `${termIn(state, Terms.Waves)}`;
    memory.announced = newsOf(state);
    const says = offBoard(tellNews(state, roster, wave));
    if (!wave) shell.say('TURN', `${state[Battle.Turns] + 1}/${termIn(state, Terms.Turns)}`, goOn, '', says);
    else {
      shell.show({
        guide: () => ({ says, press: 'They are on the table' }),
        draw: () => screen.big(`${Icon.Heart}+${state[Battle.Wave]}`, 3),
        tune: CALLS[TOWERS_SIDE],
        guarded: true,
        press: goOn,
      });
    }
  }

  shell.later(memory.announced !== newsOf(match.state) ? announce : isTowersGo(match.state) ? takeGo : askCheck);
}
