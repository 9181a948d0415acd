import type { LineUpRules } from '../common/line-up-rules.ts';
import { MAX_UNITS, UNIT_TANKS } from './battle-state.ts';

export const TANK_LINE_UPS: LineUpRules = {
  unit: 'unit',
  mostUnits: MAX_UNITS,
  counted: ['tank', 'tanks'],
  mostWorth: UNIT_TANKS,
  kinds: [],
  anyKind: { names: [], count: { min: 1, max: UNIT_TANKS, usual: UNIT_TANKS } },
  picture: 'medium tank',
  builtIn: [],
  worth: ({ count }) => count || 0,
  bytesOf: ({ count }, tank) => [tank, count || 0],
  tell: ({ count, kind }) => `${count} of the ${kind}`,
};
