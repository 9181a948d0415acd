// Barrage's page of rules.
import { listOf, upTo } from '../../lists.ts';
import { type Column, HOUSE_RULE, RULING, type Section, type Sign, type Table } from '../../sheets.ts';
import { facesFrom, signed } from '../common/sheet-parts.ts';
import {
  ADJUSTMENTS_THAT_HELP,
  aimBonus,
  COVERS,
  Cover,
  DIRECT_TO_HIT,
  HIT_TOTAL,
  INCHES_PER_PIP,
  moveInches,
  ORDERS,
  Order,
  ROUNDS,
  Round,
  TARGETS,
  Target,
  WEIGHTS,
  Weight,
} from './rules.ts';
import { UNITS, Unit } from './units.ts';

export const BLAST_INCHES = 3;
export const SCREEN_INCHES = 5;
const APART_INCHES = 24;

/** Star's and Heart's. The source names none. */
export const FIRST_ARMIES: Unit[][] = [
  [Unit.Stuart, Unit.Sherman, Unit.Sherman, Unit.Troops],
  [Unit.Panther, Unit.KingTiger, Unit.Troops],
];

export const ORDER_LOOKS: { name: string; sign: Sign; way: string }[] = listOf({
  [Order.None]: { name: 'No order', sign: 'halt', way: `to turn or to reach a firing spot ${RULING}` },
  [Order.Cautious]: { name: 'Cautious', sign: 'forward', way: 'forward or sideways' },
  [Order.Full]: { name: 'Full advance', sign: 'fast forward', way: 'forward or sideways' },
  [Order.Withdraw]: { name: 'Withdraw', sign: 'back', way: 'backward, facing the enemy' },
  [Order.Retreat]: { name: 'Retreat', sign: 'fast back', way: 'backward, facing away' },
});

const ORDER_TABLE: Table = {
  kind: 'table',
  columns: [
    ['Order', 2.3],
    ['Move', 4.4],
    ['Shots', 1.1],
  ],
  rows: ORDERS.map(({ halves, shots }, order) => {
    const far = [`${moveInches(Order.None, Weight.Light)}"`, 'Half', 'Full'][halves];
    return [ORDER_LOOKS[order].name, `${far}, ${ORDER_LOOKS[order].way}`, `${shots}`];
  }),
};

const ADJUSTMENTS = upTo(ADJUSTMENTS_THAT_HELP).map((earlier) => earlier + 1);

const AIM_TABLE: Table = {
  kind: 'table',
  columns: [['Adjustment', 2] as Column].concat(
    ADJUSTMENTS.map((count): Column => [count < ADJUSTMENTS_THAT_HELP ? `${count}` : `${count} or later`, 1.2]),
  ),
  rows: ['Adds', 'With a spotter'].map((label, spotter) =>
    [label].concat(ADJUSTMENTS.map((count) => signed(aimBonus(count, spotter)))),
  ),
};

const TARGET_NAMES: string[] = listOf({ [Target.Soft]: 'Troops, soft vehicles', [Target.Armored]: 'Armored vehicles' });

const BLAST_TABLE: Table = {
  kind: 'table',
  columns: [
    ['Target', 2.3],
    ['Unhurt', 2],
    ['Suppressed', 2.2],
    ['Destroyed', 2],
  ],
  rows: TARGETS.map(({ suppressedOn, destroyedOn }, target) => [
    TARGET_NAMES[target],
    facesFrom(1, suppressedOn - 1),
    facesFrom(suppressedOn, destroyedOn - 1),
    facesFrom(destroyedOn),
  ]),
};

const WEIGHT_TABLE: Table = {
  kind: 'table',
  columns: [
    ['Weight', 1.3],
    ['Full move', 1],
    ['Punch', 1],
    ['Armor', 1],
  ],
  rows: WEIGHTS.map(({ name, inches, punch, armor }) => [name, `${inches}"`, `${punch}`, `${armor}`]),
};

const TROOPS = UNITS[Unit.Troops];
const SHELTER = `${signed(-COVERS[Cover.Cover].penalty)} for cover, or ${signed(-COVERS[Cover.Building].penalty)} for a building or trench`;

export const RULES: Section[] = [
  [
    'Get ready',
    'Each side needs models, and its own map of the table. You play the three phases of a turn together. The tower cannot see the table, so you judge distance and sight.',
  ],
  [
    '1. Give orders',
    ORDER_TABLE,
    'Only a unit with no order has cover from woods, a town or a crest.',
    "*To call for fire,* take a letter from the tower. In secret, write it in a square of your map, and list it beneath with its round: smoke, or a gun's high explosive.",
  ],
  [
    "2. Last turn's fire lands",
    `Show that mission's line in your list, and keep newer ones covered. Mark the spot, in the middle of its square. A d20 total of *${HIT_TOTAL} or more* hits it. Otherwise the fire drifts *d6 × ${INCHES_PER_PIP}"* and lands there, with the failed total as its hour on the clock ${RULING}.`,
    `If your side can see it land, you may *adjust* it, and it comes again next turn. A spotter is an observer or a recon unit. It helps only adjustments, and late ones add no more ${RULING}.`,
    AIM_TABLE,
  ],
  [
    'Smoke and blast',
    `Smoke makes a ${SCREEN_INCHES}" screen or a ${BLAST_INCHES}" circle. High explosive covers a ${BLAST_INCHES}" circle. Roll a d6 for each model under it: ${signed(ROUNDS[Round.Mortar].bonus)} for a mortar, ${signed(ROUNDS[Round.Heavy].bonus)} for a heavy gun, and ${SHELTER}. A total off the table counts as the nearest ${RULING}.`,
    BLAST_TABLE,
    'Until the turn ends, a *suppressed* model cannot shoot or spot, and moves only away from the enemy. It may swap its order to do so.',
  ],
  [
    '3. Move and shoot',
    `A vehicle is light, medium or heavy for each of its move, gun and armor. The numbers and dice are ours ${HOUSE_RULE}.`,
    WEIGHT_TABLE,
    `A d10 of *${DIRECT_TO_HIT} or less* hits. Against armor, roll a second d10: *Punch − Armor* or less destroys. A 1 always does, and a 10 never does. Against troops or a soft vehicle, roll the blast's d6, counting only cover. Troops move ${WEIGHTS[TROOPS.move].inches}" and have a ${WEIGHTS[TROOPS.gun].name.toLowerCase()} gun.`,
  ],
  [
    'A first game',
    `Line up the rosters' first armies ${APART_INCHES}" apart. Star moves first, and then you take one shot each in turn. The last side with a tank wins ${HOUSE_RULE}.`,
  ],
];
