// One direct shot: the die to hit, and then the die against the target's armor or its cover.
import { COVERS, DIRECT_TO_HIT, directShot } from '../../../core/games/barrage/rules.ts';
import { shotMove } from '../../../core/games/barrage/turns.ts';
import { coverOf, isSoft, Trait, type Unit, weightOf } from '../../../core/games/barrage/units.ts';
import { killNeed } from '../../../core/games/tanks/shot.ts';
import { Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, Scene, Shell } from '../../shell/shell.ts';
import { pictureScene } from '../common/scenes.ts';
import { SHOTS } from './art.baked.ts';
import { dieScenes, signed } from './die.ts';
import { tellHarmDie, tellShot } from './guide.ts';
import { blastScene } from './landing.ts';

export function shotScene(shell: Shell, target: Unit, outcome: number): Scene {
  return isSoft(target)
    ? blastScene(shell, outcome)
    : pictureScene(shell, SHOTS[outcome], SHOTS[outcome].label, offBoard(tellShot(outcome)));
}

function harmScenes(shell: Shell, shooter: Unit, target: Unit, face: number): Scene[] {
  if (isSoft(target)) {
    const { penalty } = COVERS[coverOf(target)];
    return dieScenes(shell, 'HARM', signed(-penalty), face, offBoard(tellHarmDie(penalty)));
  }
  const shot = directShot(weightOf(shooter, Trait.Gun), weightOf(target, Trait.Armor));
  const need = killNeed(shot);
  const purpose = offBoard(`To get through the armor, a ten-sided die needs ${need} or less`);
  return dieScenes(shell, `${shot.punch}-${shot.armor}`, Icon.AtMost + need, face, purpose);
}

export function fire(shell: Shell, match: Match, shooter: Unit, target: Unit, done: (result: Scene) => void): void {
  match.roll(shotMove(shooter, target), ({ faces: [hit, harm], outcome }) => {
    const second = harm ? harmScenes(shell, shooter, target, harm) : [];
    shell.board.soon(() => {
      const result = shotScene(shell, target, outcome);
      const purpose = offBoard(`To hit, a ten-sided die needs ${DIRECT_TO_HIT} or less`);
      const first = dieScenes(shell, 'TO HIT', Icon.AtMost + DIRECT_TO_HIT, hit, purpose);
      shell.play(first.concat(second, result), () => done(result));
    });
  });
}
