// The referee of a battle: whose turn it is, which units have yet to act, and the dice that each has left.
import type { Rule } from '../../dice.ts';
import { bodyOf, type Event, inSetup, kindOf, outcomeOf, RollField, type State, setupOf, whoOf } from '../../events.ts';
import { eachOf, listOf, zeros } from '../../lists.ts';
import { type LegalMoves, type Move, type Referee, rollMove } from '../../referee.ts';
import { Key } from '../../registry.ts';
import { NONE_OF, takeFrom } from '../../sets.ts';
import {
  justUnit,
  MAX_SIDES,
  Muster,
  NOBODY,
  originOf,
  sideOf,
  Terms,
  UNITS_PER_SIDE,
  unitsIn,
  unitsOf,
} from '../common/units.ts';
import { attack, rollOff, Troop, type Way, waysOf } from './rules.ts';

export enum TournaEvent {
  /** How version 1 began a battle. A `Muster` follows, whose option is the number of players. */
  Start = 1,
  /** Its setup is the number of players. */
  RollOff,
  Attack,
  /** By a unit. */
  Move,
  /** By a side. */
  EndTurn,
  /** The `Terms` follow, and then the `Muster`. */
  Deploy,
  /** By a unit that has just been hit, where the attacker does not take its troopers first. */
  Casualties,
}

/** In `Move`, the unit's troop type. Any origin follows, as it does in `Casualties` and in an attack's setup. */
export const MOVED_TROOP = 2;

/** After the kind and the unit. */
export enum Casualties {
  Damage = 2,
  /** Its generals' dice, before the attack and after it. */
  Generals,
  GeneralsLeft,
  Origin,
}

/** An attack's setup. Outside a battle its roller is `NOBODY`, and it ends after the troop type. */
export enum Attack {
  Dice,
  Troop,
  Way,
  Target,
  TargetDice,
  Origin,
}

export enum Tourna {
  /** The setup of the last attack outside the battle. It has no dice while the battle is being played. */
  Loose,
  /** `NOBODY` until the roll-off is won. */
  Side = 2,
  /** The set of units that have yet to act. */
  Ready,
  /** The battle's `Muster`, kept up to date. After eight units for each player come its `Terms`, and each unit's last target. */
  Armies,
  Players = Armies,
  Living,
  Units = Living + 4,
}

export enum Unit {
  Troop,
  Dice,
  /** Its generals' dice, or what each of its machines is worth. Version 1 had no terms, and its last target here. */
  Figures,
  Size,
}

export function newUnit(troop: Troop, dice: number, figures: number): number[] {
  return listOf({ [Unit.Troop]: troop, [Unit.Dice]: dice, [Unit.Figures]: figures });
}

/** Where a unit's bytes start in the state. */
function unitAt(unit: number): number {
  return Tourna.Units + unit * Unit.Size;
}

export function ofUnit(state: State, unit: number, field: Unit): number {
  return state[unitAt(unit) + field];
}

function termsAt(state: State): number {
  return unitAt(state[Tourna.Players] * UNITS_PER_SIDE);
}

const hasTerms = (state: State): boolean => state.length > termsAt(state);

const origin = (state: State): number[] => originOf(state, termsAt(state), state[Tourna.Players]);

export function lastTargetAt(state: State, unit: number): number {
  return hasTerms(state) ? termsAt(state) + Terms.Size + unit : unitAt(unit) + Unit.Figures;
}

/** As `Unit.Figures`, or 0 where the battle does not know. */
export function figuresOf(state: State, unit: number): number {
  return hasTerms(state) ? ofUnit(state, unit, Unit.Figures) : 0;
}

/** The dice that a unit's generals have left. An odd number means that one is wounded. */
export function generalsOf(state: State, unit: number): number {
  return ofUnit(state, unit, Unit.Troop) === Troop.Machine ? 0 : figuresOf(state, unit);
}

/** An army's worth. Armies are fair when theirs are equal. */
export function diceTotal(muster: number[], side: number): number {
  const army = unitsIn(muster[Muster.Living + side], side);
  return army.reduce((total, unit) => total + muster[Muster.Units + unit * Unit.Size + Unit.Dice], 0);
}

/** The next side round the table that has figures left, which may be the same one. */
function sideAfter(state: State, side: number): number {
  for (let ahead = 1; ahead < MAX_SIDES; ahead++) {
    const next = (side + ahead) % MAX_SIDES;
    if (state[Tourna.Living + next]) return next;
  }
  return side;
}

/** Whether only the side to play has figures left. */
export function isWon(state: State): boolean {
  return sideAfter(state, state[Tourna.Side]) === state[Tourna.Side];
}

export function looseSetup(dice: number, troop: Troop): number[] {
  return listOf({ [Attack.Dice]: dice, [Attack.Troop]: troop });
}

export function rollOffMove(state: State): Move {
  return rollMove(TournaEvent.RollOff, 0, [state[Tourna.Players]]);
}

export function attackMove(state: State, unit: number, way: Way, target: number): Move {
  const setup = listOf({
    [Attack.Dice]: ofUnit(state, unit, Unit.Dice),
    [Attack.Troop]: ofUnit(state, unit, Unit.Troop),
    [Attack.Way]: way,
    [Attack.Target]: target,
    [Attack.TargetDice]: ofUnit(state, target, Unit.Dice),
  });
  return rollMove(TournaEvent.Attack, unit, setup.concat(origin(state)));
}

export function marchMove(state: State, unit: number): Move {
  return listOf({
    [RollField.Kind]: TournaEvent.Move,
    [RollField.Who]: unit,
    [MOVED_TROOP]: ofUnit(state, unit, Unit.Troop),
  }).concat(origin(state));
}

export function casualtiesMove(
  state: State,
  unit: number,
  damage: number,
  generals: number,
  generalsLeft: number,
): Move {
  return listOf({
    [RollField.Kind]: TournaEvent.Casualties,
    [RollField.Who]: unit,
    [Casualties.Damage]: damage,
    [Casualties.Generals]: generals,
    [Casualties.GeneralsLeft]: generalsLeft,
  }).concat(origin(state));
}

export function endTurnMove(state: State): Move {
  return listOf({ [RollField.Kind]: TournaEvent.EndTurn, [RollField.Who]: state[Tourna.Side] });
}

/** Each damage takes one die off the target, from its troopers first. Spare damage is lost. */
function applyAttack(state: State, roll: Event): void {
  const target = inSetup(roll, Attack.Target);
  const left = Math.max(0, inSetup(roll, Attack.TargetDice) - outcomeOf(roll));
  state[lastTargetAt(state, whoOf(roll))] = target;
  if (generalsOf(state, target) > left) state[unitAt(target) + Unit.Figures] = left;
  state[unitAt(target) + Unit.Dice] = left;
  if (!left) takeFrom(state, Tourna.Living + sideOf(target), justUnit(target));
}

function deploy(terms: number[], muster: number[]): State {
  const state = listOf({ [Tourna.Side]: NOBODY, [Tourna.Ready]: NONE_OF }).concat(muster);
  const lastTargets = zeros(state[Tourna.Players] * UNITS_PER_SIDE);
  return terms.length ? state.concat(zeros(termsAt(state) - state.length), terms, lastTargets) : state;
}

export function stepTourna(before: State, event: Event): State {
  const kind = kindOf(event);
  if (kind === TournaEvent.Start || kind === TournaEvent.Deploy) {
    const muster = bodyOf(event);
    const terms = muster.splice(0, kind === TournaEvent.Deploy ? Terms.Size : 0);
    return deploy(terms, muster);
  }
  if (whoOf(event) === NOBODY) return setupOf(event).concat(before.slice(Tourna.Side));
  const state = before.slice();
  state[Tourna.Loose + Attack.Dice] = 0;
  if (kind === TournaEvent.Casualties) state[unitAt(whoOf(event)) + Unit.Figures] = event[Casualties.GeneralsLeft];
  else if (kind === TournaEvent.EndTurn) state[Tourna.Ready] = NONE_OF;
  else takeFrom(state, Tourna.Ready, justUnit(whoOf(event)));
  if (kind === TournaEvent.Attack) applyAttack(state, event);
  if (!state[Tourna.Ready]) {
    const side = kind === TournaEvent.RollOff ? outcomeOf(event) : sideAfter(state, state[Tourna.Side]);
    state[Tourna.Side] = side;
    state[Tourna.Ready] = side === NOBODY ? NONE_OF : state[Tourna.Living + side];
  }
  return state;
}

function ruleOf(roll: Move): Rule {
  if (kindOf(roll) === TournaEvent.RollOff) return (dice) => rollOff(inSetup(roll, 0), dice);
  return attack(inSetup(roll, Attack.Dice), inSetup(roll, Attack.Troop));
}

export const TOURNA_REFEREE: Referee = { key: Key.Tourna, step: stepTourna, ruleOf };

/** Each unit of the side to play moves or fights, once a turn. The choice of casualties changes no dice, and is left out. */
export const tournaMoves: LegalMoves = (state) => {
  const side = state[Tourna.Side];
  if (side === NOBODY) return [rollOffMove(state)];
  if (!state[Tourna.Players] || isWon(state)) return [];
  const movesOfUnit = (unit: number): Move[] =>
    eachOf(waysOf(ofUnit(state, unit, Unit.Troop)), (way) =>
      unitsOf(state, Tourna.Living, side).map((target) => attackMove(state, unit, way, target)),
    ).concat([marchMove(state, unit)]);
  return eachOf(unitsIn(state[Tourna.Ready], side), movesOfUnit).concat([endTurnMove(state)]);
};
