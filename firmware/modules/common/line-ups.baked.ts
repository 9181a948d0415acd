import { BUILT_IN_LINE_UPS, packLineUps } from '../../../core/games/line-ups.ts';

export const BUILT_IN: string = packLineUps(BUILT_IN_LINE_UPS, [], (name) => name);
