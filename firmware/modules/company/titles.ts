// The titles that go by between one thing to do and the next.
import {
  actingSide,
  Company,
  holderOf,
  isPinStage,
  lastTurnOf,
  STAGES,
  Stage,
} from '../../../core/games/company/state.ts';
import { EMBLEMS } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Scene, Screen } from '../../shell/shell.ts';
import { WHISTLE } from './art.baked.ts';
import { tellStage, tellTurn } from './guide.ts';

const TITLE_FRAMES = 35;

export const stageName = (stage: Stage): string => STAGES[stage].label;

export const stageTitle = (side: number, stage: Stage): string => `${EMBLEMS[side]} ${stage + 1}/${Stage.Count}`;

/** Of the sixteen in a turn of both sides. */
export const stepOf = (state: number[]): number => state[Company.Side] * Stage.Count + state[Company.Stage];

/** Names the step that has come since `from`. On the way it names a new turn, and the two steps that have no rules. */
export function titlesSince(screen: Screen, state: number[], from: number): Scene[] {
  const now = stepOf(state);
  const scenes: Scene[] = [];
  function add(title: string, line: string, says: string): void {
    const draw = (): void => {
      screen.centre(title, 0);
      screen.centre(line, 9);
    };
    scenes.push({ guide: says, frames: TITLE_FRAMES, tune: WHISTLE, draw });
  }
  for (let step = from; step !== now; ) {
    step = (step + 1) % (2 * Stage.Count);
    const stage = step % Stage.Count;
    const side = step === now ? actingSide(state) : step >> 3;
    if (!stage && lastTurnOf(state) && side !== holderOf(state))
      add('TURN', `${state[Company.Turns] + 1} OF ${lastTurnOf(state)}`, offBoard(tellTurn(state)));
    if (step === now ? isPinStage(stage) || STAGES[stage].fires : stage === Stage.Bombard || stage === Stage.Assault)
      add(stageTitle(side, stage), stageName(stage).split(' ')[0], offBoard(tellStage(side, stage)));
  }
  return scenes;
}
