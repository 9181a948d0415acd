// The referee of a battle: the eight steps, who may still act in each, and every team's pins.
import type { Rule } from '../../dice.ts';
import { type Event, inSetup, kindOf, outcomeOf, type State, setupOf, whoOf } from '../../events.ts';
import { zeros } from '../../lists.ts';
import type { Move, Referee } from '../../referee.ts';
import { Key } from '../../registry.ts';
import { NONE_OF } from '../../sets.ts';
import { enemyOf, Muster, NOBODY, Terms } from '../common/units.ts';
import { CompanyEvent, ENDED_STAGE, NEW_PINS, Setup } from './moves.ts';
import { DESTROYED, fire, firesOnTheMove, Mark, morale, pinLimit, rally, WEAPONS } from './rules.ts';
import {
  Company,
  Cover,
  enter,
  fireDice,
  holderOf,
  isPinStage,
  isTimeUp,
  lastTurnOf,
  ofTeam,
  putSet,
  readySet,
  restOfSquare,
  Stage,
  setAt,
  Team,
  teamAt,
  upgraded,
  widen,
} from './state.ts';
import { EVERY_TEAM, justTeam, sideOfTeam, teamsIn } from './teams.ts';

/** An event is read in place from here, since a copy of the largest takes 200 variables. */
const BODY = 1;

/** The attacker of an objective goes first, and otherwise Star. */
function deploy(start: Event, hasTerms: boolean): State {
  const muster = BODY + (hasTerms ? Terms.Size : 0);
  const state = widen(zeros(Company.Armies).concat(start.slice(muster)));
  state[Company.Firer] = NOBODY;
  if (hasTerms) {
    state[Company.Brisk] = 1;
    state.splice(Company.Terms, Terms.Size, ...start.slice(BODY, muster));
    if (lastTurnOf(state)) state[Company.Side] = enemyOf(holderOf(state));
  }
  for (let side = 0; side < 2; side++) {
    const living = start[muster + Muster.Living + side] | (start[muster + Muster.Living + side + 2] << 8);
    let infantry = NONE_OF;
    let antiTank = NONE_OF;
    let mobile = NONE_OF;
    teamsIn(living, side).forEach((team, number) => {
      const weapon = ofTeam(state, team, Team.Weapon);
      infantry |= +!WEAPONS[weapon].vehicle << number;
      antiTank |= +WEAPONS[weapon].pierces << number;
      mobile |= +firesOnTheMove(weapon, ofTeam(state, team, Team.Dice)) << number;
      if (hasTerms) state[teamAt(team) + Team.LastTarget] = NOBODY;
    });
    putSet(state, Company.Living + side, living);
    putSet(state, Company.Infantry + side, infantry);
    putSet(state, Company.AntiTank + side, antiTank);
    putSet(state, Company.Mobile + side, mobile);
  }
  return state;
}

function setPins(state: State, team: number, pins: number): void {
  const side = sideOfTeam(team);
  enter(state, Company.Pinned + side, team, pins > 0 && pins < DESTROYED);
  if (pins >= DESTROYED) {
    enter(state, Company.Living + side, team, false);
    if (team === state[Company.Firer]) state[Company.Firer] = NOBODY;
  } else {
    const limit = pinLimit(ofTeam(state, team, Team.Grade), state[Company.EvenPins]);
    state[teamAt(team) + Team.Pins] = Math.max(0, Math.min(pins, limit));
  }
}

/** After the last step the sides swap. The defenders all return fire; otherwise only teams that obey may act. */
function endStage(state: State, ended: Stage): void {
  const stage = (ended + 1) % Stage.Count;
  if (stage === Stage.Rally) {
    if (lastTurnOf(state) && state[Company.Side] === holderOf(state)) state[Company.Turns]++;
    state[Company.Side] = enemyOf(state[Company.Side]);
  }
  if (isPinStage(stage)) putSet(state, Company.Obeying, EVERY_TEAM);
  if (ended === Stage.ReturnFire) {
    putSet(state, Company.Tested, NONE_OF);
    putSet(state, Company.Shaken, NONE_OF);
  }
  state[Company.Stage] = stage;
  state[Company.Firer] = NOBODY;
  putSet(state, Company.Ready, stage === Stage.ReturnFire ? EVERY_TEAM : setAt(state, Company.Obeying));
}

/** Every hit is a pin. A team that fires in its own turn does nothing more in it. */
function applyFire(state: State, team: number, roll: Event): void {
  const target = inSetup(roll, Setup.Target);
  const mark = inSetup(roll, Setup.Mark);
  const cover = teamAt(target) + Team.InCover;
  const firedAt = team === state[Company.Firer] ? setAt(state, Company.FiredAt) : NONE_OF;
  if (state[Company.Stage] !== Stage.ReturnFire) enter(state, Company.Obeying, team, false);
  if (state[Company.Stage] === Stage.MovingFire && ofTeam(state, team, Team.InCover) === Cover.DugIn)
    state[teamAt(team) + Team.InCover] = Cover.None;
  putSet(state, Company.FiredAt, firedAt | justTeam(target));
  state[Company.Firer] = mark === Mark.Halftrack ? NOBODY : team;
  state[teamAt(team) + Team.LastTarget] = target;
  state[cover] = mark === Mark.Cover ? state[cover] || Cover.Some : Cover.None;
  setPins(state, target, ofTeam(state, target, Team.Pins) + outcomeOf(roll));
}

function applyRoll(state: State, kind: CompanyEvent, team: number, roll: Event): void {
  const passes = outcomeOf(roll);
  if (kind === CompanyEvent.Morale && state[Company.Stage] === Stage.ReturnFire) {
    // A defender that fails still fires its pinned dice, if it has any.
    enter(state, Company.Tested, team, true);
    enter(state, Company.Shaken, team, !passes);
    if (fireDice(state, team)) return;
  } else if (kind === CompanyEvent.Fire) applyFire(state, team, roll);
  else if (kind === CompanyEvent.Rally) setPins(state, team, inSetup(roll, Setup.Count) - passes);
  else if (!passes) enter(state, Company.Obeying, team, false);
  enter(state, Company.Ready, team, false);
}

function hasNothingToDo(state: State): boolean {
  const mayPass = isPinStage(state[Company.Stage]) || state[Company.Brisk];
  return !!mayPass && !readySet(state) && !restOfSquare(state) && !isTimeUp(state);
}

export function stepCompany(before: State, event: Event): State {
  const kind = kindOf(event);
  const who = whoOf(event);
  const starts = kind === CompanyEvent.Start || kind === CompanyEvent.Deploy;
  if (who === NOBODY && !starts) return [kind].concat(setupOf(event), before.slice(Company.Side));
  const state = starts ? deploy(event, kind === CompanyEvent.Deploy) : upgraded(before).slice();
  state[Company.Loose] = 0;
  if (kind === CompanyEvent.Next) endStage(state, event[ENDED_STAGE]);
  else if (kind === CompanyEvent.Amend) setPins(state, who, event[NEW_PINS]);
  else if (kind === CompanyEvent.Hold) state[Company.Holding] = who + 1;
  else if (!starts) applyRoll(state, kind, who, event);
  while (hasNothingToDo(state)) endStage(state, state[Company.Stage]);
  return state;
}

function ruleOf(roll: Move): Rule {
  const count = inSetup(roll, Setup.Count);
  const grade = inSetup(roll, Setup.Grade);
  if (kindOf(roll) === CompanyEvent.Fire) return fire(count, grade, inSetup(roll, Setup.Mark));
  return kindOf(roll) === CompanyEvent.Morale ? morale(count, grade) : rally(grade);
}

export const COMPANY_REFEREE: Referee = { key: Key.Company, step: stepCompany, ruleOf };
