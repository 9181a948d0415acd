import type { LineUp, LineUpUnit } from '../../line-ups.ts';
import { listOf } from '../../lists.ts';
import type { LineUpRules, UnitKind } from '../common/line-up-rules.ts';
import { diceWord } from '../common/words.ts';
import { GRADES, Grade, HILL_327, MAX_WEAPON_DICE, USUAL_DICE, WEAPONS, Weapon } from './rules.ts';
import { Cover, newTeam } from './state.ts';
import { TEAMS_PER_SIDE } from './teams.ts';

const OTHER_NAMES: string[][] = listOf({
  [Weapon.Rifle]: ['rifle', 'riflemen', 'infantry'],
  [Weapon.Lmg]: ['light machine gun'],
  [Weapon.Hmg]: ['heavy machine gun'],
  [Weapon.Fifty]: ['.50 cal', '.50'],
  [Weapon.Halftrack]: ['halftrack MG'],
  [Weapon.HalftrackFifty]: ['.50 halftrack'],
  [Weapon.AntiTank]: ['AT gun', 'anti-tank'],
  [Weapon.Bazooka]: ['bazooka team'],
  [Weapon.Mortar]: ['mortar team'],
  [Weapon.Other]: ['other gun'],
  [Weapon.Stabilized]: ['stabilized gun', 'stabilised gun'],
});

const OTHER_GRADES: string[] = listOf({
  [Grade.Veteran]: 'fearless',
  [Grade.Trained]: 'confident',
  [Grade.Conscript]: 'reluctant',
});

function kindOf(weapon: Weapon): UnitKind {
  const { name, dice, vehicle } = WEAPONS[weapon];
  const kind = { names: [name].concat(OTHER_NAMES[weapon]), canDigIn: !vehicle };
  return dice ? { ...kind, fixedDice: dice } : { ...kind, dice: { min: 1, max: MAX_WEAPON_DICE, usual: USUAL_DICE } };
}

const weaponOf = ({ kind }: LineUpUnit): Weapon => WEAPONS.findIndex(({ name }) => name === kind);
const diceOf = (team: LineUpUnit): number => team.dice || WEAPONS[weaponOf(team)].dice;

/** Trained teams with one weapon. */
function teams(weapon: Weapon, names: string[], dugIn?: boolean): LineUpUnit[] {
  const { name: kind, dice } = WEAPONS[weapon];
  const grade = GRADES[Grade.Trained].name;
  return names.map((name) => ({ name, kind, ...(!dice && { dice: USUAL_DICE }), grade, ...(dugIn && { dugIn }) }));
}

/** The draft's "Defense of Hill 327". The size of a platoon, the grades, the names and the last turn are ours. */
const BUILT_IN: LineUp[] = [
  {
    name: `Attack on ${HILL_327}`,
    game: 'company',
    picture: 'truck',
    units: teams(Weapon.Rifle, ['Able', 'Baker', 'Charlie', 'Dog', 'Easy', 'Fox']).concat(
      teams(Weapon.Halftrack, ['Bear', 'Bison', 'Moose']),
      teams(Weapon.HalftrackFifty, ['Rhino']),
    ),
  },
  {
    name: `Defense of ${HILL_327}`,
    game: 'company',
    picture: 'gun',
    holdFor: 6,
    units: teams(Weapon.Rifle, ['Oak', 'Elm', 'Ash', 'Pine', 'Fir', 'Yew'], true).concat(
      teams(Weapon.Lmg, ['LMG left', 'LMG right'], true),
      teams(Weapon.Bazooka, ['Baz left', 'Baz right'], true),
      teams(Weapon.AntiTank, ['Gun 37 mm'], true),
    ),
  },
];

export const COMPANY_LINE_UPS: LineUpRules = {
  unit: 'team',
  mostUnits: TEAMS_PER_SIDE,
  counted: ['team', 'teams'],
  mostWorth: 1,
  kinds: WEAPONS.map((_, weapon) => kindOf(weapon)),
  grades: { names: GRADES.map(({ name }, grade) => [name, OTHER_GRADES[grade]]), usual: GRADES[Grade.Trained].name },
  hasObjective: true,
  picture: 'soldier',
  builtIn: BUILT_IN,
  sample: {
    name: 'Sample',
    game: 'company',
    units: teams(Weapon.Lmg, ['LMG']).concat(
      teams(Weapon.Rifle, ['Rifles']),
      teams(Weapon.Bazooka, ['Bazooka']),
      teams(Weapon.Halftrack, ['Halftrack']),
    ),
  },
  worth: () => 1,
  bytesOf: (team) =>
    newTeam(
      weaponOf(team),
      diceOf(team),
      GRADES.findIndex(({ name }) => name === team.grade),
      team.dugIn ? Cover.DugIn : Cover.None,
    ),
  tell: (team) => `${team.grade} ${team.kind}, ${diceWord(diceOf(team))}${team.dugIn ? ', dug in' : ''}`,
};
