// What Barrage's screens say in the browser and the terminal. None of this is on the boards.
import type { State } from '../../../core/events.ts';
import { MAP_COLUMNS, MAP_ROWS } from '../../../core/games/barrage/map.ts';
import {
  Blast,
  Cover,
  HIT_TOTAL,
  moveInches,
  ORDERS,
  Order,
  ROUNDS,
  Round,
  Target,
  WEIGHTS,
  type Weight,
} from '../../../core/games/barrage/rules.ts';
import { Barrage, letterOf, Mission, Phase } from '../../../core/games/barrage/turns.ts';
import { coverOf, isSoft, nameOfUnit, Trait, UNITS, type Unit, weightOf } from '../../../core/games/barrage/units.ts';
import { counted, SIDE_NAMES } from '../../../core/games/common/words.ts';
import { Outcome } from '../../../core/games/tanks/shot.ts';
import { listOf } from '../../../core/lists.ts';
import type { Guide } from '../../shell/shell.ts';
import type { FormGuide } from '../common/form.ts';
import type { Briefing } from '../common/guide.ts';

const SET_UP =
  "We suggest a Stuart, two Shermans and troops for Star, and a Panther, a King Tiger and troops for Heart, lined up 24 inches apart. Heart's edge of the table is 12 o'clock.";
const GOAL = 'We suggest that the last side with a tank wins.';
const PLACES = listOf({
  [Cover.Open]: 'in the open',
  [Cover.Cover]: 'in cover',
  [Cover.Building]: 'in a building or a trench',
});

export const NO_FIRE = 'No artillery is due to land this turn.';
export const BLAST_CIRCLE = 'The blast covers a circle 3 inches wide. Every model under it gets a roll.';
export const SMOKE_SCREEN = 'Lay the smoke where it landed, as a screen 5 inches long or a circle 3 inches wide.';

const nameOf = (mission: number[]): string => `${SIDE_NAMES[mission[Mission.Side]]}'s fire ${letterOf(mission)}`;
const weightIn = (unit: Unit, trait: Trait): string => WEIGHTS[weightOf(unit, trait)].name.toLowerCase();
const articled = (unit: Unit): string => (isSoft(unit) ? 'troops' : `a ${nameOfUnit(unit)}`);
const roundOf = (round: Round): string => (round === Round.Smoke ? 'smoke' : `${ROUNDS[round].name} shells`);

function tellMoves(): string {
  const moves = UNITS.map(({ name, move }) => `${name} ${WEIGHTS[move].inches}`);
  return `A whole move, in inches: ${moves.join(', ')}.`;
}

/** By the names that the LEDs give them. */
function tellOrders(): string {
  const moves = listOf({
    [Order.None]: 'stay',
    [Order.Cautious]: 'half a move on',
    [Order.Full]: 'a whole move on',
    [Order.Withdraw]: 'half a move back',
    [Order.Retreat]: 'a whole move back',
  });
  return ORDERS.map(({ label }, order) => `${label} (${moves[order]})`).join(', ');
}

export function briefBarrage(): Briefing {
  return {
    needs: `Toy tanks and soldiers, a ruler, and for each side a pencil and a map of the table, ${MAP_COLUMNS} squares by ${MAP_ROWS}.`,
    setUp: SET_UP,
    play: `Each turn, say an order aloud for each tank: ${tellOrders()}. For artillery, the tower gives you a letter to write in a square of your map, where the other side cannot see. It lands there next turn, or drifts. Then move and shoot at what you can see. ${tellMoves()} We suggest that Star moves first, and that you then take one shot each in turn. When every tank has had its shots, turn the dial to END TURN and press.`,
    goal: `${GOAL} You keep count: the tower does not.`,
  };
}

export function tellWelcome(): string {
  return `Barrage is a battle for two, in which artillery is plotted in secret, lands a turn late and may drift. ${SET_UP} ${GOAL}`;
}

export function tellPhase(state: State, phase: Phase): string {
  return `Turn ${state[Barrage.Turn]}: ${
    listOf({
      [Phase.Orders]: `orders. Say one aloud for each tank: ${tellOrders()}. The tower need not be told.`,
      [Phase.Landing]: 'the artillery that was called last turn lands.',
      [Phase.Moving]: 'both sides move as they were ordered, and fire at what they can see.',
    })[phase]
  }`;
}

export function tellOrder(order: Order, unit: Unit): FormGuide {
  const deed = listOf({
    [Order.None]: 'With no order it may claim cover, and turns or creeps',
    [Order.Cautious]: 'In a cautious advance it goes forward or sideways',
    [Order.Full]: 'In a full advance it goes forward or sideways',
    [Order.Withdraw]: 'To withdraw it backs away, facing the enemy,',
    [Order.Retreat]: 'To retreat it turns away and goes',
  })[order];
  const inches = counted(moveInches(order, weightOf(unit, Trait.Move)), 'inch', 'inches');
  return {
    says: `What ${ORDERS[order].label} means for ${articled(unit)}. ${deed} ${inches}, and has ${counted(ORDERS[order].shots, 'shot')}.`,
    press: 'Back to the game',
    fields: ['an order, or something to do', 'who is ordered'],
  };
}

const ORDERING = ['artillery to plot, or an order'];
const FIRING = ['who shoots, an order or End turn', 'the target'];

export function tellEnd(state: State): FormGuide {
  return state[Barrage.Phase] === Phase.Moving
    ? {
        says: `End turn ${state[Barrage.Turn]}, once everybody has moved and fired.`,
        press: 'End the turn',
        fields: FIRING,
      }
    : {
        says: 'Turn the dial to plot artillery or to look up an order. Press when both sides have finished.',
        press: 'Orders are done',
        fields: ORDERING,
      };
}

export function tellFiring(state: State, shooter: Unit, target: Unit): FormGuide {
  const opening = state[Barrage.LastRoll]
    ? 'Each tank has two shots a turn, or one after FULL or RETREAT. A double click swaps shooter and target.'
    : `Move as ordered. ${tellMoves()} Then shoot in turn, Star first.`;
  const pair = isSoft(target)
    ? `${articled(shooter)} at troops or a soft vehicle ${PLACES[coverOf(target)]}`
    : `${articled(shooter)}, with a ${weightIn(shooter, Trait.Gun)} gun, at ${articled(target)}, with ${weightIn(target, Trait.Armor)} armor`;
  return {
    says: `${opening} This shot is by ${pair}.`,
    other: { purpose: 'When all have fired', field: 0, stop: 'END TURN' },
    press: 'Fire',
    fields: FIRING,
  };
}

export function tellPlotting(side: number, letter: string): FormGuide {
  return {
    says: `For artillery next turn, ${SIDE_NAMES[side]} hides the map and writes ${letter} in one square, with mortar, field, heavy or smoke beside it. Tell nobody, not even the tower.`,
    press: 'It is on my map',
    fields: ORDERING,
  };
}

export function tellSent(side: number, letter: string): string {
  return `${SIDE_NAMES[side]}'s fire ${letter} will land next turn. Keep the map hidden until then.`;
}

export function tellTrait(trait: Trait, weight: Weight): Guide {
  const { name, inches, punch, armor } = WEIGHTS[weight];
  const effect = listOf({
    [Trait.Move]: `move is ${name.toLowerCase()}: ${inches} inches`,
    [Trait.Gun]: `gun is ${name.toLowerCase()}: Punch ${punch}`,
    [Trait.Armor]: `armor is ${name.toLowerCase()}: Armor ${armor}`,
  })[trait];
  return { says: `Your vehicle's ${effect}.`, turn: 'Light, medium or heavy' };
}

export function tellShot(outcome: Outcome): string {
  return listOf({
    [Outcome.Miss]: 'A miss.',
    [Outcome.Bounce]: 'A hit, but it bounces off the armor.',
    [Outcome.Kill]: 'A kill: the target is knocked out. Take it off the table.',
  })[outcome];
}

export function tellAimDie(bonus: number): string {
  return `The aim needs ${HIT_TOTAL} or more${bonus ? `, with ${bonus} added` : ''}`;
}

export function tellReveal(mission: number[], round: Round): Guide {
  const letter = letterOf(mission);
  return {
    says: `${nameOf(mission)} is coming down. Show your map, and put a marker on the table in the middle of ${letter}'s square. Dial what you wrote beside it: ${roundOf(round)}. ${tellAimDie(0)}, on a die of 20 sides.`,
    turn: 'Mortar, field, heavy or smoke',
    press: 'Roll the aim',
  };
}

export function tellAim(mission: number[], bonus: number): string {
  return `${nameOf(mission)} comes again at its marker: ${roundOf(mission[Mission.Round])}. ${tellAimDie(bonus)}, on a die of 20 sides.`;
}

export function tellSpot(mission: number[], hour: number, inches: number): string {
  return inches
    ? `${nameOf(mission)} drifts. Measure ${inches} inches from the marker towards ${hour} o'clock: it lands there.`
    : `${nameOf(mission)} lands right on its marker.`;
}

export function tellHarmDie(penalty: number): string {
  return `A hit. A soft target is suppressed on 2 and destroyed on 5${penalty ? `, with ${penalty} taken off for its cover` : ''}`;
}

export function tellBlastDie(bonus: number): string {
  return `The blast${bonus ? `, with ${Math.abs(bonus)} ${bonus > 0 ? 'added' : 'taken off'}` : ''}`;
}

const AFTER_LANDING = ['a model, done or again', 'its cover'];

export function tellBlasting(target: Target, cover: Cover): FormGuide {
  const model = target === Target.Soft ? 'troops or a soft vehicle' : 'an armored vehicle';
  const says = `Roll for one model under the 3-inch blast: ${model} ${PLACES[cover]}.`;
  const other = { purpose: 'If no model is there, or each has had its roll', field: 0, stop: 'DONE' };
  return { says, other, press: 'Roll for this model', fields: AFTER_LANDING };
}

export function tellBlast(outcome: Blast): string {
  return listOf({
    [Blast.None]: 'The roll for harm is too low, so the model is unhurt.',
    [Blast.Suppressed]: 'The model is suppressed. Mark it: this turn it cannot shoot or spot, and may only move away.',
    [Blast.Destroyed]: 'The model is destroyed. Take it off the table.',
    [Blast.Missed]: 'A miss.',
  })[outcome];
}

/** With no `bonus`, the mission is to end. */
export function tellEnding(mission: number[], spotter: boolean, bonus: number): FormGuide {
  const fields = AFTER_LANDING;
  if (!bonus) {
    const says = `${nameOf(mission)} is over: take its marker away. To have it again next turn, better aimed, turn the dial to AGAIN.`;
    return { says, press: 'End this fire', fields };
  }
  const watcher = spotter ? 'an observer or a recon unit' : 'somebody on that side';
  const says = `${nameOf(mission)} may come again next turn, if ${watcher} can see the spot. That adds ${bonus} to its aim.`;
  return { says, press: 'Adjust it', fields };
}

export function tellAdded(vehicle: Unit): string {
  return `${nameOfUnit(vehicle)} is now on the dial, after the troops. Its letters are its move, gun and armor.`;
}
