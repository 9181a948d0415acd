// What the games' printed sheets have in common.
import type { LineUp } from '../../line-ups.ts';
import { eachOf, upTo } from '../../lists.ts';
import type { Cell, Form, Marker, Table, TableLayout } from '../../sheets.ts';
import type { LineUpRules } from './line-up-rules.ts';
import { counted, SIDE_NAMES } from './words.ts';

export const TO_CUT = 'Card is better than paper.';

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** The faces of a d6 from one to another. */
export function facesFrom(least: number, most: number = 6): Cell {
  return { faces: upTo(most - least + 1).map((above) => least + above) };
}

/** What a d6 must show: "4 or more", or "a 6". */
export function atLeast(face: number): string {
  return face < 6 ? `${face} or more` : `a ${face}`;
}

export function creditTo(source: string): string {
  return `The rules follow ${source}, retold in our own words. This project has no tie with that game or its makers.`;
}

/** For each side, one with its emblem and the number that the tower gives each unit. */
export function unitMarkers(sides: number, units: number): Marker[] {
  return eachOf(upTo(sides), (side) => upTo(units).map((unit) => ({ side, label: `${unit + 1}` })));
}

/** The chart's line-ups, the built-in ones, and the tower's sample for each of two sides. */
export function filledRosters(rules: LineUpRules, own: LineUp[], tableOf: (lineUp: LineUp) => Table): Form[] {
  const formOf = (lineUp: LineUp): Form => {
    const worth = lineUp.units.reduce((total, unit) => total + rules.worth(unit), 0);
    const hold = lineUp.holdFor ? `, to hold for ${counted(lineUp.holdFor, 'turn')}` : '';
    return { kind: 'form', title: lineUp.name, note: counted(worth, ...rules.counted) + hold, table: tableOf(lineUp) };
  };
  const { sample } = rules;
  const samples = sample
    ? upTo(2).map((side) => ({ ...formOf(sample), title: `${sample.name}, for ${SIDE_NAMES[side]}`, side }))
    : [];
  return own
    .concat(rules.builtIn)
    .map((lineUp): Form => ({ ...formOf(lineUp), lineUp }))
    .concat(samples);
}

/** `last` is what each row ends with. */
export function blankRoster(note: string, table: TableLayout, units: number, last: Cell = ''): Form {
  const between = table.columns.slice(2).map((): Cell => '');
  const rows = upTo(units).map((unit) => ([`${unit + 1}`] as Cell[]).concat(between, [last]));
  return { kind: 'form', title: 'Army:', note, table: { ...table, rows } };
}
