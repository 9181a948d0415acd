// The games that print from data. The tank game and a family's own are printed from their charts.
import type { GameSheets } from '../sheets.ts';
import { BARRAGE_SHEETS } from './barrage/sheets.ts';
import { BLITZ_SHEETS } from './blitz/sheets.ts';
import { COMPANY_SHEETS } from './company/sheets.ts';
import { DICE_SHEETS } from './dice/sheets.ts';
import { PYRAMID_SHEETS } from './pyramid/sheets.ts';
import { TOURNA_SHEETS } from './tourna/sheets.ts';

export const GAME_SHEETS: GameSheets[] = [
  TOURNA_SHEETS,
  BARRAGE_SHEETS,
  BLITZ_SHEETS,
  COMPANY_SHEETS,
  PYRAMID_SHEETS,
  DICE_SHEETS,
];
