// Barrage's rosters, maps, templates and markers. Its page of rules is in rule-sheet.ts.
import { eachOf, upTo } from '../../lists.ts';
import type {
  Cell,
  Clock,
  Column,
  Form,
  GameSheets,
  Marker,
  Piece,
  Sheet,
  Table,
  TableLayout,
  Template,
} from '../../sheets.ts';
import { blankRoster, creditTo, TO_CUT } from '../common/sheet-parts.ts';
import { UNITS_PER_SIDE } from '../common/units.ts';
import { capital, counted, SIDE_NAMES } from '../common/words.ts';
import { MAP_COLUMNS, MAP_ROWS, SQUARE_INCHES, squareName } from './map.ts';
import { BLAST_INCHES, FIRST_ARMIES, ORDER_LOOKS, RULES, SCREEN_INCHES } from './rule-sheet.ts';
import { DIRECT_TO_HIT, INCHES_PER_PIP, moveInches, ORDERS, Order, ROUNDS, WEIGHTS } from './rules.ts';
import { MAX_MISSIONS } from './turns.ts';
import { isSoft, UNITS, type Unit } from './units.ts';

const HEART = 1;
const RULER_INCHES = 6;
const SCREEN_DEPTH = 1;
const MARKERS_ACROSS = 2 * ORDERS.length;

function clockOf(inches: number): Clock {
  return { kind: 'clock', inches, twelve: HEART, notes: ['Drift', `d6 × ${INCHES_PER_PIP}"`] };
}

const MISSIONS: Table = {
  kind: 'table',
  columns: (
    [
      ['Letter', 1],
      ['Square', 1.2],
    ] as Column[]
  ).concat(ROUNDS.map(({ name }): Column => [capital(name), 1.1])),
  rows: upTo(MAX_MISSIONS).map(() => (['', ''] as Cell[]).concat(ROUNDS.map(() => ({ circles: [1] })))),
  rowInches: 0.28,
  inches: 4.6,
};

function mapFor(side: number): Sheet {
  return {
    title: `${SIDE_NAMES[side]}'s secret map`,
    hint: `Sketch the houses and woods first. A square is ${SQUARE_INCHES}" on a table of ${MAP_COLUMNS * SQUARE_INCHES}" by ${MAP_ROWS * SQUARE_INCHES}", and more on a bigger one (house rule).`,
    pieces: [
      {
        kind: 'map',
        columns: MAP_COLUMNS,
        rows: MAP_ROWS,
        edges: { top: `${SIDE_NAMES[HEART]}'s edge: 12 o'clock`, bottom: `${SIDE_NAMES[0]}'s edge`, emblems: true },
        nameOf: squareName,
      },
      'Put each letter in its square and in the list. *To show one,* fold the map back and cover any later lines.',
      MISSIONS,
      clockOf(2.3),
    ],
  };
}

const ROSTER: TableLayout = {
  kind: 'table',
  columns: [
    ['No.', 1],
    ['Name', 4],
    ['Full move', 2.6],
    ['Half move', 2],
    ['Gun: Punch', 2.8],
    ['Armor', 2.8],
    ['Out', 1],
  ],
  rowInches: 0.245,
};

const OUT: Cell = { circles: [1] };

function rowOf(unit: Unit, number: number): Cell[] {
  const { name, move, gun, armor } = UNITS[unit];
  const full = `${moveInches(Order.Full, move)}"`;
  return [
    `${number + 1}`,
    name,
    isSoft(unit) ? full : `${WEIGHTS[move].name}: ${full}`,
    `${moveInches(Order.Cautious, move)}"`,
    `${WEIGHTS[gun].name}: ${WEIGHTS[gun].punch}`,
    isSoft(unit) ? 'None' : `${WEIGHTS[armor].name}: ${WEIGHTS[armor].armor}`,
    OUT,
  ];
}

function rosterOf(army: Unit[], side: number): Form {
  const table = { ...ROSTER, rows: army.map(rowOf) };
  return { kind: 'form', title: `${SIDE_NAMES[side]}'s first army`, note: counted(army.length, 'unit'), side, table };
}

const BLAST: Template = { kind: 'template', label: 'High explosive', sign: 'burst', inches: BLAST_INCHES };
const CLOUD: Template = { ...BLAST, label: 'Smoke', sign: 'smoke' };
const SCREEN: Template = { ...CLOUD, label: 'Smoke screen', inches: SCREEN_INCHES, depth: SCREEN_DEPTH };

const ORDER_MARKERS: Marker[] = eachOf(upTo(2), (side) =>
  ORDERS.map(({ shots }, order) => {
    const { name, sign } = ORDER_LOOKS[order];
    return { label: name, note: counted(shots, 'shot'), sign, side, copies: MARKERS_ACROSS / 2 };
  }),
);

const MARKERS: Piece[] = [
  {
    kind: 'markers',
    caption: 'Put an order beside each unit.',
    inches: 0.72,
    across: MARKERS_ACROSS,
    markers: ORDER_MARKERS,
  },
  {
    kind: 'markers',
    caption: '"Suppressed" comes off when the turn ends. "Spot" goes down only when a mission is shown.',
    inches: 0.72,
    across: MARKERS_ACROSS,
    markers: [
      { label: 'Suppressed', sign: 'pin', copies: MARKERS_ACROSS },
      { label: 'Destroyed', sign: 'burst', copies: MARKERS_ACROSS },
      { label: 'Spot', sign: 'sight', copies: MARKERS_ACROSS },
    ],
  },
  { kind: 'ruler', inches: RULER_INCHES },
  { kind: 'ruler', inches: RULER_INCHES },
];

export const BARRAGE_SHEETS: GameSheets = {
  name: 'barrage',
  title: 'Barrage',
  about:
    'A Second World War game for two sides, in which artillery takes a turn to arrive and may land in the wrong place.',
  rules: RULES,
  credit: creditTo("Charlie Clay's WWII rules (MWAN 41, 1989)"),
  holds: 'a plotting map each, rosters, the blast circle, smoke, a drift clock, markers and rulers',
  sheets: () =>
    upTo(2)
      .map(mapFor)
      .concat(
        {
          title: 'rosters',
          hint: `The numbers and the first armies are house rules. Every gun hits on a d10 of ${DIRECT_TO_HIT} or less.`,
          pieces: FIRST_ARMIES.map(rosterOf).concat(upTo(2).map(() => blankRoster('', ROSTER, UNITS_PER_SIDE, OUT))),
        },
        {
          title: 'blast, smoke and the drift clock',
          hint: `${TO_CUT} Lay the clock on the spot, with its 12 toward ${SIDE_NAMES[HEART]}'s edge.`,
          pieces: [BLAST, clockOf(BLAST_INCHES), CLOUD, CLOUD, SCREEN, SCREEN],
        },
        {
          title: 'orders, markers and rulers',
          hint: `${TO_CUT} Tape the rulers together for a long drift.`,
          pieces: MARKERS,
        },
      ),
};
