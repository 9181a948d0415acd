// The rules of levels 1 and 2 as a strip of pictures, in the order of a go.
import { play } from '../../core/dice.ts';
import { Outcome, shoot } from '../../core/games/tanks/shot.ts';
import { capital } from '../common/words.ts';
import { CUP } from './figures.ts';
import { GREY, INK } from './page.ts';
import { type Scene, SHOT_Y, Side } from './scene.ts';
import type { Terms } from './terms.ts';

/** Each reaches up to y = -62 and down to y = 12. Its width is 120 times its span. */
export interface Panel {
  caption: string;
  span: number;
  /** Gives it a tick or a cross. */
  isAllowed?: boolean;
  draw(scene: Scene): void;
}

type Obstacle = (scene: Scene) => void;

const D6 = [1, 2, 3, 4, 5, 6];
/** Where the two units of a small picture stand. */
const [NEAR, FAR] = [-42, 42];

const house: Obstacle = (scene) => scene.house(0);
const hill: Obstacle = (scene) => scene.hill(0);
const wreck: Obstacle = (scene) => scene.wreck(0);
const bystander: Obstacle = (scene) => scene.unit(Side.Star, 0);

function five(scene: Scene, x: number, draw: (x: number, y: number, radius: number) => void): void {
  for (const [across, y] of [
    [-19, 4],
    [0, 4],
    [19, 4],
    [-10, -13],
    [10, -13],
  ])
    draw(x + across, y, 8);
  scene.page.box(x - 30, -30, 60, 39, { outline: GREY });
}

function gettingReady({ tank, unit }: Terms, level: number): Panel[] {
  const lineUp: Panel = {
    caption: 'Line up within one ruler of your edge.',
    span: 1.75,
    draw(scene): void {
      for (const side of [Side.Star, Side.Heart]) {
        const way = side === Side.Star ? -1 : 1;
        for (const y of [-32, -16, 0]) scene.unit(side, way * 86, y, 9);
        if (level > 1) for (const y of [-24, -8]) scene.unit(side, way * 64, y, 9);
        scene.emblem(side, way * 68, -50, 8);
        scene.ruler(way * 76 - 23, 46, 3);
        scene.page.trace(`M${way * 99} -56V12`, 1.5, INK);
      }
      scene.tree(-31, 13);
      scene.house(-3, 14);
      scene.hill(30, 18);
    },
  };
  const rollOff: Panel = {
    caption: 'Just one rolls a 1? They start.',
    span: 1,
    draw(scene): void {
      for (const [side, face, y] of [
        [Side.Star, 1, -42],
        [Side.Heart, 4, -8],
      ]) {
        scene.emblem(side, -36, y, 11);
        scene.dice([face], -15, y - 13, 26);
      }
      scene.verdict(true, 32, -42);
    },
  };
  const pickOne: Panel = {
    caption: `Pick one ${tank}.`,
    span: 1.25,
    draw(scene): void {
      for (const x of [-44, 44]) scene.ghost(x);
      scene.unit(Side.Star, 0);
      scene.hand(0, -29);
    },
  };
  const pickFive: Panel = {
    caption: `Pick a ${unit}, but not the one you used last.`,
    span: 1.25,
    draw(scene): void {
      five(scene, -35, (...place) => scene.unit(Side.Star, ...place));
      scene.hand(-35, -34);
      five(scene, 35, (...place) => scene.ghost(...place));
      scene.verdict(false, 35, -45);
    },
  };
  return [lineUp, rollOff, level === 1 ? pickOne : pickFive];
}

function moving(terms: Terms, level: number): Panel[] {
  const measured = (caption: string, to: number, isAllowed: boolean): Panel => ({
    caption,
    span: 1,
    isAllowed,
    draw(scene): void {
      scene.ghost(NEAR);
      scene.unit(Side.Star, to);
      scene.ruler(NEAR, 50, 3);
      scene.move(NEAR, to, -34);
    },
  });
  const through = (caption: string, obstacle: Obstacle, isAllowed: boolean): Panel => ({
    caption,
    span: 1,
    isAllowed,
    draw(scene): void {
      scene.ghost(NEAR);
      obstacle(scene);
      scene.unit(Side.Star, FAR);
      scene.move(NEAR + 16, FAR - 15, -8);
    },
  });
  return [
    measured('Move up to one ruler.', NEAR + 50, true),
    measured('No further.', FAR, false),
    through('Not through a house.', house, false),
    level === 1
      ? through('Trees do not stop you.', (scene) => scene.tree(0), true)
      : through(`Not through a ${terms.wreck}.`, wreck, false),
  ];
}

function aiming(terms: Terms, level: number): Panel[] {
  const past = (caption: string, obstacle: Obstacle | undefined, isAllowed: boolean): Panel => ({
    caption,
    span: 1,
    isAllowed,
    draw(scene): void {
      const end = isAllowed ? FAR - 18 : -17;
      scene.unit(Side.Star, NEAR - 4, 0, 12);
      scene.unit(Side.Heart, FAR + 2, 0, 12);
      obstacle?.(scene);
      scene.shot(`M${NEAR + 11} ${SHOT_Y + 3}H${end}`, end, SHOT_Y + 3);
    },
  });
  const pastUnit = level === 1 ? `Past a ${terms.tank} is fine.` : `Not through a ${terms.tank}.`;
  return [
    past(`${capital(terms.shoot)} at any distance.`, undefined, true),
    past('Not through a house.', house, false),
    past('Not through a hill.', hill, false),
    past(pastUnit, bystander, level === 1),
    ...(level > 1 ? [past(`Not through a ${terms.wreck}.`, wreck, false)] : []),
  ];
}

const OUTCOME_PICTURES: Record<Outcome, (scene: Scene, x: number) => void> = {
  [Outcome.Miss](scene, x): void {
    scene.unit(Side.Heart, x);
    scene.shot(`M${x - 32} -22Q${x} -76 ${x + 28} -3`, x + 28, -3);
  },
  [Outcome.Bounce](scene, x): void {
    scene.unit(Side.Heart, x + 12);
    const struck = x + 2;
    scene.shot(`M${x - 30} -6L${struck} -14L${x - 16} -50`, x - 16, -50);
    scene.page.trace(`M${struck + 1} -22l2 -7M${struck - 7} -17l-7 -2`, 1.4, GREY);
  },
  [Outcome.Kill](scene, x): void {
    scene.bang(x + 6, SHOT_Y);
    scene.unit(Side.Heart, x + 6);
    scene.shot(`M${x - 30} -8H${x - 4}`, x - 4, -8);
  },
};

/** What each face of the next die leads to, after the faces so far. Nothing, where another die is rolled. */
function facesByOutcome(level: number, before: number[]): [Outcome | undefined, number[]][] {
  const groups = new Map<Outcome | undefined, number[]>();
  for (const face of D6) {
    const faces = [...before, face];
    let rolled = 0;
    const outcome = play(
      (dice) => shoot({ level, toHit: 0, punch: 0, armor: 0 }, dice),
      () => faces[rolled++] ?? face,
    );
    const ending = rolled > faces.length ? undefined : outcome;
    groups.set(ending, [...(groups.get(ending) ?? []), face]);
  }
  return [...groups];
}

function fall(faces: number[], caption: string, result: (scene: Scene, x: number) => void): Panel {
  return {
    caption,
    span: 1.65,
    draw(scene): void {
      scene.dice(faces, -93, -37, 27);
      scene.arrow(12, -23, 9);
      result(scene, 60);
    },
  };
}

/** A row for each die. */
function rolling(outcomes: string[], level: number, before: number[] = []): Panel[][] {
  const groups = facesByOutcome(level, before);
  const press: Panel = {
    caption: 'Press, or roll a die.',
    span: 0.7,
    draw(scene): void {
      scene.page.at(0, 6, () => scene.tower(0));
      scene.hand(0, -11);
    },
  };
  const again: Panel = {
    caption: 'After a hit.',
    span: 0.7,
    draw: (scene) => scene.flash(),
  };
  const hitAndRoll = (scene: Scene, x: number): void => {
    scene.bullseye(x - 10);
    scene.arrow(x + 24, -2, 10, 90);
  };
  const falls = groups.map(([outcome, faces]) =>
    outcome === undefined
      ? fall(faces, 'A hit. Roll again.', hitAndRoll)
      : fall(faces, outcomes[outcome], OUTCOME_PICTURES[outcome]),
  );
  const [, hits] = groups.find(([outcome]) => outcome === undefined) ?? [];
  return [[before.length ? again : press, ...falls], ...(hits ? rolling(outcomes, level, [...before, hits[0]]) : [])];
}

function afterwards({ outcomes, tank, wreck: wreckName }: Terms): Panel[] {
  return [
    {
      caption: `${outcomes[Outcome.Kill]}? Leave it there as a ${wreckName}.`,
      span: 1.5,
      draw(scene): void {
        OUTCOME_PICTURES[Outcome.Kill](scene, -52);
        scene.arrow(0, -14, 9);
        scene.wreck(48, 0, 18);
      },
    },
    {
      caption: 'Then the other player has a go.',
      span: 1.1,
      draw(scene): void {
        scene.emblem(Side.Star, -38, -22, 17);
        scene.arrow(0, -33, 11);
        scene.arrow(0, -11, 11, 180);
        scene.emblem(Side.Heart, 38, -22, 17);
      },
    },
    {
      caption: `Get every ${tank}, and you win!`,
      span: 1.4,
      draw(scene): void {
        for (const x of [8, 36, 64]) scene.wreck(x, 0, 12);
        scene.unit(Side.Star, -46, 4);
        scene.page.figure(CUP, -46, -42, 18, INK);
        scene.emblem(Side.Star, -46, -49, 7);
      },
    },
  ];
}

/** Row by row. */
export function rulePictures(terms: Terms, level: number): Panel[][] {
  return [
    gettingReady(terms, level),
    moving(terms, level),
    aiming(terms, level),
    ...rolling(terms.outcomes, level),
    afterwards(terms),
  ];
}
