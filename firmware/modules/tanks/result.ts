// A shot's result, waiting to be seen. In a battle it takes turns with the picture of the next go.

import { killNeed, Outcome, type Shot } from '../../../core/games/tanks/shot.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { WIDTH } from '../../board.ts';
import { offBoard } from '../../off-board.ts';
import { FRAMES_PER_SCROLL, SCROLL_REST } from '../../shell/screen.ts';
import type { Guide, Shell, View } from '../../shell/shell.ts';
import { CLOCK } from './art.baked.ts';
import { tellResult } from './guide.ts';
import { LOOKS } from './looks.baked.ts';
import type { Controls, Result } from './mode.ts';
import { differenceOf, drawOutcome, WORD_Y } from './shot-scenes.ts';

const BEFORE_WORKING_FRAMES = 150;
const RESULT_TURN_FRAMES = 70;
const NEXT_TURN_FRAMES = 100;
/** An emblem and "-1", with a gap. */
const LOSER_WIDTH = 14;
const WRECK_X = 17;
const CLOCK_Y = 9;
const CLOCK_WIDTH = 8;

function against(face: number, need: number): string {
  return face > need ? `${face}>${need} ${Icon.No}` : `${face}${Icon.AtMost}${need} ${Icon.Yes}`;
}

/** The dice went by too fast to read. A difference outside 1 to 9 says why it is not the number that counts. */
function workingOf(shot: Shot, [hit, kill]: number[]): string {
  const need = killNeed(shot);
  const why = need === shot.punch - shot.armor ? '' : `, BUT THE ${need > 1 ? 'MOST' : 'LEAST'} IS ${need}`;
  return against(hit, shot.toHit) + (kill ? `   ${differenceOf(shot)}${why}   ${against(kill, need)}` : '');
}

function tell({ staging, outcome, old }: Result, controls: Controls): Guide {
  const guide = controls.guide();
  const onTable = outcome === Outcome.Kill && !old && staging.guide.onTable;
  const sentences = [old ? 'Earlier:' : '', tellResult(staging, outcome), onTable || '', guide.says];
  return Object.assign(guide, { says: sentences.filter((sentence) => sentence).join(' ') });
}

export function showResult(shell: Shell, result: Result, controls: Controls): void {
  const { screen } = shell;
  const { canvas } = screen;
  const { staging, outcome, shot, faces, next } = result;
  const word = staging.word(outcome).toUpperCase();
  const loser = 1 - staging.side;
  const room = WIDTH - LOSER_WIDTH - canvas.stringWidth(word);

  /** A result that comes round again must not be taken for another shot. */
  let seen = result.old;

  function show(view: Pick<View, 'draw' | 'frames' | 'next' | 'move' | 'every'>): void {
    shell.show(Object.assign(Object.assign(view, controls), { guide: () => tell(result, controls) }));
    controls.guarded = false;
  }

  function showWith(drawLine: () => void, frames: number, then: () => void): void {
    function draw(): void {
      if (seen && outcome === Outcome.Kill) canvas.drawImage(LOOKS[staging.gentle].wreck, loser * WRECK_X, 0);
      else drawOutcome(screen, staging, outcome);
      drawLine();
    }
    show({ draw, frames, next: then });
  }

  /** Beneath an explosion stands the side that loses a model. Its emblem alone is taken for the shooter's. */
  function drawWord(): void {
    if (seen) {
      screen.line(word, loser * CLOCK_WIDTH, WORD_Y);
      canvas.drawImage(CLOCK, staging.side * (WIDTH + 1 - CLOCK_WIDTH), CLOCK_Y);
      // Off the edge, the font's small clock puts this one into the screen's words.
      offBoard(canvas.drawString(Icon.Earlier, -CLOCK_WIDTH, 0));
    } else if (!next || outcome !== Outcome.Kill || room < 0) screen.caption(word, WORD_Y);
    else {
      canvas.drawString(word, loser ? 0 : room + LOSER_WIDTH + 1, WORD_Y);
      canvas.drawString(`${EMBLEMS[loser]}-1`, loser * (WIDTH + 1 - LOSER_WIDTH), WORD_Y);
    }
  }

  function showWord(): void {
    showWith(drawWord, next ? RESULT_TURN_FRAMES : 0, () => showNext(0));
  }

  function showNext(at: number): void {
    seen = true;
    if (next?.[at]) show(Object.assign({ frames: NEXT_TURN_FRAMES, next: () => showNext(at + 1) }, next[at]));
    else showWord();
  }

  function showWorking(): void {
    const line = shot && faces ? `${word}   ${workingOf(shot, faces)}` : word;
    const frames = (canvas.stringWidth(line) - WIDTH + 2 * SCROLL_REST) * FRAMES_PER_SCROLL - 1;
    showWith(() => screen.line(line, 0, WORD_Y), frames, showWord);
  }

  if (shot?.level === 3 && !result.old) showWith(drawWord, BEFORE_WORKING_FRAMES, showWorking);
  else showWord();
}
