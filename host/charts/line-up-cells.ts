// Line-ups as the cells of a table: its headings, and each line-up as it would be typed.
import type { Tank } from '../../core/chart.ts';
import type { LineUp, LineUpUnit } from '../../core/line-ups.ts';
import { bareName, fullName, isSlipOf, nameKey } from './names.ts';

/** These are a whole line-up's, and need only be typed in its first row. */
export const LINE_UP_FIELDS = ['lineUp', 'game', 'picture', 'holdFor'] as const;
export const MEMBER_FIELDS = ['unit', 'kind', 'count', 'generals', 'dice', 'grade', 'dugIn'] as const;

export type LineUpField = (typeof LINE_UP_FIELDS)[number];
export type MemberField = (typeof MEMBER_FIELDS)[number];
export type TableField = LineUpField | MemberField;

/** One row: a unit, or in Company several teams that are alike. */
export type DraftMember = Record<MemberField, string>;
export type DraftLineUp = Record<LineUpField, string> & { members: DraftMember[] };

/** In the template's order, each with its usual heading first. */
const COLUMNS: Record<TableField, string[]> = {
  lineUp: ['Line-up', 'Line-ups', 'Line-up name'],
  game: ['Game'],
  unit: ['Unit', 'Name', 'Unit name', 'Team', 'Team name'],
  kind: ['Kind', 'Type', 'Troop', 'Troops', 'Weapon', 'Tank'],
  count: ['How many', 'Count', 'Number', 'Quantity', 'Qty', 'Figures', 'Troopers', 'Tanks', 'Teams'],
  generals: ['Generals', 'General'],
  dice: ['Dice'],
  grade: ['Grade'],
  dugIn: ['Dug in'],
  picture: ['Picture'],
  holdFor: ['Hold for', 'Hold for turns', 'Turns', 'Last turn'],
};

export const NUMBER_FIELDS: TableField[] = ['count', 'generals', 'dice', 'holdFor'];

const LONGEST_HEADING = 24;
const SHORTEST_WITH_A_SLIP = 5;

export const TABLE_FIELDS = Object.keys(COLUMNS) as TableField[];

const FIELD_OF = new Map(TABLE_FIELDS.flatMap((field) => COLUMNS[field].map((name) => [bareName(name), field])));

export const headingOf = (field: TableField): string => COLUMNS[field][0];

export function cellsOf<Field extends string>(
  fields: readonly Field[],
  cell: (field: Field) => string,
): Record<Field, string> {
  return Object.fromEntries(fields.map((field) => [field, cell(field)])) as Record<Field, string>;
}

function fieldOf(heading: string): TableField | undefined {
  if (!heading || heading.length > LONGEST_HEADING) return undefined;
  const typed = bareName(heading);
  const meant = (name: string): boolean => name.length >= SHORTEST_WITH_A_SLIP && isSlipOf(typed, name);
  return FIELD_OF.get(typed) ?? FIELD_OF.get([...FIELD_OF.keys()].find(meant) ?? '');
}

/** Each column's field, if these are the headings of line-ups. */
export function readLineUpHeadings(cells: string[]): (TableField | undefined)[] | undefined {
  if (!cells.some((cell) => /^\W*l\w{2,4}\W*up/i.test(cell))) return undefined;
  const fields = cells.map(fieldOf);
  return fields.includes('lineUp') && (fields.includes('kind') || fields.includes('game')) ? fields : undefined;
}

/** A tank goes by its name, and also by its army where another has that name. */
export function kindOfTank(tank: Pick<Tank, 'army' | 'name'>, tanks: Pick<Tank, 'name'>[]): string {
  return tanks.filter(({ name }) => nameKey(name) === nameKey(tank.name)).length > 1 ? fullName(tank) : tank.name;
}

function spellMember(
  { name, kind, army, count, generals, dice, grade, dugIn }: LineUpUnit,
  tanks: Tank[],
): DraftMember {
  return {
    unit: name,
    kind: army === undefined ? kind : kindOfTank({ army, name: kind }, tanks),
    count: `${count ?? ''}`,
    generals: `${generals ?? ''}`,
    dice: `${dice ?? ''}`,
    grade: grade ?? '',
    dugIn: dugIn ? 'yes' : '',
  };
}

export function spellLineUp({ name, game, picture, drawing, holdFor, units }: LineUp, tanks: Tank[]): DraftLineUp {
  const members = units.map((unit) => spellMember(unit, tanks));
  return { lineUp: name, game, picture: drawing ?? picture ?? '', holdFor: `${holdFor ?? ''}`, members };
}

/** Under their headings. Every row has its line-up's name and game, so that the table can be sorted. */
export function lineUpRows(lineUps: DraftLineUp[]): string[][] {
  const rows = lineUps.flatMap(({ members, ...own }) =>
    (members.length ? members : [{}]).map((member, at) => {
      const cells: Partial<Record<TableField, string>> = { ...own, ...member, ...(at && { picture: '', holdFor: '' }) };
      return TABLE_FIELDS.map((field) => cells[field] ?? '');
    }),
  );
  return [TABLE_FIELDS.map(headingOf), ...rows];
}
