// A unit's dice as figures on the table. A wounded general or a damaged machine falls before another is hurt.
import { counted, diceWord } from '../common/words.ts';
import { GENERAL_DICE, Troop } from './rules.ts';

/** What one attack takes off a unit of troops. */
export interface Losses {
  troopers: number;
  generals: number;
  /** It leaves a general wounded who was not before. */
  wounds: boolean;
}

/** `before` and `after` are the generals' dice. */
export function lossesOf(damage: number, before: number, after: number): Losses {
  return {
    troopers: damage - before + after,
    generals: Math.ceil(before / GENERAL_DICE) - Math.ceil(after / GENERAL_DICE),
    wounds: after < before && after % GENERAL_DICE > 0,
  };
}

function listed(parts: string[]): string {
  const some = parts.filter((part) => part);
  const last = some.pop() || '';
  return some.length ? `${some.join(', ')} and ${last}` : last;
}

const anyOf = (count: number, figure: string): string => (count ? counted(count, figure) : '');

/** Such as "take off 2 troopers, and wound a general". */
export function tellLosses({ troopers, generals, wounds }: Losses): string {
  const fallen = listed([anyOf(troopers, 'trooper'), anyOf(generals, 'general')]);
  if (!wounds) return `take off ${fallen}`;
  return fallen ? `take off ${fallen}, and wound a general` : 'wound a general';
}

/** `figures` is as `Unit.Figures`. */
export function tellFigures(troop: Troop, dice: number, figures: number): string {
  if (troop !== Troop.Machine) {
    const wounded = figures % GENERAL_DICE;
    const whole = (figures - wounded) / GENERAL_DICE;
    return listed([anyOf(dice - figures, 'trooper'), anyOf(whole, 'general'), anyOf(wounded, 'wounded general')]);
  }
  const each = figures || dice;
  const damaged = dice % each;
  const whole = (dice - damaged) / each;
  const sound = whole ? `${counted(whole, 'machine')} of ${diceWord(each)}` : '';
  return listed([sound, damaged ? `a damaged machine with ${diceWord(damaged)} left` : '']);
}
