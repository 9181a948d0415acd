// The units' names on the LEDs, and adding a vehicle of the family's own.
import { toText } from '#natives';
import { COVERS, WEIGHTS, Weight } from '../../../core/games/barrage/rules.ts';
import {
  coverOf,
  initialsOf,
  isOwn,
  isSoft,
  Trait,
  UNITS,
  Unit,
  withWeight,
} from '../../../core/games/barrage/units.ts';
import { listOf } from '../../../core/lists.ts';
import { Tenant } from '../../../core/registry.ts';
import { Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Shell } from '../../shell/shell.ts';
import { tellAdded, tellTrait } from './guide.ts';

/** One more takes the place of the oldest, so that the dial's list stays short. */
const MAX_VEHICLES = 4;
const TRAIT_LABELS: string[] = listOf({ [Trait.Move]: 'MOVE', [Trait.Gun]: 'GUN', [Trait.Armor]: 'ARMOR' });

export function labelOf(unit: Unit): string {
  return isOwn(unit) ? `${Icon.Tank} ${initialsOf(unit)}` : UNITS[unit].label;
}

export function targetLabel(target: Unit): string {
  return isSoft(target) ? `${Icon.Person} ${COVERS[coverOf(target)].label}` : labelOf(target);
}

export function addVehicle(shell: Shell, known: Unit[]): void {
  function ask(trait: Trait, vehicle: Unit): void {
    if (trait < Trait.Count) {
      shell.choose({
        guide: (weight) => tellTrait(trait, weight),
        title: TRAIT_LABELS[trait],
        max: Weight.Heavy,
        value: Weight.Medium,
        label: (weight) => WEIGHTS[weight].label,
        done: (weight) => ask(trait + 1, withWeight(vehicle, trait, weight)),
      });
      return;
    }
    const kept = known.filter((other) => other !== vehicle).concat(vehicle);
    shell.later(() => shell.putNote(Tenant.BarrageVehicles, toText(kept.slice(-MAX_VEHICLES))));
    shell.later(() => shell.say('ADDED', labelOf(vehicle), shell.home, '', offBoard(tellAdded(vehicle))));
  }
  ask(Trait.Move, Unit.Own);
}
