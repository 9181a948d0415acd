// What the choice of line-ups says in the browser and the terminal. None of this is on the boards.
import { toBytes } from '#natives';
import { type Chart, pairAt } from '../../../core/chart.ts';
import { counted, SIDE_NAMES, wordsFor } from '../../../core/games/common/words.ts';
import { MAX_LEVEL_1_TANKS } from '../../../core/games/tanks/battle-state.ts';
import { Packed } from '../../../core/line-ups.ts';
import type { Guide } from '../../shell/shell.ts';

export interface LineUpWords {
  /** What a line-up adds up to. */
  size(worth: number): string;
  /** A unit, from its bytes. */
  recruit(unit: number[]): string;
  /** Where the two sides start, and what they fight for. `lastTurn` is 0 unless a side has an objective to hold. */
  setUp(lastTurn: number, holder: number, holderName: string): string;
  /** What a click goes on to, once both sides are chosen. */
  more: string;
}

function read(lineUp: string): { name: string; names: string[]; units: number[]; worth: number; holdFor: number } {
  const end = Packed.Units + lineUp.charCodeAt(Packed.UnitBytes);
  const [name, ...names] = lineUp.slice(end).split('\n');
  const units = toBytes(lineUp.slice(Packed.Units, end));
  return { name, names, units, worth: pairAt(lineUp, Packed.Worth), holdFor: lineUp.charCodeAt(Packed.HoldFor) };
}

/** `chosen` are those of the sides before this one. */
export function tellLineUp(words: LineUpWords, chosen: string[], lineUp: string): Guide {
  const { name, names, units, worth } = read(lineUp);
  const size = units.length / names.length;
  const each = names.map((unit, at) => `${at + 1} ${unit} (${words.recruit(units.slice(at * size, (at + 1) * size))})`);
  const side = SIDE_NAMES[chosen.length];
  const says = `${side} takes the line-up ${name}, with ${words.size(worth)}: ${each.join(', ')}.`;
  const turn = `Choose ${side}'s line-up`;
  if (chosen.length !== 1) return { says, turn, press: `Give it to ${side}` };
  const sides = [read(chosen[0]), read(lineUp)];
  const holder = sides[1].holdFor ? 1 : 0;
  const against = `Star has ${sides[0].name}, with ${words.size(sides[0].worth)}.`;
  const setUp = words.setUp(sides[holder].holdFor, holder, sides[holder].name);
  return { says: `${says} ${against} ${setUp}`, turn, press: 'Start', click: words.more };
}

export function tellNoMoreSides(sides: number): Guide {
  return {
    says: `${sides} players have their line-ups. Turn the dial to give one to ${SIDE_NAMES[sides]}.`,
    turn: 'Add a player',
    press: 'No more players',
  };
}

export function tankWords(chart: Chart, level: number): LineUpWords {
  const { tank } = wordsFor(chart.gentle);
  return {
    size: (tanks) =>
      counted(tanks, tank) + (level === 1 && tanks > MAX_LEVEL_1_TANKS ? `, of which ${MAX_LEVEL_1_TANKS} play` : ''),
    recruit: ([type, count]) => `${count} of the ${chart.name(type)}`,
    setUp: () => `Put them on the table, within ${level < 3 ? 'one ruler' : '12 inches'} of your own edge.`,
    more: 'Play the tower, or give help',
  };
}
