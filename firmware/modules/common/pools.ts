// Rolls pools of d6 and shows each: its dice and what they need, and then which of them made it.
import { Flag, hasFlag } from '../../../core/events.ts';
import type { Move } from '../../../core/referee.ts';
import { Icon } from '../../art/icons.ts';
import { HEIGHT, WIDTH } from '../../board.ts';
import { offBoard } from '../../off-board.ts';
import type { Asking, Match, Scene, Shell } from '../../shell/shell.ts';
import { diceLabel } from './form.ts';
import { tellPool, tellSuccesses } from './guide.ts';
import { LANDED, SHAKE } from './sounds.baked.ts';

/** So many fit with a gap after each, without which they read as one number. A larger pool is shown as a bar. */
const FACES_PER_LINE = 5;
const FACE_WIDTH = 6;
const TUMBLE_FRAMES = 16;
const SETTLED_FRAMES = 34;
/** The same every time, so that they give nothing away. */
const TUMBLING = '3 5 2 6 4 1 5 3 6 2 1 4 ';

const poolLabel = (count: number, need: number): string => `${diceLabel(count)} ${need}+`;

/** It takes plain numbers, since whatever it is given stays in memory while its scenes play. */
function poolScenes(
  { screen }: Shell,
  count: number,
  need: number,
  successes: number,
  faces: number[],
  word: string,
  purpose: string,
): Scene[] {
  const title = poolLabel(count, need);
  const tumbling = Math.min(count, FACES_PER_LINE);
  const left = (WIDTH + 2 - tumbling * FACE_WIDTH) / 2;
  return [
    {
      guide: tellPool(purpose, { count, need }),
      frames: TUMBLE_FRAMES,
      every: 4,
      tune: SHAKE,
      draw: () => screen.centre(title, 0),
      move(age): void {
        screen.canvas.clearRect(0, 9, WIDTH - 1, HEIGHT - 1);
        screen.canvas.drawString(TUMBLING.slice(age, age + 2 * tumbling), left, 9);
      },
    },
    {
      guide: tellSuccesses(purpose, { count, need }, successes),
      frames: SETTLED_FRAMES,
      tune: successes ? LANDED : '',
      draw(): void {
        screen.centre(faces.length ? faces.join(' ') : title, 0);
        if (faces.length) screen.centre(faces.map((face) => (face < need ? '-' : Icon.Pip)).join(' '), 5);
        else {
          screen.canvas.fillRect(0, 7, WIDTH - 1, 7);
          if (successes) screen.canvas.fillRect(0, 6, Math.ceil((successes * WIDTH) / count) - 1, 8);
        }
        screen.centre(`${successes} ${word}`, 11);
      },
    },
  ];
}

/**
 * For a rule that asks only for successes. `words` has a name for each pool's successes, `result` makes the last
 * scene, and `done` gets it once it has been shown. `purposes` tell the guide what each pool is for.
 */
export function rollPools(
  shell: Shell,
  match: Match,
  move: Move,
  words: string[],
  result: (outcome: number) => Scene,
  done: (result: Scene, outcome: number) => void,
  purposes: string[],
): void {
  const asking: Asking = {
    beforeAsking: (answers, ask, { count, need }) =>
      ask(
        count > 1 ? `${poolLabel(count, need)} ${words[answers.length]}?` : '',
        offBoard(`${purposes[answers.length]}.`),
      ),
  };
  /** It stands apart, so that the event and its dice leave memory while the scenes play. */
  function show(scenes: Scene[], outcome: number): void {
    const last = result(outcome);
    shell.play(scenes.concat(last), () => done(last, outcome));
  }
  match.roll(
    move,
    ({ event, outcome, faces, handfuls }) => {
      let scenes: Scene[] = [];
      // Real dice have been seen on the table.
      if (!hasFlag(event, Flag.RealDice)) {
        handfuls.forEach(({ question, answer }, at) => {
          const own = faces.splice(0, question.count);
          const shown = own.length > FACES_PER_LINE ? [] : own;
          scenes = scenes.concat(
            poolScenes(shell, question.count, question.need, answer, shown, words[at], offBoard(purposes[at])),
          );
        });
      }
      shell.board.soon(show.bind(undefined, scenes, outcome));
    },
    asking,
  );
}
