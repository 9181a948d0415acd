// Which pictures take turns while a battle waits for a gesture.

import type { State } from '../../../core/events.ts';
import { Battle, Phase } from '../../../core/games/tanks/battle-state.ts';

export enum Sight {
  Whose,
  /** Only where it is the moment to move: the unit is known, and the tower has no order to give first. */
  Move,
  /** At level 2, the units to choose from. */
  Army,
  /** The shot or, at level 3, the unit on the dial. */
  Aim,
}

/** Whether the unit whose go it is has fired. */
export function isInGo(state: State): boolean {
  const aiming = state[Battle.Level] > 1 && state[Battle.Phase] === Phase.Fire;
  return aiming && state[Battle.ShotsLeft] < state[Battle.Tanks + state[Battle.Unit]];
}

/** There is a move to make until the first shot. `choices` is how many stops the dial has. */
export function sightsOfGo(state: State, choices: number): Sight[] {
  if (state[Battle.Level] === 3 || isInGo(state)) return [Sight.Aim];
  if (state[Battle.Phase] !== Phase.Fire) return [Sight.Army];
  return choices > 1 ? [Sight.Move, Sight.Army, Sight.Aim] : [Sight.Move, Sight.Aim];
}
