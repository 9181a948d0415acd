import type { LineUp, LineUpUnit } from '../../line-ups.ts';
import { distinct, eachOf, listOf, upTo } from '../../lists.ts';
import {
  type Cell,
  type GameSheets,
  type Piece,
  RULING,
  type Ruler,
  type Table,
  type TableLayout,
} from '../../sheets.ts';
import { blankRoster, creditTo, facesFrom, filledRosters, TO_CUT, unitMarkers } from '../common/sheet-parts.ts';
import { MAX_SIDES, UNITS_PER_SIDE } from '../common/units.ts';
import { capital, namesOf } from '../common/words.ts';
import { TOURNA_LINE_UPS } from './line-ups.ts';
import { GENERAL_DICE, TROOPS, Troop } from './rules.ts';

const MACHINE_DICE = (TOURNA_LINE_UPS.kinds[Troop.Machine].dice?.only || []).join(' or ');
const APART_INCHES = 12;
const BLANK_CIRCLES = 26;

const ATTACKS: string[] = listOf({
  [Troop.Foot]: 'Melee, with bases touching',
  [Troop.Mounted]: 'Melee, or a charge: move into contact and fight in one go',
  [Troop.Shooters]: 'Shoots at any range, or melee',
  [Troop.MountedShooters]: `Shoots, charges or melee ${RULING}`,
  [Troop.Machine]: `Only shoots. It moves as a vehicle, and can be attacked in melee ${RULING}`,
});

const UNITS: Table = {
  kind: 'table',
  columns: [
    ['Unit', 3.6],
    ['Moves', 1.6],
    ['Hits on', 2.8],
    ['Damages on', 2.6],
    ['How it attacks', 7.4],
  ],
  rows: TROOPS.map(({ name, inches, hitOn, hurtOn }, troop) => [
    capital(name),
    `${inches}"`,
    facesFrom(hitOn),
    facesFrom(hurtOn),
    ATTACKS[troop],
  ]),
};

const ROSTER: TableLayout = {
  kind: 'table',
  columns: [
    ['No.', 1],
    ['Name', 3],
    ['Figures', 6.2],
    ['Move', 1.4],
    ['Hits', 1.2],
    ['Damages', 1.9],
    ['Dice: cross off each one lost', 5.2],
  ],
  rowInches: 0.42,
};

function rowOf(unit: LineUpUnit, number: number): Cell[] {
  const { inches, hitOn, hurtOn } = TROOPS[namesOf(TROOPS).indexOf(unit.kind)];
  const circles = upTo(unit.count || 0)
    .map(() => unit.dice || 1)
    .concat(upTo(unit.generals || 0).map(() => GENERAL_DICE));
  const figures = capital(TOURNA_LINE_UPS.tell(unit));
  return [`${number + 1}`, unit.name, figures, `${inches}"`, `${hitOn}+`, `${hurtOn}+`, { circles }];
}

const tableOf = ({ units }: LineUp): Table => ({ ...ROSTER, rows: units.map(rowOf) });

const MOVES = distinct(TROOPS.map(({ inches }) => inches));

const MOVE_STICK: Ruler = {
  kind: 'ruler',
  inches: Math.max(...MOVES),
  stops: MOVES.map((inches) => ({
    inches,
    label: namesOf(TROOPS.filter((troop) => troop.inches === inches))
      .map(capital)
      .join(' · '),
  })),
};

export const TOURNA_SHEETS: GameSheets = {
  name: 'tourna',
  title: 'Tourna',
  about: `A battle for 2 to ${MAX_SIDES} players with any toys: knights, dinosaurs, robots.`,
  rules: [
    [
      'Get ready',
      `Every figure is worth dice: a *trooper* 1, a *general* ${GENERAL_DICE}, and a *vehicle or machine* ${MACHINE_DICE}. They are both its attack and its life. Group your figures into units, which stay together. Armies with equal totals are fair. For a first game, line up the sample armies ${APART_INCHES}" apart.`,
    ],
    [
      'Your turn',
      `Everyone rolls a die, and the highest starts ${RULING}. On your turn each of your units acts once ${RULING}: it *moves* or it *fights.* It may also turn or re-form once for free. Scale the distances to suit your table.`,
      UNITS,
    ],
    [
      'Fighting',
      "Press the tower's big button, or use real dice. Roll a die for each that the unit has left, to *hit.* Then roll a die for each hit, to *damage.* The defender rolls nothing.",
      `Each damage takes one die off the target. The attacker chooses the figures, and may wound a general. A wounded general or a damaged machine falls before another is hurt, and spare damage is lost ${RULING}.`,
    ],
    [
      'Shooting',
      'Shoot at one unit, if one of your figures can see one of theirs. Terrain and machines block sight, and an unarmed machine is just terrain. Cover gives nothing. Never shoot into a melee. The tower cannot see the table, so you are the judges.',
    ],
    ['Winning', 'The last player with figures wins.'],
  ],
  credit: creditTo('Tourna, a family miniatures game'),
  holds: 'rosters, move sticks and markers',
  sheets: (lineUps) => [
    {
      title: 'armies',
      hint: "Circles in a ring are one figure's dice. Cut off the tags, and stand one with each unit.",
      pieces: filledRosters(TOURNA_LINE_UPS, lineUps, tableOf),
    },
    {
      title: 'blank rosters',
      hint: 'Draw a line after as many circles as a unit has dice.',
      pieces: upTo(2).map(() =>
        blankRoster('Total dice: ______', ROSTER, UNITS_PER_SIDE, { circles: upTo(BLANK_CIRCLES).map(() => 1) }),
      ),
    },
    {
      title: 'move sticks and markers',
      hint: TO_CUT,
      pieces: eachOf(upTo(MAX_SIDES), (): Piece[] => [MOVE_STICK]).concat({
        kind: 'markers',
        caption: 'The tower shows each unit by its emblem and number.',
        inches: 0.875,
        across: MAX_SIDES,
        markers: eachOf(upTo(UNITS_PER_SIDE), (unit) =>
          unitMarkers(MAX_SIDES, UNITS_PER_SIDE).filter((_, at) => at % UNITS_PER_SIDE === unit),
        ).concat({ label: 'Wounded', sign: 'plaster', copies: MAX_SIDES }),
      }),
    },
  ],
};
