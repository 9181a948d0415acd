// Plays a roll: puts each of its rule's questions to a source of dice, and reports what was asked and answered.

import { toBytes, toText } from '#natives';
import { attempt, type Question, type Rule } from '../../core/dice.ts';
import { Flag } from '../../core/events.ts';
import { type Move, type Referee, thrown } from '../../core/referee.ts';
import { SPARK } from '../art/shell.baked.ts';
import type { Guide, Handful, Rolled, Shell } from './shell.ts';

/** Where faces come from: the tower's generator, or real dice. */
export interface Source {
  /** The event's `Flag`s, which may grow as the roll goes on. */
  flags: number;
  /** Once a pool has been dialled, this stands for the faces: it has only the answer of each pool. */
  brief?: string;
  /** Once a camera has given it dice, this begins the same roll afresh. */
  again?(): void;
  /** Adds the handful's faces to `faces`, in as many callbacks as it likes, and then gives its answer. */
  answer(question: Question, faces: number[], answers: number[], done: (answer: number) => void): void;
}

const SPARK_FRAMES = 5;

const rolling = (): Guide => ({ says: 'The dice are rolling.' });

/** `done` gets the faces only in the event. */
export function throwDice(
  shell: Shell,
  referee: Referee,
  move: Move,
  source: Source,
  done: (rolled: Rolled) => void,
): void {
  const { screen } = shell;
  const { soon } = shell.board;
  const answers: number[] = [];
  const handfuls: Handful[] = [];
  /** The faces so far, as text: a list takes a variable for each, and an attack may have 200. */
  let kept = '';
  let rule: Rule | undefined;

  function tumble(age: number): void {
    screen.canvas.clear();
    if (age < SPARK_FRAMES) screen.canvas.drawImage(SPARK, 8, 0);
    else screen.pips((((age / SPARK_FRAMES) * 5) % 6) + 1, 9, 1);
  }

  function advance(): void {
    const next = attempt(rule as Rule, answers);
    if (typeof next === 'number') {
      if (source.flags) shell.show({ guide: rolling, move: tumble });
      rule = undefined;
      soon(() => {
        const event = thrown(
          move,
          source.flags,
          next,
          toBytes(source.flags & Flag.DialledPool ? (source.brief as string) : kept),
        );
        kept = '';
        done({ event, outcome: next, faces: [], handfuls });
      });
      return;
    }
    const faces: number[] = [];
    source.answer(next, faces, answers, (answer) => {
      kept += toText(faces);
      answers.push(answer);
      handfuls.push({ question: next, answer });
      soon(advance);
    });
  }

  // No menu meanwhile: another game must not start under a roll.
  shell.show({ guide: rolling, move: tumble, every: SPARK_FRAMES, hold() {} });
  soon(() => {
    rule = referee.ruleOf(move);
    soon(advance);
  });
}
