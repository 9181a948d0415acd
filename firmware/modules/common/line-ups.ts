// Choosing each side's line-up by its name and picture. It is a part of its own, which only a set-up loads.

import { toBytes } from '#natives';
import { ChartNote, lineUpsIn, pairAt, SERIAL_AT } from '../../../core/chart.ts';
import { MAX_SIDES, Terms, UNITS_PER_SIDE } from '../../../core/games/common/units.ts';
import { MAX_LEVEL_1_TANKS } from '../../../core/games/tanks/battle-state.ts';
import type { Plan } from '../../../core/games/tanks/plan.ts';
import { countIn, FIRST_BUILT_IN, KEPT_NAME_LENGTH, LineUpGame, offsetAt, Packed } from '../../../core/line-ups.ts';
import { zeros } from '../../../core/lists.ts';
import { FIGURE_BYTES } from '../../../core/pictures.ts';
import { checkOf } from '../../../core/records.ts';
import { Key } from '../../../core/registry.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Choice, Shell } from '../../shell/shell.ts';
import { type LineUpWords, tankWords, tellLineUp, tellNoMoreSides } from './line-up-guide.ts';
import { BUILT_IN } from './line-ups.baked.ts';
import type { Asker } from './set-up.ts';

/** Asks a set-up's first question, which must have a `draw`, with the line-ups after its own stops. */
export type AskFirst = (question: Choice) => void;

/** `armies` has each side's units' bytes, and `names` has `KEPT_NAME_LENGTH` letters for each place in a `Muster`. */
export type Lined = (armies: string[], terms: number[], names: string) => void;

/** Each gives nothing if there are no line-ups to offer. */
export interface LineUps {
  forWargame(shell: Shell, asker: Asker, game: LineUpGame, done: Lined, words: LineUpWords): AskFirst | undefined;
  /** Fills in the `plan`'s sides, and the `pair` of tanks that give them their pictures below level 3. */
  forTanks(shell: Shell, asker: Asker, plan: Plan, pair: number[], done: () => void): AskFirst | undefined;
}

const FIGURE_TOP = 6;
const SECOND_FIGURE_LEFT = 19;
const EIGHT_NAMES = UNITS_PER_SIDE * KEPT_NAME_LENGTH;

const namesAt = (lineUp: string): number => Packed.Units + lineUp.charCodeAt(Packed.UnitBytes);
const unitsIn = (lineUp: string): string => lineUp.slice(Packed.Units, namesAt(lineUp));
const unitNamesIn = (lineUp: string): string[] => lineUp.slice(namesAt(lineUp)).split('\n').slice(1);

/** The chart's line-ups come first, whichever chart the tank game is using, unless they are of its tanks. */
function offer(
  shell: Shell,
  asker: Asker,
  game: LineUpGame,
  done: (lineUps: string[], terms: number[]) => void,
  words: LineUpWords,
): AskFirst | undefined {
  const { screen } = shell;
  const note = shell.note(Key.Chart);
  const chart =
    note.length > ChartNote.Check
      ? shell.board.volume.read(pairAt(note, ChartNote.Offset), pairAt(note, ChartNote.Length))
      : '';
  const serial = chart ? chart.charCodeAt(SERIAL_AT) : 0;
  const isWhole =
    game === LineUpGame.Tanks ? serial === shell.chart.serial : checkOf(chart) === note.slice(ChartNote.Check);
  const own = chart && isWhole ? lineUpsIn(chart) : '';
  const owned = countIn(own, game);
  const count = owned + countIn(BUILT_IN, game);
  const chosen: string[] = [];
  const terms = zeros(Terms.Size);
  terms[Terms.Chart] = serial;

  function lineUpAt(at: number): string {
    const section = at < owned ? own : BUILT_IN;
    const offset = offsetAt(section, game, at < owned ? at : at - owned);
    return section.slice(pairAt(section, offset), pairAt(section, offset + 2));
  }

  function drawFigure(lineUp: string, facing: number): void {
    const at = Packed.Figures + facing * FIGURE_BYTES;
    screen.canvas.drawImage(lineUp.slice(at, at + FIGURE_BYTES), facing * SECOND_FIGURE_LEFT, FIGURE_TOP);
  }

  /** Star's stands beside its size, and any other faces Star's. In Tourna, which has the more dice shows between them. */
  function draw(at: number): void {
    const lineUp = lineUpAt(at);
    const side = chosen.length;
    const worth = pairAt(lineUp, Packed.Worth);
    drawFigure(chosen[0] || lineUp, 0);
    if (side) {
      const lead = pairAt(chosen[0], Packed.Worth) - worth;
      drawFigure(lineUp, 1);
      screen.centre(game !== LineUpGame.Tourna ? Icon.Times : lead ? (lead > 0 ? '>' : '<') : '=', 8);
    } else screen.canvas.drawString(`${worth}`, SECOND_FIGURE_LEFT, 8);
    const name = lineUp.slice(namesAt(lineUp), lineUp.indexOf('\n', namesAt(lineUp)));
    screen.caption(EMBLEMS[side] + name.toUpperCase(), 0);
  }

  /** After Heart's a press starts the battle, and a click goes on to whatever else may be chosen. */
  function ask(before: Choice | undefined, value: number): void {
    const first = before ? before.max + 1 : 0;
    const question: Choice = {
      guide: (at) => (at < first ? (before as Choice).guide(at) : tellLineUp(words, chosen, lineUpAt(at - first))),
      title: '',
      max: first + count - 1,
      value,
      draw: (at, age) => (at < first ? before?.draw?.(at, age) : draw(at - first)),
      // An answer may have outlived its chart.
      done: (at) => (at < first ? before?.done(at, false) : take((at - first) % count)),
    };
    asker.ask(question, chosen.length === 1);
  }

  function take(at: number): void {
    const lineUp = lineUpAt(at);
    const side = chosen.push(lineUp) - 1;
    const finish = (): void => done(chosen, terms);
    terms[Terms.LineUps + side] = at < owned ? at + 1 : FIRST_BUILT_IN + at - owned;
    if (lineUp.charCodeAt(Packed.HoldFor)) {
      terms[Terms.LastTurn] = lineUp.charCodeAt(Packed.HoldFor);
      terms[Terms.Holder] = side;
    }
    if (!side) ask(undefined, (at + 1) % count);
    else if (game === LineUpGame.Tourna && chosen.length < MAX_SIDES) {
      const drawDone = (): void => {
        screen.centre(EMBLEMS.slice(0, chosen.length), 0);
        screen.centre(`${Icon.Yes} DONE`, 8);
      };
      ask({ guide: () => tellNoMoreSides(chosen.length), title: '', max: 0, draw: drawDone, done: finish }, 0);
    } else finish();
  }

  return count ? (question) => ask(question, 0) : undefined;
}

export const open: LineUps = {
  forWargame(shell, asker, game, done, words): AskFirst | undefined {
    /** A side in each step. Its ninth name, if it has one, goes two sides further on. */
    function muster(lineUps: string[], terms: number[]): void {
      const eights = ['', '', '', ''];
      lineUps.forEach((lineUp, side) => {
        shell.later(() => {
          const names = unitNamesIn(lineUp)
            .map((name) => name.slice(0, KEPT_NAME_LENGTH).padEnd(KEPT_NAME_LENGTH))
            .join('');
          eights[side] = names.slice(0, EIGHT_NAMES);
          if (names.length > EIGHT_NAMES) eights[side + 2] = names.slice(EIGHT_NAMES);
        });
      });
      shell.later(() =>
        done(
          lineUps.map(unitsIn),
          terms,
          eights
            .map((eight) => eight.padEnd(EIGHT_NAMES))
            .join('')
            .trim(),
        ),
      );
    }
    return offer(shell, asker, game, muster, offBoard(words));
  },

  forTanks(shell, asker, plan, pair, done): AskFirst | undefined {
    function muster(lineUps: string[]): void {
      let names: string[] = [];
      plan.nameOf = (place) => names[place];
      lineUps.forEach((lineUp, side) => {
        shell.later(() => {
          // Each unit is its type, and then its tanks.
          const units = toBytes(unitsIn(lineUp));
          const tanks = Math.min(MAX_LEVEL_1_TANKS, pairAt(lineUp, Packed.Worth));
          pair[side] = units[0];
          plan.sizes[side] = plan.level > 1 ? units.length / 2 : tanks;
          names = names.concat(unitNamesIn(lineUp));
          for (let at = 0; at < units.length; at += 2) {
            if (plan.level > 2) plan.types.push(units[at]);
            if (plan.level > 1) plan.tanks?.push(units[at + 1]);
          }
        });
      });
      shell.later(done);
    }
    return offer(shell, asker, LineUpGame.Tanks, muster, offBoard(tankWords(shell.chart, plan.level)));
  },
};
