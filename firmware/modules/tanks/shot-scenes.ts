// A shot on the LEDs: the gun fires, each die tumbles and settles, and the result's picture follows.
// Texts are worked out before a scene starts, because a frame has time for little more than its drawing calls.
import { D6_NEED, hitNeed, killNeed, Outcome, type Shot } from '../../../core/games/tanks/shot.ts';
import { Icon } from '../../art/icons.ts';
import { WIDTH } from '../../board.ts';
import { offBoard } from '../../off-board.ts';
import type { Scene, Screen } from '../../shell/shell.ts';
import { PASSED, STAKES } from './art.baked.ts';
import { figureX } from './face-off.ts';
import { tellAim, tellNeed, tellResult } from './guide.ts';
import { LOOKS } from './looks.baked.ts';
import type { Staging } from './mode.ts';
import { SETTLED_FRAMES, tumbleScene } from './tumble.ts';

export const RESULT_FRAMES = 20;
export const WORD_Y = 11;
const FIRE_FRAMES = 14;
const FRAMES_PER_BLAST = 4;
const LAST_BLAST = 3;
const BLAST_WIDTH = 15;

export function fireScene({ canvas }: Screen, staging: Staging): Scene {
  const { side, shooter, gentle } = staging;
  const missile = LOOKS[gentle].missile;
  const heading = side ? -1 : 1;
  const rest = side ? 17 : 2;
  const recoiled = rest - 2 * heading;
  const muzzle = side ? 13 : 16;
  return {
    guide: tellAim(staging),
    frames: FIRE_FRAMES,
    every: 1,
    tune: LOOKS[gentle].fireTune,
    move(age): void {
      canvas.clear();
      canvas.drawImage(shooter, age < 5 ? recoiled : rest, 4);
      canvas.drawImage(missile, muzzle + age * heading, 6);
    },
  };
}

export function differenceOf({ punch, armor }: Shot): string {
  return `${punch}-${armor}=${punch - armor}`;
}

/** A die beside what it needs: it tumbles, and then it settles. `die` is 0 for the hit and 1 for the kill. */
export function dieScenes(screen: Screen, { gentle }: Staging, shot: Shot, faces: number[], die: number): Scene[] {
  const { canvas } = screen;
  const face = faces[die];
  const d10 = shot.level === 3;
  const most = die ? (d10 ? killNeed(shot) : D6_NEED) : hitNeed(shot);
  const title = die ? differenceOf(shot) : `TO ${LOOKS[gentle].hitWord}`;
  const need = (d10 ? Icon.AtMost : '1-') + most;
  const verdict = face > most ? Icon.No : Icon.Yes;
  const drawDie = (shown: number): void => (d10 ? screen.die(shown, 0, 7) : screen.pips(shown, 18, 1));
  function drawWords(): void {
    if (d10) screen.line(title, 0, 0);
    else canvas.drawImage(STAKES[die], 0, 1);
    canvas.drawString(need, d10 ? 14 : 2, d10 ? 9 : 10);
  }
  function draw(): void {
    drawWords();
    drawDie(face);
    canvas.drawString(verdict, d10 ? (most > 9 ? 26 : 25) : 9, d10 ? 9 : 2);
  }
  return [
    tumbleScene(drawWords, drawDie, offBoard(tellNeed(shot, die))),
    {
      guide: `${tellNeed(shot, die)} It shows ${face}.`,
      frames: SETTLED_FRAMES,
      tune: faces[die + 1] ? PASSED : '',
      draw,
    },
  ];
}

/** `blast` is one of a kill's four frames, which go up where the target stood. */
function drawBlast({ canvas }: Screen, { gentle, side }: Staging, blast: number): void {
  canvas.drawImage(LOOKS[gentle].kill[blast], side ? 0 : WIDTH - BLAST_WIDTH, 0);
}

export function drawOutcome(screen: Screen, staging: Staging, outcome: Outcome): void {
  const { canvas } = screen;
  const { side, gentle } = staging;
  if (outcome === Outcome.Kill) {
    drawBlast(screen, staging, LAST_BLAST);
    if (staging.shooter) canvas.drawImage(staging.shooter, figureX(side), 2);
  } else {
    const missed = outcome === Outcome.Miss;
    canvas.drawImage((missed ? LOOKS[gentle].miss : LOOKS[gentle].bounce)[side], 0, 0);
    canvas.drawImage(staging.target, missed ? 10 - side : figureX(1 - side), 2);
  }
}

/** The result's picture, with its word. A kill's grows for a few frames. */
export function resultScene(screen: Screen, staging: Staging, outcome: Outcome): Scene {
  const text = staging.word(outcome).toUpperCase();
  const blasts = LOOKS[staging.gentle].kill;
  const x = staging.side ? 0 : WIDTH - BLAST_WIDTH;
  const grow = (age: number): void =>
    screen.canvas.drawImage(blasts[age < LAST_BLAST * FRAMES_PER_BLAST ? age / FRAMES_PER_BLAST : LAST_BLAST], x, 0);
  const kill = outcome === Outcome.Kill;
  return {
    guide: tellResult(staging, outcome),
    frames: RESULT_FRAMES,
    every: kill ? FRAMES_PER_BLAST : 0,
    tune: LOOKS[staging.gentle].resultTunes[outcome],
    move: kill ? grow : undefined,
    draw(): void {
      drawOutcome(screen, staging, outcome);
      screen.caption(text, WORD_Y);
    },
  };
}
