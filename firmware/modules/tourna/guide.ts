// What Tourna's screens say in the browser and the terminal. None of this is on the boards.
import { inSetup, type State, whoOf } from '../../../core/events.ts';
import { NOBODY } from '../../../core/games/common/units.ts';
import { calledBy, counted, diceWord, SIDE_NAMES, unitName } from '../../../core/games/common/words.ts';
import { Attack, figuresOf, ofUnit, Tourna, Unit } from '../../../core/games/tourna/battle.ts';
import { type Losses, tellFigures, tellLosses } from '../../../core/games/tourna/figures.ts';
import { GENERAL_DICE, TROOPS, Troop, Way } from '../../../core/games/tourna/rules.ts';
import { listOf } from '../../../core/lists.ts';
import type { Move } from '../../../core/referee.ts';
import type { Guide } from '../../shell/shell.ts';
import type { FormGuide } from '../common/form.ts';
import { type ArmyWords, type Briefing, WAY_TO_BATTLE } from '../common/guide.ts';
import { nameIn } from '../common/names.ts';

const SAMPLE =
  'Each side has three units of toys: unit 1 is 10 on foot, unit 2 is 4 mounted (riders), and unit 3 is 6 shooters. Each figure is worth one die.';
const TARGET_FIELD = 1;
const PLACING = 'We suggest lining the armies up 12 inches apart.';

export function briefTourna(): Briefing {
  const inches = (troop: Troop): number => TROOPS[troop].inches;
  return {
    needs: 'A ruler, and 20 toy figures or counters for each side.',
    setUp: `${SAMPLE} ${PLACING}`,
    play: `On your turn each unit moves or attacks. Foot move ${inches(Troop.Foot)} inches, mounted ${inches(Troop.Mounted)} and shooters ${inches(Troop.Shooters)}. Foot must touch the enemy to fight, which is a melee, so at first they can only move. Mounted may charge: they move and fight in one go. Shooters fire at whatever they can see. Each damage takes a figure off. In other armies, a general takes 2 damage to remove and a machine 2 or 4, and the attacker chooses which figures fall.`,
    goal: 'Be the last player with figures.',
  };
}

function composition(troop: Troop, dice: number, figures: number): string {
  return `${troop === Troop.Machine ? '' : `${TROOPS[troop].name}: `}${tellFigures(troop, dice, figures)}`;
}

export function armyWords(): ArmyWords {
  return {
    game: 'Tourna is a battle for any toys, with a ruler. The last player with figures wins.',
    unit: 'unit',
    sample: SAMPLE,
    placing: PLACING,
    kind(troop): string {
      const { name, inches, hitOn, hurtOn } = TROOPS[troop];
      return `${name}. It moves ${inches} inches, hits on ${hitOn} or more and hurts on ${hurtOn} or more.`;
    },
    worth: (dice) => `, worth ${diceWord(dice)}`,
    size: diceWord,
    recruit: (unit) => composition(unit[Unit.Troop], unit[Unit.Dice], unit[Unit.Figures]),
    setUp: () => `Equal armies are the fairest. ${PLACING}`,
    more: 'Add more players',
  };
}

export function tellPlayers(players: number): Guide {
  const says = `${players} players: ${SIDE_NAMES.slice(0, players).join(', ')}.`;
  return { says, turn: 'How many players', press: `${players} players` };
}

export function tellMachine(dice: number): Guide {
  const says = `This machine is worth ${diceWord(dice)}, and takes that much damage to remove. The rules give a small one 2 and a large one 4.`;
  return { says, turn: 'How many dice', press: `Give it ${diceWord(dice)}` };
}

export function tellTroopers(troopers: number): Guide {
  const says = `This unit has ${counted(troopers, 'trooper')}, worth a die each. Leave any generals out of that number.`;
  return { says, turn: 'How many troopers', press: `Give it ${counted(troopers, 'trooper')}` };
}

export function tellGenerals(troopers: number, generals: number): Guide {
  const dice = diceWord(troopers + generals * GENERAL_DICE);
  const says = `This unit has ${counted(generals, 'general')}, worth ${GENERAL_DICE} dice each. With its troopers, that makes ${dice}.`;
  return { says, turn: 'How many generals', press: `Give it ${counted(generals, 'general')}` };
}

export function tellTotals(totals: number[], gap: number): Guide {
  const each = totals.map((total, side) => `${SIDE_NAMES[side]} has ${diceWord(total)}`).join(', ');
  const verdict = gap ? `They are ${gap} apart, and equal armies are fairer.` : 'That is fair.';
  return {
    says: `${each}. ${verdict} ${PLACING}`,
    turn: 'Start or back',
    press: 'Start the battle',
  };
}

export function tellRollOff(faces: number[], winner: number): string {
  const each = faces.map((face, side) => `${SIDE_NAMES[side]} rolls ${face}`).join(', ');
  return `${each}. ${winner === NOBODY ? 'It is a tie, so roll again' : `${SIDE_NAMES[winner]} starts`}.`;
}

const called = (names: string, unit: number): string => calledBy(unitName(unit), nameIn(names, unit));

function described(state: State, names: string, unit: number): string {
  const troop = TROOPS[ofUnit(state, unit, Unit.Troop)].name;
  return `${called(names, unit)} (${troop}, ${diceWord(ofUnit(state, unit, Unit.Dice))})`;
}

const figuresIn = (state: State, unit: number): string =>
  tellFigures(ofUnit(state, unit, Unit.Troop), ofUnit(state, unit, Unit.Dice), figuresOf(state, unit));

const inchesOf = (state: State, unit: number): number => TROOPS[ofUnit(state, unit, Unit.Troop)].inches;

export function tellUnit(state: State, names: string, unit: number): Guide {
  const says = `${described(state, names, unit)} has ${figuresIn(state, unit)}, and moves ${inchesOf(state, unit)} inches.`;
  return { says, turn: 'Another unit', press: 'Back to the battle' };
}

export function tellMarch(state: State, names: string, unit: number): string {
  return `Move ${called(names, unit)} up to ${inchesOf(state, unit)} inches on the table.`;
}

/** With no `unit` the turn is to end, and with no `target` the unit is to move. */
export function tellTurn(
  state: State,
  names: string,
  unit: number | undefined,
  way: Way,
  target: number | undefined,
): FormGuide {
  const side = SIDE_NAMES[state[Tourna.Side]];
  const fields = ['the unit, or end the turn', 'the target, or a move', 'how it attacks'];
  if (unit === undefined)
    return { says: `End ${side}'s turn? Units that have not acted do nothing.`, press: 'End the turn', fields };
  const opening = `${side}'s turn: each unit moves or attacks once. ${described(state, names, unit)}`;
  if (target === undefined)
    return { says: `${opening} moves up to ${inchesOf(state, unit)} inches.`, press: 'Move', fields };
  const enemy = described(state, names, target);
  const attack = listOf({
    [Way.Melee]: {
      needs: `can fight ${enemy} in a melee only if the toys are touching`,
      purpose: 'If they are apart',
      press: 'They are touching: attack',
    },
    [Way.Charge]: {
      needs: `can charge ${enemy} only from ${inchesOf(state, unit)} inches or less`,
      purpose: 'If they are further apart',
      press: 'They are in reach: charge',
    },
    [Way.Shoot]: {
      needs: `can shoot at ${enemy} if it sees them, and they are not in a melee`,
      purpose: 'If it cannot',
      press: 'It sees them: shoot',
    },
  })[way];
  const other = { purpose: attack.purpose, field: TARGET_FIELD, stop: 'MOVE' };
  return { says: `${opening} ${attack.needs}.`, other, press: attack.press, fields };
}

export function tellQuickRoll(dice: number, shoots: number): FormGuide {
  const { hitOn, hurtOn } = TROOPS[shoots ? Troop.Shooters : Troop.Foot];
  return {
    says: `An attack by ${shoots ? 'shooters' : 'troops in melee'} with ${diceWord(dice)}, hitting on ${hitOn} or more and hurting on ${hurtOn} or more. ${WAY_TO_BATTLE}`,
    press: 'Attack',
    fields: ['how many dice', 'melee or shooters'],
  };
}

/** `state` is after the attack. */
export function tellDamage(state: State, names: string, move: Move, damage: number, left: number): string {
  const loose = whoOf(move) === NOBODY;
  const unit = inSetup(move, Attack.Target);
  const target = loose ? 'the target' : called(names, unit);
  if (!damage) return `No damage: ${target} loses nothing.`;
  if (left <= 0) return `${damage} damage: ${target} is wiped out. Take it off the table.`;
  const remains = loose ? '' : ` It has ${diceWord(left)} left.`;
  if (loose || !figuresOf(state, unit))
    return `${damage} damage: take ${counted(damage, 'figure')} off ${target}.${remains}`;
  return `${damage} damage: ${target} is down to ${figuresIn(state, unit)}.`;
}

/** `others` is how many other choices there are. */
export function tellCasualties(
  names: string,
  unit: number,
  damage: number,
  left: number,
  losses: Losses,
  others: number,
): Guide {
  const choice = others ? ' The attacker chooses the figures.' : '';
  return {
    says: `${damage} damage to ${called(names, unit)}: ${tellLosses(losses)}. It has ${diceWord(left)} left.${choice}`,
    turn: others ? 'Choose other casualties' : undefined,
    press: 'Take these casualties',
  };
}
