// The two sources of a roll's faces: the tower's generator, and the children's own dice through the dial or a camera.

import { toBytes, toText } from '#natives';
import { type Question, score } from '../../core/dice.ts';
import { Flag } from '../../core/events.ts';
import { upTo } from '../../core/lists.ts';
import { Icon } from '../art/icons.ts';
import { offBoard } from '../off-board.ts';
import type { Source } from './roller.ts';
import type { Asking, Guide, Shell } from './shell.ts';

/** A die takes the RP2040 about 1.5 ms. */
const DICE_PER_CALLBACK = 2;

/** `owed` are faces to use before any new ones. */
export function towersDice({ random, board }: Shell, owed: number[]): Source {
  return {
    flags: 0,
    answer(question, faces, _, done): void {
      let left = question.count;
      let total = 0;
      function throwSome(): void {
        for (let die = 0; left && die < DICE_PER_CALLBACK; die++, left--) {
          const again = owed.shift();
          const face = again && again <= question.sides ? again : random.face(question.sides);
          faces.push(face);
          total += score(question, face);
        }
        if (left) board.soon(throwSome);
        else done(total);
      }
      board.soon(throwSome);
    },
  };
}

function tellPassing(question: Question): string {
  const { sides, need, most, flipped } = question;
  if (!flipped && need <= most) return most < sides ? `${need} to ${most}` : `${need} or more`;
  const faces = upTo(sides + 1).filter((face) => face && score(question, face));
  return faces.length ? faces.join(' or ') : 'a face that passes, which none can';
}

function tellDialling(question: Question, done: number, value: number, why?: string): Guide {
  const { count, sides, need } = question;
  const passing = tellPassing(question);
  const which = count > 1 ? `die ${done + 1} of ${count}` : 'one die';
  const task =
    need && count > 1
      ? `Roll ${count} dice of your own, and dial how many show ${passing}`
      : `Roll ${which} of your own with ${sides} sides, and dial what it shows`;
  return { says: `${why ? `${why} ` : ''}${task}: ${value}.`, turn: 'Dial your roll', press: 'That is my roll' };
}

/** `done` dice have been thrown, and `passed` of them count. */
function tellThrowing(question: Question, done: number, passed: number, why?: string): Guide {
  const { count, need } = question;
  const task = `Throw ${count - done}${done ? ' more' : ''} ${count - done > 1 ? 'dice' : 'die'}.`;
  const counts = need && count > 1 ? `Each ${tellPassing(question)} counts${done ? `: ${passed} so far` : ''}.` : '';
  return { says: [why, task, counts].join(' ').trim(), turn: 'Or dial your roll', click: 'Or dial your roll' };
}

/** A pool is dialled as how many of its dice made it, and anything else a face at a time. A camera gives any d6. */
export function realDice(shell: Shell, { beforeAsking }: Asking, again: () => void): Source {
  const { screen } = shell;
  const source: Source = {
    flags: Flag.RealDice,
    brief: '',
    answer(question, faces, answers, done): void {
      const { count, sides, need, most } = question;
      const pool = need > 0 && count > 1;

      function ask(title?: string, says?: string): void {
        const left = count - faces.length;
        const total = faces.reduce((sum, face) => sum + score(question, face), 0);
        function finish(answer: number): void {
          source.brief += toText(pool ? [answer] : faces);
          done(answer);
        }
        function drawPips(face: number): void {
          screen.canvas.drawString(title || '', 1, 5);
          screen.pips(face, 9, 0);
        }
        if (!left) {
          finish(total);
          return;
        }
        shell.choose({
          title:
            title || (pool ? `${count} ${Icon.Die} ${need}${most < sides ? -most : '+'}` : `${Icon.Die} D${sides}`),
          guide: (value, awaitsThrow) =>
            (awaitsThrow ? tellThrowing : tellDialling)(question, faces.length, value, says),
          min: pool ? 0 : 1,
          max: pool ? count : sides,
          value: pool ? total : 0,
          patient: true,
          // Pips, for children who cannot read, where the title leaves room for them.
          draw: pool || sides !== 6 || (title && title.length > 1) ? undefined : drawPips,
          wants: sides === 6 ? left : 0,
          thrown(read): void {
            shell.later(read ? () => ask(title, offBoard(says)) : source.again || shell.home);
            source.flags |= Flag.Camera;
            source.again = again;
            for (const face of toBytes(read)) faces.push(face);
          },
          done(value) {
            faces.push(value);
            if (pool) {
              source.flags |= Flag.DialledPool;
              finish(value);
            } else ask(title, offBoard(says));
          },
        });
      }

      if (beforeAsking) beforeAsking(answers, ask, question);
      else ask();
    },
  };
  return source;
}
