// What a game gives to be printed, as data: a page of rules, and what it needs on the table. Only the computer uses it.
import type { LineUp } from './line-ups.ts';

/** In a paragraph or a cell, these stand out. So do words between two asterisks. */
export const RULING = '(our ruling)';
export const HOUSE_RULE = '(house rule)';

/** A little picture. */
export type Sign =
  | 'halt'
  | 'forward'
  | 'fast forward'
  | 'back'
  | 'fast back'
  | 'burst'
  | 'smoke'
  | 'pin'
  | 'trench'
  | 'crack'
  | 'cracks'
  | 'plaster'
  | 'tick'
  | 'sight'
  | 'flag'
  | 'hill';

/** Text, the faces of a d6, or circles to cross off in groups of these sizes. */
export type Cell = string | { faces: number[] } | { circles: number[] };

/** `share` is of the table's width. */
export type Column = [heading: string, share: number];

export interface TableLayout {
  kind: 'table';
  columns: Column[];
  /** The least height of a row, in inches, where it is written in. */
  rowInches?: number;
  /** With none, it is as wide as the page or the column. */
  inches?: number;
}

export interface Table extends TableLayout {
  rows: Cell[][];
}

/** A table under a band with its title, to cut out and write on. */
export interface Form {
  kind: 'form';
  title: string;
  /** At the band's right. */
  note: string;
  table: Table;
  /** Gives the band that side's emblem and colour. */
  side?: number;
  /** Gives the band its picture, and the form a tag for each of its units. */
  lineUp?: LineUp;
}

export interface Marker {
  label: string;
  /** Smaller, beneath the label. */
  note?: string;
  /** With none, it has its side's emblem. */
  sign?: Sign;
  side?: number;
  copies?: number;
}

/** Squares to cut apart. */
export interface Markers {
  kind: 'markers';
  caption: string;
  inches: number;
  across: number;
  markers: Marker[];
}

/** True to scale. */
export interface Template {
  kind: 'template';
  label: string;
  sign: Sign;
  inches: number;
  /** With none, it is a circle. */
  depth?: number;
}

/** True to scale. With `stops` it stands upright, and shows only those distances. */
export interface Ruler {
  kind: 'ruler';
  inches: number;
  stops?: { inches: number; label: string }[];
}

export interface Clock {
  kind: 'clock';
  inches: number;
  /** The side at whose edge 12 o'clock lies. */
  twelve: number;
  /** Above and below its middle. */
  notes: string[];
}

export interface Area {
  /** From the left and from the bottom, each from 0. */
  column: number;
  row: number;
  columns: number;
  rows: number;
  label: string;
  ground: 'high' | 'top side' | 'bottom side';
  sign?: Sign;
}

/** The table from above. */
export interface GridMap {
  kind: 'map';
  columns: number;
  rows: number;
  /** Star's colour is at the bottom and Heart's at the top. With `emblems`, so are they. */
  edges: { top: string; bottom: string; emblems?: boolean };
  /** A later one lies over an earlier. */
  areas?: Area[];
  nameOf?(column: number, row: number): string;
}

/** Rows of bricks, each centred. */
export interface Wall {
  kind: 'wall';
  inches: number;
  rows: { bricks: string[]; side?: number }[];
}

/** A string is a paragraph. */
export type Piece = string | Table | Form | Markers | Template | Ruler | Clock | GridMap | Wall;

/** Its pieces are laid from left to right and then down, on as many pages as they need. */
export interface Sheet {
  title: string;
  hint: string;
  pieces: Piece[];
}

export type Section = [heading: string, ...pieces: (string | Table | Wall)[]];

export interface GameSheets {
  /** As `--game` takes it. */
  name: string;
  title: string;
  about: string;
  /** They must fit one page. */
  rules: Section[];
  credit?: string;
  /** What follows the rules, to finish "the rules, with …". */
  holds: string;
  /** `lineUps` are the chart's for this game. */
  sheets(lineUps: LineUp[]): Sheet[];
}
