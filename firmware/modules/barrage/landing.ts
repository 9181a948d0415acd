// The second phase, for one mission: the map is shown, then the aim, where it came down, the blast on each model, and whether to adjust.

import { aimBonus, blastBonus, COVERS, HIT_TOTAL, ROUNDS, Round, TARGETS } from '../../../core/games/barrage/rules.ts';
import {
  adjusted,
  aimMove,
  Barrage,
  BarrageEvent,
  blastMove,
  firstMission,
  letterOf,
  Mission,
  missionMove,
} from '../../../core/games/barrage/turns.ts';
import { listOf } from '../../../core/lists.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Match, Scene, Shell } from '../../shell/shell.ts';
import { drawRight, drawRows, type Form, showForm } from '../common/form.ts';
import { oldScene, pictureScene, waitAt } from '../common/scenes.ts';
import { BLASTS, BULLSEYE, CLOCK_BYTES, CLOCKS, INCOMING, SMOKE } from './art.baked.ts';
import { dieScenes, signed } from './die.ts';
import {
  BLAST_CIRCLE,
  SMOKE_SCREEN,
  tellAim,
  tellAimDie,
  tellBlast,
  tellBlastDie,
  tellBlasting,
  tellEnding,
  tellReveal,
  tellSpot,
} from './guide.ts';

/** Clear of the mark on an old result. */
const OLD_CLOCK_LEFT = 6;

enum Field {
  Deed,
  Cover,
}

/** In the dial's list these follow the kinds of target, of which smoke has none. */
enum Ending {
  Done,
  Seen,
  Spotted,
  Count,
}

export function missionLabel(mission: number[]): string {
  return EMBLEMS[mission[Mission.Side]] + letterOf(mission);
}

export function blastScene(shell: Shell, outcome: number): Scene {
  return pictureScene(shell, BLASTS[outcome], BLASTS[outcome].label, offBoard(tellBlast(outcome)));
}

/** `done` is called when the first mission in the queue is over or has been adjusted. */
export function showLanding(shell: Shell, match: Match, done: () => void): void {
  const { screen } = shell;
  const mission = firstMission(match.state);
  const adjustment = mission[Mission.Adjustment];
  const bonus = aimBonus(adjustment, mission[Mission.Spotter]);
  const label = missionLabel(mission);

  /** Once it has landed, and its round is known. */
  function showDeeds(result?: Scene): void {
    const { state } = match;
    const landed = firstMission(state);
    const round = landed[Mission.Round];
    const targets = round === Round.Smoke ? 0 : TARGETS.length;
    const last = state[Barrage.LastRoll];
    const values = listOf({
      [Field.Deed]: last && state[Barrage.LastChoice],
      [Field.Cover]: last && state[Barrage.LastDefence],
    });
    const ending = (): Ending => values[Field.Deed] - targets;
    const blasting = (): boolean => ending() < 0;
    const spotter = (): number => +(ending() === Ending.Spotted);
    const nextBonus = (): number => ending() && aimBonus(adjustment + 1, spotter());
    const form: Form = {
      guide: () =>
        blasting()
          ? tellBlasting(values[Field.Deed], values[Field.Cover])
          : tellEnding(landed, !!spotter(), nextBonus()),
      values,
      field: Field.Deed,
      size: (field) => (field === Field.Deed ? targets + Ending.Count : blasting() ? COVERS.length : 0),
      rolls: blasting,
      draw(): void {
        if (blasting()) drawRows(screen, form, TARGETS[values[Field.Deed]].label, COVERS[values[Field.Cover]].label);
        else if (ending()) drawRows(screen, form, 'AGAIN', (spotter() ? 'SPOT ' : 'SEEN ') + signed(nextBonus()));
        else drawRows(screen, form, `${Icon.Yes} DONE`, label);
      },
      press(): void {
        if (blasting()) {
          match.roll(blastMove(values[Field.Deed], values[Field.Cover], round), ({ faces, outcome }) => {
            const harm = blastScene(shell, outcome);
            const added = blastBonus(round, values[Field.Cover]);
            const die = dieScenes(shell, 'BLAST', signed(added), faces[0], offBoard(tellBlastDie(added)));
            shell.play(die.concat(harm), () => showForm(shell, form, false, harm));
          });
          return;
        }
        const move = ending()
          ? missionMove(BarrageEvent.Adjust, adjusted(landed, spotter()))
          : missionMove(BarrageEvent.Cease, landed);
        shell.later(() => match.record(move));
        shell.later(done);
      },
    };
    showForm(shell, form, !last, result);
  }

  function spotScene(clockLeft: number): Scene {
    const hour = match.state[Barrage.Total];
    const inches = match.state[Barrage.Inches];
    if (!inches)
      return pictureScene(
        shell,
        { picture: BULLSEYE, tune: INCOMING },
        `${label} HIT`,
        offBoard(tellSpot(mission, hour, 0)),
      );
    return {
      guide: tellSpot(mission, hour, inches),
      frames: 0,
      tune: INCOMING,
      draw(): void {
        screen.canvas.drawImage(CLOCKS.slice((hour - 1) * CLOCK_BYTES, hour * CLOCK_BYTES), clockLeft, 0);
        drawRight(screen, Icon.Right + hour, 1);
        drawRight(screen, `${inches}"`, 9);
      },
    };
  }

  function burst(): void {
    if (firstMission(match.state)[Mission.Round] === Round.Smoke)
      showDeeds(pictureScene(shell, { picture: SMOKE }, '5" SCREEN OR 3" CIRCLE', offBoard(SMOKE_SCREEN)));
    else shell.say('BLAST', '3" WIDE', showDeeds, '', offBoard(BLAST_CIRCLE));
  }

  function rollAim(round: Round): void {
    match.roll(aimMove(mission, round), ({ faces: [face, drift] }) => {
      const spot = spotScene(0);
      const aimed = dieScenes(shell, `AIM ${HIT_TOTAL}+`, signed(bonus), face, offBoard(tellAimDie(bonus)));
      const drifted = drift
        ? dieScenes(shell, 'DRIFT', `${Icon.Times}2"`, drift, offBoard('It drifts 2 inches for each pip'))
        : [];
      shell.play(aimed.concat(drifted, spot), () => waitAt(shell, spot, burst));
    });
  }

  const last = match.state[Barrage.LastRoll];
  const round = mission[Mission.Round];
  if (last) showDeeds(oldScene(shell, blastScene(shell, last - 1)));
  else if (match.state[Barrage.Total]) waitAt(shell, oldScene(shell, spotScene(OLD_CLOCK_LEFT)), burst);
  else if (adjustment) {
    const again = {
      guide: tellAim(mission, bonus),
      frames: 0,
      draw(): void {
        screen.centre(`${label} ADJ${adjustment}`, 0);
        screen.centre(ROUNDS[round].label, 9);
      },
    };
    waitAt(shell, again, () => rollAim(round), true, offBoard('Roll the aim'));
  } else
    shell.choose({
      guide: (shown) => tellReveal(mission, shown),
      title: `${label}: SHOW YOUR MAP`,
      max: Round.Smoke,
      value: round,
      label: (shown) => ROUNDS[shown].label,
      patient: true,
      guarded: true,
      rolls: () => true,
      done: rollAim,
    });
}
