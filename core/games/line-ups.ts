// What each game makes of a line-up. The chart's reader, the editor and the printed rosters all go by this.
import type { Tank } from '../chart.ts';
import {
  type Enlisted,
  LINE_UP_GAMES,
  type LineUp,
  type LineUpGameName,
  type LineUpUnit,
  packSection,
} from '../line-ups.ts';
import { eachOf } from '../lists.ts';
import { drawingOf } from '../pictures.ts';
import type { LineUpRules } from './common/line-up-rules.ts';
import { COMPANY_LINE_UPS } from './company/line-ups.ts';
import { TANK_LINE_UPS } from './tanks/line-ups.ts';
import { TOURNA_LINE_UPS } from './tourna/line-ups.ts';

export type { Amount, LineUpRules, UnitKind } from './common/line-up-rules.ts';

export const LINE_UP_RULES: Record<LineUpGameName, LineUpRules> = {
  tanks: TANK_LINE_UPS,
  tourna: TOURNA_LINE_UPS,
  company: COMPANY_LINE_UPS,
};

/** Every tower has these. */
export const BUILT_IN_LINE_UPS: LineUp[] = eachOf(LINE_UP_GAMES, (game) => LINE_UP_RULES[game].builtIn);

/** Its dice, teams or tanks. */
export function worthOf({ game, units }: LineUp): number {
  return units.reduce((total, unit) => total + LINE_UP_RULES[game].worth(unit), 0);
}

/** A unit's place among `tanks`, or -1. */
export function placeOfTank({ kind, army }: LineUpUnit, tanks: Tank[]): number {
  return tanks.findIndex((tank) => tank.name === kind && tank.army === army);
}

/** In the form of `Tank.drawing`. With no picture of its own, a line-up of tanks looks like its first. */
export function drawingOfLineUp(lineUp: LineUp, tanks: Tank[], gentle?: boolean): string {
  const { game, units, drawing, picture } = lineUp;
  const tank = game === 'tanks' && !picture && !drawing && tanks[placeOfTank(units[0], tanks)];
  return drawingOf(
    tank || { speed: 0, punch: 0, armor: 0, drawing, picture: picture || LINE_UP_RULES[game].picture },
    gentle,
  );
}

/** `tanks` are the chart's in the tower's order, and `spell` gives the form of a name that the LEDs can show. */
export function packLineUps(
  lineUps: LineUp[],
  tanks: Tank[],
  spell: (name: string) => string,
  gentle?: boolean,
): string {
  const enlist = (lineUp: LineUp): Enlisted => ({
    game: LINE_UP_GAMES.indexOf(lineUp.game),
    holdFor: lineUp.holdFor || 0,
    worth: worthOf(lineUp),
    drawing: drawingOfLineUp(lineUp, tanks, gentle),
    units: eachOf(lineUp.units, (unit) => LINE_UP_RULES[lineUp.game].bytesOf(unit, placeOfTank(unit, tanks))),
    names: [lineUp.name].concat(lineUp.units.map(({ name }) => name)).map(spell),
  });
  return lineUps.length ? packSection(lineUps.map(enlist)) : '';
}
