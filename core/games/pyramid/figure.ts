// Both pyramids as bricks, for the browser. None of this is on the boards.
import type { State } from '../../events.ts';
import type { Figure } from '../../game.ts';
import { upTo } from '../../lists.ts';
import { both, setOf } from '../../sets.ts';
import { SIDE_NAMES } from '../common/words.ts';
import {
  columnOf,
  digitAt,
  filledAt,
  gapsOf,
  isDealt,
  isTowersGo,
  levelOf,
  NONE,
  Pyramid,
  placeOf,
} from './building.ts';

/** On each side's empty tip. */
const EMBLEMS = '★♥';

export function nameOfPlayer(state: State): string {
  return isTowersGo(state) ? 'The tower' : SIDE_NAMES[state[Pyramid.Side] || 0];
}

/** One side's levels, from the dealt row. Only the playing side's gaps are marked. */
function levelsOf(state: State, side: number, gap: number, digit?: number): Figure {
  const playing = side === state[Pyramid.Side];
  const own = state.slice();
  own[Pyramid.Side] = side;
  const open = playing ? gapsOf(own) : [];
  const asked = playing ? gap : NONE;
  const supports = asked === NONE ? [] : [0, 1].map((left) => placeOf(levelOf(gap) - 1, columnOf(gap) + left));
  const row = state[Pyramid.Row];
  function brickAt(level: number, column: number): Figure[number][number] {
    const place = placeOf(level, column);
    if (place === asked) return { text: `${digit ?? ''}?`, look: 'asked' };
    if (both(own[filledAt(own, level)], setOf(column)))
      return { text: `${own[digitAt(own, level, column)]}`, look: supports.includes(place) ? 'chosen' : 'laid' };
    if (open.includes(place)) return { text: '', look: 'open' };
    return { text: level === row - 1 ? EMBLEMS[side] : '', look: 'later' };
  }
  return upTo(row).map((level) =>
    upTo(row - level)
      .map((column) => brickAt(level, column))
      .reverse(),
  );
}

/** Star's pyramid stands on the dealt row, and Heart's hangs from it. `gap` is one that is asked about. */
export function figureOf(state: State, gap: number = NONE, digit?: number): Figure {
  if (!isDealt(state)) return [];
  const sides = upTo(state[Pyramid.Players]).map((side) => levelsOf(state, side, gap, digit));
  const [up, down = []] = sides.map((levels) => levels.slice(1));
  return up.reverse().concat([sides[state[Pyramid.Side]][0]], down);
}
