import type { LineUp, LineUpUnit } from '../../line-ups.ts';
import { listOf, upTo } from '../../lists.ts';
import {
  type Cell,
  type GameSheets,
  HOUSE_RULE,
  type Markers,
  RULING,
  type Sheet,
  type Table,
  type TableLayout,
} from '../../sheets.ts';
import {
  atLeast,
  blankRoster,
  creditTo,
  facesFrom,
  filledRosters,
  TO_CUT,
  unitMarkers,
} from '../common/sheet-parts.ts';
import { capital, counted, diceWord, namesOf } from '../common/words.ts';
import { COMPANY_LINE_UPS } from './line-ups.ts';
import {
  EVEN_PIN_LIMIT,
  GRADES,
  HALFTRACK_SAVE,
  HILL_327,
  HIT,
  MAX_WEAPON_DICE,
  pinnedDice,
  RALLY_DICE,
  SAVE_IN_COVER,
  WEAPONS,
  Weapon,
} from './rules.ts';
import { STAGES, Stage } from './state.ts';
import { TEAMS_PER_SIDE } from './teams.ts';

const SQUARE_INCHES = 4;
/** In squares. The draft gives no distances. */
const MOVES = { foot: 1, halftrack: 2 };
const FIRST_SQUARES = 6;
/** The draft gives the size. Where the hill lies is ours. */
const FIELD = { columns: 9, rows: 7 };
const HILL = { column: 3, row: 4, columns: 3, rows: 2 };
const [ATTACKER, DEFENDER] = COMPANY_LINE_UPS.builtIn;
const LAST_TURN = DEFENDER.holdFor || 0;
const MOST_PINS = Math.max(...GRADES.map(({ mostPins }) => mostPins));

const STEPS: string[] = listOf({
  [Stage.Rally]: `Each pinned team rolls ${diceWord(RALLY_DICE)}. Each pass removes a pin.`,
  [Stage.Obey]: 'Each pinned team rolls a die for each pin. Unless all pass, it does nothing this turn.',
  [Stage.Bombard]: 'There is no rule: agree on one, or skip it.',
  [Stage.CoveringFire]: 'Teams that obey may fire at any enemy in sight.',
  [Stage.Move]: `Teams that obey and have not fired may move ${counted(MOVES.foot, 'square')} on foot, or ${MOVES.halftrack} in a halftrack ${HOUSE_RULE}.`,
  [Stage.ReturnFire]:
    'The other side fires. A pinned team rolls morale afresh, and if it fails it fires its pinned dice.',
  [Stage.MovingFire]: `Teams that obey and have not fired may fire ${RULING}. A weapon of one die needs a stabilizer.`,
  [Stage.Assault]: 'There is no rule: agree on one, or skip it.',
});

const STEP_TABLE: Table = {
  kind: 'table',
  columns: [
    ['Step', 1],
    ['What happens', 2.3],
  ],
  rows: STAGES.map(({ name }, stage) => [`${stage + 1}. ${capital(name)}`, STEPS[stage]]),
};

const WEAPON_TABLE: Table = {
  kind: 'table',
  columns: [
    ['Weapon', 3.4],
    ['Dice', 1],
    ['Pinned dice', 1.9],
  ],
  rows: WEAPONS.filter(({ dice }) => dice)
    .map(({ name, dice, pinned }) => [capital(name), `${dice}`, `${pinned}`])
    .concat([
      [
        `Anti-tank gun, bazooka, mortar or other: you choose ${RULING}`,
        `1–${MAX_WEAPON_DICE}`,
        `${WEAPONS[Weapon.AntiTank].pinned}, or ${pinnedDice(Weapon.AntiTank, 1)} if it has one die`,
      ],
    ]),
};

const GRADE_TABLE: Table = {
  kind: 'table',
  columns: [
    ['Grade', 2],
    ['Morale and rally pass on', 2.6],
    ['Saves in the open on', 2.3],
    ['Most pins', 1.2],
  ],
  rows: GRADES.map(({ name, passOn, saveOn, mostPins }) => [
    capital(name),
    facesFrom(passOn),
    facesFrom(saveOn),
    `${mostPins}`,
  ]),
};

const ROSTER: TableLayout = {
  kind: 'table',
  columns: [
    ['No.', 1],
    ['Name', 3.6],
    ['Weapon', 5],
    ['Grade', 2.2],
    ['Dice', 1.2],
    ['Pinned', 1.6],
    ['Passes', 1.6],
    ['Saves', 1.5],
    ['Pins', 2.7],
  ],
  rowInches: 0.245,
};

const needs = (face: number): string => (face < 6 ? `${face}+` : `${face}`);
const pinsUpTo = (most: number): Cell => ({ circles: upTo(most).map(() => 1) });

function rowOf(team: LineUpUnit, number: number): Cell[] {
  const weapon = namesOf(WEAPONS).indexOf(team.kind);
  const grade = GRADES[namesOf(GRADES).indexOf(team.grade || '')];
  const dice = team.dice || WEAPONS[weapon].dice;
  return [
    `${number + 1}`,
    team.name,
    capital(team.kind) + (team.dugIn ? ', dug in' : ''),
    capital(grade.name),
    `${dice}`,
    `${pinnedDice(weapon, dice)}`,
    needs(grade.passOn),
    needs(WEAPONS[weapon].vehicle ? HALFTRACK_SAVE : grade.saveOn),
    pinsUpTo(grade.mostPins),
  ];
}

const tableOf = ({ units }: LineUp): Table => ({ ...ROSTER, rows: units.map(rowOf) });

const HILL_SHEET: Sheet = {
  title: `the defense of ${HILL_327}`,
  hint: "The draft's own test game. It is not meant to be fair.",
  pieces: [
    {
      kind: 'map',
      ...FIELD,
      edges: { top: "The defender's edge", bottom: "The attacker's edge" },
      areas: [
        {
          column: HILL.column - 1,
          row: HILL.row - 1,
          columns: HILL.columns + 2,
          rows: HILL.rows + 2,
          label: 'The defender digs in on the hill, or next to it',
          ground: 'top side',
        },
        { ...HILL, label: HILL_327, ground: 'high', sign: 'hill' },
        {
          column: 0,
          row: 0,
          columns: FIELD.columns,
          rows: 1,
          label: 'The attacker starts here',
          ground: 'bottom side',
        },
      ],
    },
    `*Mark out* ${FIELD.columns} by ${FIELD.rows} squares of ${SQUARE_INCHES}", which is ${FIELD.columns * SQUARE_INCHES}" by ${FIELD.rows * SQUARE_INCHES}". A book makes a good hill. Where it lies, and the size and grade of each platoon, are our choice ${RULING}. The rosters are *${ATTACKER.name}* and *${DEFENDER.name}.*`,
    `*The attacker goes first.* When both sides have had ${counted(LAST_TURN, 'turn')}, the attacker wins if it has more teams on the hill than the defender has. Otherwise the defender wins. Destroying every enemy team wins at once. A line-up of your own can hold any objective in this way ${HOUSE_RULE}.`,
    {
      kind: 'markers',
      caption: 'Cross off each turn.',
      inches: 0.6,
      across: LAST_TURN,
      markers: upTo(LAST_TURN).map((turn) => ({
        label: `${turn + 1}`,
        sign: turn + 1 < LAST_TURN ? undefined : 'flag',
      })),
    },
  ],
};

const ACROSS = 11;
const MARKER: Pick<Markers, 'kind' | 'inches' | 'across'> = { kind: 'markers', inches: 0.65, across: ACROSS };

const MARKER_SHEET: Sheet = {
  title: 'markers',
  hint: TO_CUT,
  pieces: [
    {
      ...MARKER,
      caption: 'Put a pin by a team for each hit that it survives.',
      markers: [{ label: 'Pin', sign: 'pin', copies: 4 * ACROSS }],
    },
    {
      ...MARKER,
      caption: '"Fired" and "Not obeying" come off when the turn ends, and "Dug in" when the team moves.',
      markers: [
        { label: 'Dug in', sign: 'trench', copies: TEAMS_PER_SIDE },
        { label: 'Wreck', sign: 'burst', copies: 2 * ACROSS - TEAMS_PER_SIDE },
        { label: 'Fired', sign: 'tick', copies: ACROSS },
        { label: 'Not obeying', sign: 'halt', copies: ACROSS },
      ],
    },
    {
      ...MARKER,
      inches: (MARKER.inches * ACROSS) / TEAMS_PER_SIDE,
      across: TEAMS_PER_SIDE,
      caption: "Stick one on each team's base. The tower shows a team by its emblem and number.",
      markers: unitMarkers(2, TEAMS_PER_SIDE),
    },
  ],
};

export const COMPANY_SHEETS: GameSheets = {
  name: 'company',
  title: 'Company',
  about: 'A Second World War game for two sides, in which fire pins a team down more often than it destroys it.',
  rules: [
    [
      'The game',
      `Mark the table in ${SQUARE_INCHES}" squares. Each side has up to ${TEAMS_PER_SIDE} teams, each with a weapon and a grade. Star goes first, and a side with no teams left loses ${RULING}. It is a draw if both sides have only halftracks left ${HOUSE_RULE}.`,
      `For a first game, take ${FIRST_SQUARES} by ${FIRST_SQUARES} squares, with some cover. Put the sample teams in the rows at their own edges.`,
    ],
    ["A side's turn", STEP_TABLE, 'Then the sides swap.'],
    [
      'Sight',
      'The tower cannot see the table, so you are the judges. Infantry on a hill may fire over infantry that is nearer to it than to the target. Anti-tank guns may fire over infantry that is dug in or lying down.',
      'A vehicle hides infantry when either moves. It also gives cover when both stand still, or when it is a wreck in the same square.',
    ],
    [
      'Fire',
      WEAPON_TABLE,
      `Each ${atLeast(HIT)} *hits.* Every hit adds a *pin* and needs a *save.* One failed save destroys the team ${RULING}. Roll all the dice against each infantry team in the target square. If it also has vehicles, choose one kind.`,
    ],
    [
      'Saves and morale',
      GRADE_TABLE,
      `In *cover* every grade saves on ${atLeast(SAVE_IN_COVER)}. A team that is dug in has cover until it moves, and one grade serves for both morale and saves ${RULING}. If you both agree, every grade's pins stop at ${EVEN_PIN_LIMIT}.`,
    ],
    [
      'Halftracks',
      `They ignore rifles and machine guns. Any other weapon hits them on ${atLeast(HIT)} ${RULING}. They save on ${atLeast(HALFTRACK_SAVE)}, in cover or not ${RULING}, and take a pin for each hit that they survive. When one is destroyed, each team in its square takes a pin.`,
    ],
  ],
  credit: creditTo('"Memories of War", a draft of company-level rules'),
  holds: `the map of ${HILL_327}, rosters and markers`,
  sheets: (lineUps) => [
    HILL_SHEET,
    {
      title: 'armies',
      hint: '"Pinned" is the dice fired after failed morale, and "Saves" is in the open. The tags, with the army picture, go on the bases.',
      pieces: filledRosters(COMPANY_LINE_UPS, lineUps, tableOf),
    },
    {
      title: 'blank rosters',
      hint: 'Copy the numbers for each weapon and grade from the rules. Keep the pins in pencil.',
      pieces: upTo(2).map(() => blankRoster('Teams: ______', ROSTER, TEAMS_PER_SIDE, pinsUpTo(MOST_PINS))),
    },
    MARKER_SHEET,
  ],
};
