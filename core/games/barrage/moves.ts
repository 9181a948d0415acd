// Barrage's legal moves. Only the computer lists them.
import type { State } from '../../events.ts';
import { eachOf, upTo } from '../../lists.ts';
import type { LegalMoves, Move } from '../../referee.ts';
import { COVERS, ROUNDS, Round, TARGETS, WEIGHTS } from './rules.ts';
import {
  adjusted,
  aimMove,
  Barrage,
  BarrageEvent,
  blastMove,
  firstMission,
  MAX_MISSIONS,
  Mission,
  missionCount,
  missionMove,
  nextPhaseMove,
  Phase,
  plotMove,
  START_MOVE,
  shotMove,
} from './turns.ts';
import { SHELTERED, SHOOTERS, Trait, Unit, withWeight } from './units.ts';

function everyPair(firsts: number[], seconds: number[], join: (first: number, second: number) => Move): Move[] {
  return eachOf(firsts, (first) => seconds.map((second) => join(first, second)));
}

const OWN_VEHICLES: Unit[] = upTo(Trait.Count).reduce<Unit[]>(
  (vehicles, trait) => eachOf(vehicles, (vehicle) => WEIGHTS.map((_, weight) => withWeight(vehicle, trait, weight))),
  [Unit.Own],
);
const SHOTS: Move[] = everyPair(SHOOTERS.concat(OWN_VEHICLES), SHOOTERS.concat(SHELTERED, OWN_VEHICLES), shotMove);

function landingMoves(state: State): Move[] {
  const mission = firstMission(state);
  const round = mission[Mission.Round];
  if (!state[Barrage.Total])
    return (mission[Mission.Adjustment] ? [round] : upTo(ROUNDS.length)).map((shown) => aimMove(mission, shown));
  const blasts = everyPair(upTo(TARGETS.length), upTo(COVERS.length), (target, cover) =>
    blastMove(target, cover, round),
  );
  const adjustments = upTo(2).map((spotter) => missionMove(BarrageEvent.Adjust, adjusted(mission, spotter)));
  return (round === Round.Smoke ? [] : blasts).concat(adjustments, [missionMove(BarrageEvent.Cease, mission)]);
}

/** The game has no end. */
export const barrageMoves: LegalMoves = (state) => {
  if (!state.length) return [START_MOVE];
  if (state[Barrage.Phase] === Phase.Landing) return landingMoves(state);
  const plots = upTo(missionCount(state) < MAX_MISSIONS ? 2 : 0).map((side) => plotMove(state, side));
  return (state[Barrage.Phase] === Phase.Moving ? SHOTS : plots).concat([nextPhaseMove(state)]);
};
