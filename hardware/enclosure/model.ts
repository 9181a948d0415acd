// The whole enclosure, assembled.
import { type BoughtName, boughtParts } from './bought.ts';
import { base, CONSOLE_TURN, cableClamp, consoleShell, screenBar } from './console.ts';
import { gate, tower, tray } from './dice-path.ts';
import { type Dimensions, dimensionsFor } from './dimensions.ts';
import type { Sizes } from './sizes.ts';
import type { Solid } from './solids.ts';

/** Each printed part's file, and its turn about the x axis from where it belongs to how it prints. */
export const PRINTS = {
  // Upside down, each baffle grows out of its wall.
  tower: { file: 'tower.stl', turn: 180 },
  gate: { file: 'gate.stl', turn: 0 },
  tray: { file: 'tray.stl', turn: 0 },
  console: { file: 'console.stl', turn: CONSOLE_TURN },
  base: { file: 'base.stl', turn: 0 },
  leftBar: { file: 'screen-bar-left.stl', turn: CONSOLE_TURN },
  rightBar: { file: 'screen-bar-right.stl', turn: CONSOLE_TURN },
  clamp: { file: 'cable-clamp.stl', turn: 180 },
};

type PrintedName = keyof typeof PRINTS;
export type PieceName = PrintedName | BoughtName;
export const PRINTED_NAMES = Object.keys(PRINTS) as PrintedName[];

export interface Model {
  dimensions: Dimensions;
  pieces: Record<PieceName, Solid>;
}

export function buildModel(sizes: Sizes): Model {
  const d = dimensionsFor(sizes);
  const printed: Record<PrintedName, Solid> = {
    tower: tower(d),
    gate: gate(d),
    tray: tray(d),
    console: consoleShell(d),
    base: base(d),
    leftBar: screenBar(d, 0),
    rightBar: screenBar(d, 1),
    clamp: cableClamp(d),
  };
  return { dimensions: d, pieces: { ...printed, ...boughtParts(d) } };
}

/** A part as it lies on the printer's bed, with its corner at the origin. */
export function laidOnBed(part: Solid, turn: number): Solid {
  const turned = part.rotate([turn, 0, 0]);
  const [x, y, z] = turned.boundingBox().min;
  // An STL holds only single-precision corners, in which slivers would collapse and leave holes.
  return turned.translate([-x, -y, -z]).asOriginal().simplify(0.005);
}

export const onBed = ({ pieces }: Model, name: PrintedName): Solid => laidOnBed(pieces[name], PRINTS[name].turn);
