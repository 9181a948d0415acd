// What opens and closes a go or a battle, in the tank game and in a family's own: the roll for who starts, passing,
// giving up, and the winner's celebration.

import type { State } from '../../../core/events.ts';
import { enemyOf } from '../../../core/games/common/units.ts';
import { SIDE_NAMES } from '../../../core/games/common/words.ts';
import { ROLL_AGAIN } from '../../../core/games/tanks/battle.ts';
import { BattleKind, plainMove, rollOffMove, Terms } from '../../../core/games/tanks/battle-events.ts';
import { Battle, termIn } from '../../../core/games/tanks/battle-state.ts';
import type { Move } from '../../../core/referee.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Asking, Match, Rolled, Scene, Shell } from '../../shell/shell.ts';
import { yesOrNo } from '../../yes-or-no.ts';
import { BIG_EMBLEMS, CONFETTI, CUP, FANFARE, ONE_SPOT, PASSED, SMALL_DICE } from './art.baked.ts';
import { drawOnSide } from './face-off.ts';
import type { Trophy } from './mode.ts';
import { SETTLED_FRAMES, tumbleScene } from './tumble.ts';

const DECIDED_FRAMES = 45;
const PARTY_FRAMES = 300;
const CONFETTI_FRAMES = 6;
const CONFETTI_ROWS = 8;

/** Each takes a state that is laid out as `Battle` says. */
export interface Ceremonies {
  /** Waits for a press, and then rolls until a side starts. `score` is a sentence for the guide. */
  offerRollOff(match: Match, done: () => void, score: string): void;
  /** It starts at "no", so that no stray gesture gives up a go. */
  offerPass(state: State, record: (move: Move) => void): void;
  offerGivingUp(record: (move: Move) => void): void;
  celebrate(state: State, again: () => void, trophy?: Trophy): void;
}

export type OpenCeremonies = (shell: Shell) => Ceremonies;

function offerRollOff(shell: Shell, match: Match, done: () => void, score: string): void {
  const { screen } = shell;
  const { canvas } = screen;
  const level = match.state[Battle.Level];
  const rule = offBoard(level < 3 ? 'The only side to roll a 1 starts.' : 'The lower die starts.');
  const asking: Asking = {
    real: !!match.state[Battle.RealDice],
    beforeAsking: ({ length: side }, ask) =>
      ask(
        level < 3 ? EMBLEMS[side] : `${EMBLEMS[side]} ${Icon.Die} D10`,
        offBoard(`${rule} This is ${SIDE_NAMES[side]}'s.`),
      ),
  };

  function drawEmblems(): void {
    for (const side of [0, 1]) drawOnSide(canvas, EMBLEMS[side], side);
    if (level === 3) screen.centre('LOW', 0);
  }

  function drawDie(face: number, side: number): void {
    if (level < 3) canvas.drawImage(SMALL_DICE[face - 1], side * 23, 7);
    else screen.die(face, side * 19, 7);
  }

  /** The two dice change in turn, as a frame has time for one. */
  function tumble(): Scene {
    let side = 1;
    function draw(): void {
      drawEmblems();
      [2, 2].forEach(drawDie);
    }
    function change(face: number): void {
      side = 1 - side;
      drawDie(face, side);
    }
    return tumbleScene(draw, change, offBoard(rule));
  }

  /** The die that has won stays, and says so. */
  function decided(face: number, side: number): Scene {
    function draw(): void {
      drawDie(face, side);
      if (level === 3) screen.centre('LOWER', 0);
      else drawOnSide(canvas, EMBLEMS[side], side);
      canvas.drawString(
        level < 3 ? Icon.Yes : EMBLEMS[side] + Icon.Yes,
        level < 3 ? 12 : side ? 2 : 18,
        level < 3 ? 4 : 6,
      );
      canvas.drawString('1ST', level < 3 ? 10 : side ? 2 : 18, 11);
    }
    return {
      guide: `${rule} ${SIDE_NAMES[side]} has rolled ${face}, and goes first.`,
      frames: DECIDED_FRAMES,
      tune: PASSED,
      draw,
    };
  }

  function show({ faces, outcome }: Rolled): void {
    const again = outcome === ROLL_AGAIN;
    function draw(): void {
      drawEmblems();
      faces.forEach(drawDie);
      if (again && level < 3) screen.centre(Icon.No, 9);
    }
    const settled: Scene = {
      guide: `${rule} Star rolls ${faces[0]} and Heart ${faces[1]}${again ? ', so they roll again' : ''}.`,
      draw,
      frames: SETTLED_FRAMES,
    };
    const scenes = asking.real ? [settled] : [tumble(), settled];
    shell.play(again ? scenes : scenes.concat(decided(faces[outcome], outcome)), again ? press : done);
  }

  function press(): void {
    match.roll(rollOffMove(level), show, asking);
  }

  shell.show({
    guide: () => ({
      says: `Both sides roll for who goes first. ${rule} ${score}`,
      press: 'Roll for who starts',
    }),
    draw() {
      for (const side of [0, 1]) canvas.drawImage(BIG_EMBLEMS[side], side * 21, 0);
      if (level < 3) canvas.drawImage(ONE_SPOT, 12, 2);
      else screen.centre(Icon.Die, 3);
      screen.centre('1ST?', 11);
    },
    armed: true,
    real: asking.real,
    guarded: true,
    press,
  });
}

/** The confetti falls for a while, and the picture stays. */
function celebrate(shell: Shell, state: State, again: () => void, party: boolean, trophy?: Trophy): void {
  const { canvas } = shell.screen;
  const side = state[Battle.Side];
  function dropConfetti(age: number): void {
    const y = ((age / CONFETTI_FRAMES) % CONFETTI_ROWS) - CONFETTI_ROWS;
    canvas.drawImage(CONFETTI[0], 0, y);
    canvas.drawImage(CONFETTI[1], 29, y);
  }
  shell.show({
    guide: () => ({
      says: `${SIDE_NAMES[side]} wins!${trophy ? ` ${trophy.guide}` : ''}`,
      press: termIn(state, Terms.Mission) ? 'Choose a mission' : 'Play again',
    }),
    draw() {
      canvas.drawImage(trophy ? trophy.figure : BIG_EMBLEMS[side], trophy ? 3 : 4, +!!trophy);
      canvas.drawImage(CUP, 17, 0);
      shell.screen.centre(`${trophy && !party && trophy.wins > 1 ? trophy.wins : EMBLEMS[side]} WINS`, 11);
    },
    move: party ? dropConfetti : undefined,
    every: party ? CONFETTI_FRAMES : 0,
    tune: party ? FANFARE : '',
    frames: party ? PARTY_FRAMES : 0,
    next: () => celebrate(shell, state, again, false, trophy),
    guarded: true,
    endless: true,
    press: again,
  });
}

function offerPass(shell: Shell, state: State, record: (move: Move) => void): void {
  const side = state[Battle.Side];
  shell.choose({
    guide: (yes) => yesOrNo(`Does ${SIDE_NAMES[side]} end the go without taking the shots that are left?`, yes),
    title: 'END GO?',
    max: 1,
    label: (yes) => `${EMBLEMS[side]}${Icon.Right}${EMBLEMS[enemyOf(side)]} ${yes ? Icon.Yes : Icon.No}`,
    done: (yes) => (yes ? record(plainMove(BattleKind.Pass, state[Battle.Unit])) : shell.home()),
  });
}

function giveUp(shell: Shell, record: (move: Move) => void): void {
  shell.choose({
    guide: (who) => ({ says: who ? `${SIDE_NAMES[who - 1]} gives up, and loses.` : 'Nobody gives up.' }),
    title: 'GIVE UP?',
    max: 2,
    label: (who) => (who ? `${EMBLEMS[who - 1]} DOES` : `${Icon.No} NO`),
    done: (who) => (who ? record(plainMove(BattleKind.GiveUp, who - 1)) : shell.home()),
  });
}

export function open(shell: Shell): Ceremonies {
  return {
    offerRollOff: (match, done, score) => offerRollOff(shell, match, done, offBoard(score)),
    offerPass: (state, record) => offerPass(shell, state, record),
    offerGivingUp: (record) => giveUp(shell, record),
    celebrate: (state, again, trophy) => celebrate(shell, state, again, true, trophy),
  };
}
