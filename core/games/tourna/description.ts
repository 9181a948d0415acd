import { MAX_POOL } from '../../dice.ts';
import { bodyOf, type Event, inSetup, kindOf, outcomeOf, type State, setupOf, whoOf } from '../../events.ts';
import type { Game, Names, Standing } from '../../game.ts';
import type { RollKind } from '../../roll-kind.ts';
import { lineUpOf } from '../common/line-up-rules.ts';
import { Muster, NOBODY, numberOf, sideOf, Terms, unitsIn } from '../common/units.ts';
import { answersOf, calledBy, counted, diceWord, SIDE_NAMES, underWay, unitName, wonBy } from '../common/words.ts';
import {
  Attack,
  Casualties,
  diceTotal,
  isWon,
  MOVED_TROOP,
  TOURNA_REFEREE,
  Tourna,
  TournaEvent,
  tournaMoves,
  Unit,
} from './battle.ts';
import { type Losses, lossesOf, tellLosses } from './figures.ts';
import { TOURNA_LINE_UPS } from './line-ups.ts';
import { attack, GENERAL_DICE, TROOPS, Troop, WAYS } from './rules.ts';

interface Army {
  side: string;
  dice: number;
  /** The name of its line-up. */
  lineUp?: string;
  units: { name?: string; troop: string; dice: number; generals?: number }[];
}

/** An attack outside a battle. */
interface SingleAttack {
  type: 'attack';
  roll: string;
  outcome: number;
  count: number;
  kind: string;
  hits: number;
}

interface Actor {
  unit: string;
  /** Where it came from a line-up. */
  unitName?: string;
}

interface UnitAttack extends SingleAttack, Actor {
  troop: string;
  way: string;
  target: string;
  targetName?: string;
  /** The target's dice afterwards. */
  left: number;
}

export type TournaEntry =
  | { type: 'start'; starts: true; armies: Army[] }
  /** A tie has no `first`. */
  | { type: 'roll-off'; first?: string }
  | ({ type: 'move'; troop: string; inches: number } & Actor)
  | ({ type: 'casualties' } & Actor & Losses)
  | { type: 'end-turn'; side: string }
  | SingleAttack
  | UnitAttack;

const KINDS: string[] = ['melee', 'shooter'];

const tournaRoll: RollKind = {
  name: 'tourna',
  about: 'one attack in Tourna, and its damage',
  example: '--count 10 --kind melee',
  options: [
    { name: 'count', about: 'the dice that the unit has', takes: { min: 1, max: MAX_POOL } },
    { name: 'kind', about: 'melee for foot and mounted, shooter for shooters and machines', takes: KINDS },
  ],
  prepare: ({ count, kind }) => attack(count, KINDS[kind] === 'shooter' ? Troop.Shooters : Troop.Foot),
  outcome: (damage) => damage,
};

/** `origin` is the start of the battle's `Terms`, or empty. */
function nameOf(unit: number, origin: number[], names: Names): string | undefined {
  return lineUpOf(TOURNA_LINE_UPS.builtIn, origin, sideOf(unit), names)?.units[numberOf(unit)]?.name;
}

function actorOf(unit: number, origin: number[], names: Names): Actor {
  const name = nameOf(unit, origin, names);
  return { unit: unitName(unit), ...(name && { unitName: name }) };
}

function describeStart(terms: number[], muster: number[], names: Names): TournaEntry {
  const armies = SIDE_NAMES.slice(0, muster[Muster.Option]).map((name, side) => {
    const units = unitsIn(muster[Muster.Living + side], side).map((unit) => {
      const bytes = muster.slice(Muster.Units + unit * Unit.Size);
      const called = nameOf(unit, terms, names);
      const generals = bytes[Unit.Troop] === Troop.Machine ? 0 : bytes[Unit.Figures] / GENERAL_DICE;
      return {
        ...(called && { name: called }),
        troop: TROOPS[bytes[Unit.Troop]].name,
        dice: bytes[Unit.Dice],
        ...(generals && { generals }),
      };
    });
    const lineUp = lineUpOf(TOURNA_LINE_UPS.builtIn, terms, side, names)?.name;
    return { side: name, dice: diceTotal(muster, side), ...(lineUp && { lineUp }), units };
  });
  return { type: 'start', starts: true, armies };
}

function describeAttack(roll: Event, names: Names): SingleAttack | UnitAttack {
  const count = inSetup(roll, Attack.Dice);
  const troop = TROOPS[inSetup(roll, Attack.Troop)];
  const who = whoOf(roll);
  const outcome = outcomeOf(roll);
  const kind = troop.shoots ? 'shooter' : 'melee';
  const [hits] = answersOf(TOURNA_REFEREE.ruleOf(roll), roll);
  const single: SingleAttack = { type: 'attack', roll: tournaRoll.name, outcome, count, kind, hits };
  if (who === NOBODY) return single;
  const origin = setupOf(roll).slice(Attack.Origin);
  const targetName = nameOf(inSetup(roll, Attack.Target), origin, names);
  return {
    ...single,
    ...actorOf(who, origin, names),
    troop: troop.name,
    way: WAYS[inSetup(roll, Attack.Way)].name,
    target: unitName(inSetup(roll, Attack.Target)),
    ...(targetName && { targetName }),
    left: Math.max(0, inSetup(roll, Attack.TargetDice) - outcome),
  };
}

function describe(event: Event, names: Names): TournaEntry {
  const kind = kindOf(event);
  if (kind === TournaEvent.Start) return describeStart([], bodyOf(event), names);
  if (kind === TournaEvent.Deploy) return describeStart(bodyOf(event), bodyOf(event).slice(Terms.Size), names);
  if (kind === TournaEvent.Casualties) {
    const losses = lossesOf(event[Casualties.Damage], event[Casualties.Generals], event[Casualties.GeneralsLeft]);
    return { type: 'casualties', ...actorOf(whoOf(event), event.slice(Casualties.Origin), names), ...losses };
  }
  if (kind === TournaEvent.Attack) return describeAttack(event, names);
  if (kind === TournaEvent.RollOff) return { type: 'roll-off', first: SIDE_NAMES[outcomeOf(event)] };
  if (kind === TournaEvent.EndTurn) return { type: 'end-turn', side: SIDE_NAMES[whoOf(event)] };
  const { name, inches } = TROOPS[event[MOVED_TROOP]];
  return { type: 'move', ...actorOf(whoOf(event), event.slice(MOVED_TROOP + 1), names), troop: name, inches };
}

function tellAttack(attack: SingleAttack | UnitAttack): string {
  const result = `${diceWord(attack.count)}: ${counted(attack.hits, 'hit')}, ${attack.outcome} damage`;
  if (!('unit' in attack)) return `A ${attack.kind} attack with ${result}.`;
  const { way, left } = attack;
  const [unit, target] = [calledBy(attack.unit, attack.unitName), calledBy(attack.target, attack.targetName)];
  const after = left ? `${target} has ${diceWord(left)} left.` : `${target} is wiped out.`;
  return `${unit} ${WAYS.find(({ name }) => name === way)?.verb} ${target} with ${result}. ${after}`;
}

function tell(entry: TournaEntry): string {
  switch (entry.type) {
    case 'start':
      return `A battle begins: ${entry.armies.map(({ side, lineUp, dice }) => `${calledBy(side, lineUp)} with ${diceWord(dice)}`).join(', ')}.`;
    case 'roll-off':
      return entry.first ? `${entry.first} wins the roll-off.` : 'The roll-off is a tie.';
    case 'move':
      return `${calledBy(entry.unit, entry.unitName)} moves up to ${entry.inches} inches.`;
    case 'casualties':
      return `The attacker chooses the casualties of ${calledBy(entry.unit, entry.unitName)}: ${tellLosses(entry)}.`;
    case 'end-turn':
      return `${entry.side} ends the turn.`;
    case 'attack':
      return tellAttack(entry);
  }
}

function standing(state: State): Standing {
  if (!state[Tourna.Players]) return underWay('Single attacks');
  const side = state[Tourna.Side];
  const dice = SIDE_NAMES.slice(0, state[Tourna.Players]).map((_, each) => diceTotal(state.slice(Tourna.Armies), each));
  if (side === NOBODY) return underWay('Not begun', dice);
  return isWon(state) ? wonBy(side, dice) : underWay(`${SIDE_NAMES[side]} to play`, dice);
}

export const TOURNA: Game<TournaEntry> = {
  name: 'tourna',
  ...TOURNA_REFEREE,
  moves: tournaMoves,
  rolls: [tournaRoll],
  describe,
  tell,
  title: () => 'Tourna',
  standing,
  turnOpener: 'roll-off',
  isAside: (entry) => entry.type === 'attack' && !('unit' in entry),
};
