// Setting up armies: the last battle's again, new ones a unit at a time, or line-ups.

import { toBytes, toText } from '#natives';
import { musterOf, Terms } from '../../../core/games/common/units.ts';
import type { LineUpGame } from '../../../core/line-ups.ts';
import { zeros } from '../../../core/lists.ts';
import { ModuleId } from '../../../core/registry.ts';
import { EMBLEMS, Icon } from '../../art/icons.ts';
import { offBoard } from '../../off-board.ts';
import type { Choice, Shell } from '../../shell/shell.ts';
import { type ArmyWords, tellArmies, tellRecruit } from './guide.ts';
import type { LineUps } from './line-ups.ts';
import type { Asker } from './set-up.ts';

export interface Armies {
  guide: ArmyWords;
  lineUps: LineUpGame;
  /** The note that keeps the last battle's armies. */
  noteKey: number;
  /** A `Muster` for the very first battle. */
  sample: string;
  unitBytes: number;
  mostUnits: number;
  /** How many kinds of unit there are, each one's name, and any pictures of them. */
  kinds: number;
  nameOf(kind: number): string;
  icons?: string[];
  /** What a unit adds to its army's total, where that is not just 1. */
  worth?(unit: number[]): number;
  /** Asks for the muster's option, and says how many sides there are. Line-ups have settled that in `sides`. */
  askOption(asker: Asker, done: (option: number, sides: number) => void, sides?: number): void;
  /** Asks the rest about a unit, and gives its bytes. `last` are those of the unit before it. */
  askUnit(asker: Asker, kind: number, last: number[], done: (unit: number[]) => void): void;
}

/** The armies' note. One of version 1 is a bare `Muster`, whose first byte is less than this version's. */
enum Kept {
  Version,
  Length,
  /** The `Terms` and the `Muster`. The units' names follow. */
  Start,
}

const KEPT_VERSION = 130;

/** The `Terms` and the `Muster` in a note. */
export function startIn(note: string): number[] {
  return note.charCodeAt(Kept.Version) === KEPT_VERSION
    ? toBytes(note.slice(Kept.Start, Kept.Start + note.charCodeAt(Kept.Length)))
    : zeros(Terms.Size).concat(toBytes(note));
}

/** They are copied, as a note is a view of flash that a long battle may see erased. */
export function namesIn(note: string): string {
  return note.charCodeAt(Kept.Version) === KEPT_VERSION
    ? atob(btoa(note.slice(Kept.Start + note.charCodeAt(Kept.Length))))
    : '';
}

/** Each army is text, as a list would take a variable for each byte. */
function askArmies(
  { screen }: Shell,
  asker: Asker,
  armies: Armies,
  sides: number,
  done: (units: string[]) => void,
): void {
  const entered: string[] = [];
  let last: number[] = [];

  function ask(units: string, worth: number): void {
    const side = entered.length;
    const count = units.length / armies.unitBytes;
    // Before the kinds comes "done", or "copy" for an army like the first.
    asker.ask({
      guide: (at) => tellRecruit(armies.guide, side, count, worth, at - 1, count === armies.mostUnits),
      title: '',
      min: +!(side || count),
      max: count < armies.mostUnits ? armies.kinds : 0,
      draw(at): void {
        screen.centre(EMBLEMS[side] + (at ? count + 1 : ` ${worth}`), 0);
        screen.caption(at ? armies.nameOf(at - 1) : count ? `${Icon.Yes} DONE` : `COPY ${EMBLEMS[0]}`, 8);
        if (at && armies.icons) screen.canvas.drawImage(armies.icons[at - 1], 24, 0);
      },
      done(at): void {
        if (at) {
          armies.askUnit(asker, at - 1, last, (bytes) => {
            last = bytes;
            ask(units + toText(bytes), worth + (armies.worth ? armies.worth(bytes) : 1));
          });
        } else if (entered.push(count ? units : entered[0]) < sides) ask('', 0);
        else done(entered);
      },
    });
  }
  ask('', 0);
}

/** `done` gets the armies as their note. */
export function musterArmies(shell: Shell, asker: Asker, armies: Armies, done: (note: string) => void): void {
  const { screen } = shell;
  const last = (): string => shell.note(armies.noteKey);
  const hasLast = !!last();

  function keep(option: number, units: string[], terms: number[], names: string): void {
    const start =
      toText(terms) +
      toText(
        musterOf(
          option,
          units.map((army) => toBytes(army)),
          armies.unitBytes,
        ),
      );
    shell.later(() => done(toText([KEPT_VERSION, start.length]) + start + names));
  }

  const lined = (units: string[], terms: number[], names: string): void =>
    armies.askOption(asker, (option) => keep(option, units, terms, names), units.length);

  // Made out here, so that entering new armies does not keep the part in memory.
  const first: Choice = {
    guide: (fresh) => tellArmies(armies.guide, fresh, hasLast),
    title: '',
    max: 1,
    draw(fresh): void {
      screen.centre('ARMIES', 0);
      screen.centre(fresh ? 'NEW' : hasLast ? 'SAME' : 'SAMPLE', 8);
    },
    done(fresh): void {
      if (fresh)
        armies.askOption(asker, (option, sides) =>
          askArmies(shell, asker, armies, sides, (units) => keep(option, units, zeros(Terms.Size), '')),
        );
      else done(atob(btoa(last())) || armies.sample);
    },
  };
  shell.load<LineUps>(ModuleId.LineUps, (lineUps) =>
    (lineUps?.forWargame(shell, asker, armies.lineUps, lined, offBoard(armies.guide)) || asker.ask)(first),
  );
}
