import { MAX_POOL } from '../../dice.ts';
import type { LineUp, LineUpUnit } from '../../line-ups.ts';
import { listOf } from '../../lists.ts';
import type { LineUpRules, UnitKind } from '../common/line-up-rules.ts';
import { UNITS_PER_SIDE } from '../common/units.ts';
import { newUnit } from './battle.ts';
import { tellFigures } from './figures.ts';
import { GENERAL_DICE, MAX_GENERALS, TROOPS, Troop } from './rules.ts';

const OTHER_NAMES: string[][] = listOf({
  [Troop.Foot]: ['infantry', 'on foot', 'troopers'],
  [Troop.Mounted]: ['cavalry', 'riders'],
  [Troop.Shooters]: ['archers', 'gunners'],
  [Troop.MountedShooters]: ['mounted archers', 'horse archers'],
  [Troop.Machine]: ['armed machine', 'vehicle', 'tank'],
});

function kindOf(troop: Troop): UnitKind {
  const names = [TROOPS[troop].name].concat(OTHER_NAMES[troop]);
  return troop === Troop.Machine
    ? { names, count: { min: 1, max: MAX_POOL / 2, usual: 1 }, dice: { min: 2, max: 4, usual: 4, only: [2, 4] } }
    : { names, count: { min: 0, max: MAX_POOL }, generals: { min: 0, max: MAX_GENERALS, usual: 0 } };
}

const worth = ({ count, dice, generals }: LineUpUnit): number =>
  (count || 0) * (dice || 1) + (generals || 0) * GENERAL_DICE;

const figuresOf = ({ dice, generals }: LineUpUnit): number => dice || (generals || 0) * GENERAL_DICE;
const troopOf = ({ kind }: LineUpUnit): Troop => TROOPS.findIndex(({ name }) => name === kind);

/** The source's two armies of 20 dice. The names, and how the figures are grouped, are ours. */
const BUILT_IN: LineUp[] = [
  {
    name: 'Legion',
    game: 'tourna',
    picture: 'knight',
    units: [
      { name: 'Swords', kind: 'foot', count: 8, generals: 1 },
      { name: 'Spears', kind: 'foot', count: 8, generals: 1 },
    ],
  },
  {
    name: 'Raiders',
    game: 'tourna',
    picture: 'rider',
    units: [
      { name: 'Tank', kind: 'machine', count: 1, dice: 4 },
      { name: 'Riders', kind: 'mounted', count: 8, generals: 1 },
      { name: 'Gunners', kind: 'shooters', count: 6 },
    ],
  },
];

export const TOURNA_LINE_UPS: LineUpRules = {
  unit: 'unit',
  mostUnits: UNITS_PER_SIDE,
  counted: ['die', 'dice'],
  mostWorth: MAX_POOL,
  kinds: TROOPS.map((_, troop) => kindOf(troop)),
  picture: 'knight',
  builtIn: BUILT_IN,
  sample: {
    name: 'Sample',
    game: 'tourna',
    units: [
      { name: 'Foot', kind: 'foot', count: 10 },
      { name: 'Mounted', kind: 'mounted', count: 4 },
      { name: 'Shooters', kind: 'shooters', count: 6 },
    ],
  },
  worth,
  bytesOf: (unit) => newUnit(troopOf(unit), worth(unit), figuresOf(unit)),
  tell: (unit) => `${unit.dice ? '' : `${unit.kind}: `}${tellFigures(troopOf(unit), worth(unit), figuresOf(unit))}`,
};
