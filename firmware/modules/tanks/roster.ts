// What a battle takes from the chart, copied into a note so that a new chart cannot change a battle under way.
// See docs/formats.md.

import { toBytes, toText } from '#natives';
import { figureIn, MAX_NAME_LENGTH, pictureIn, plainPictureIn, Stat } from '../../../core/chart.ts';
import type { Event, State } from '../../../core/events.ts';
import { placeOfSlot, Start, sideOfSlot, typeCount } from '../../../core/games/tanks/battle-events.ts';
import { Battle } from '../../../core/games/tanks/battle-state.ts';
import { Outcome } from '../../../core/games/tanks/shot.ts';
import { listOf } from '../../../core/lists.ts';
import { FIGURE_BYTES, FIRST_DRAWN, type Picture, pictureFor, plainPicture } from '../../../core/pictures.ts';
import { Key } from '../../../core/registry.ts';
import type { Shell } from '../../shell/shell.ts';

export enum Roster {
  Gentle,
  StartLength,
  /** The battle's first event. The three words follow, then each unit, the pictures, and any drawn ones' figures. */
  Start,
}

/** Below level 3 a unit has no type, and these are all 0. */
export enum Unit {
  Type,
  Speed,
  ToHit,
  Punch,
  Armor,
  Name,
}

const WORD_BYTES = 24;
const OUTCOMES = 3;
const UNIT_BYTES = Unit.Name + MAX_NAME_LENGTH;

function wordsAt(roster: string): number {
  return Roster.Start + roster.charCodeAt(Roster.StartLength);
}

export function inStart(roster: string, field: Start): number {
  return roster.charCodeAt(Roster.Start + field);
}

/** Copies a unit in each step, and then writes the note. Below level 3, `pair` gives the sides their pictures. */
export function writeRoster(shell: Shell, start: Event, pair: number[], nameOf?: (place: number) => string): void {
  const { chart } = shell;
  const field = (text: string, length: number): string => text.toUpperCase().slice(0, length).padStart(length);
  const words = [Outcome.Miss, Outcome.Bounce, Outcome.Kill].map((outcome) => field(chart.word(outcome), WORD_BYTES));
  const types = start.slice(Start.Types, Start.Types + typeCount(start));
  const pictures = types.length ? [] : pair.map((tank) => plainPictureIn(chart, tank));
  const head = listOf({ [Roster.Gentle]: +chart.gentle, [Roster.StartLength]: start.length });
  let roster = toText(head.concat(start)) + words.join('');

  /** A picture that is not drawn takes as much room, so that each figure has its place. */
  const drawn = (picture: number, at: number): string =>
    figureIn(
      chart.extras,
      Math.max(0, picture - FIRST_DRAWN),
      +(at >= (start[Start.Level] < 3 ? 1 : start[Start.Sizes])),
    );

  function copyUnit(): void {
    const tank = types.shift();
    if (tank === undefined) {
      const figures = chart.extras ? pictures.map(drawn).join('') : '';
      shell.later(() => shell.putNote(Key.Roster + start[Start.Roster], roster + toText(pictures) + figures));
    } else {
      const unit = listOf({
        [Unit.Type]: tank,
        [Unit.Speed]: chart.stat(tank, Stat.Speed),
        [Unit.ToHit]: chart.stat(tank, Stat.ToHit),
        [Unit.Punch]: chart.stat(tank, Stat.Punch),
        [Unit.Armor]: chart.stat(tank, Stat.Armor),
      });
      roster += toText(unit) + field(nameOf ? nameOf(pictures.length) : chart.name(tank), MAX_NAME_LENGTH);
      pictures.push(pictureIn(chart, tank));
      shell.later(copyUnit);
    }
  }
  shell.later(copyUnit);
}

/** Empty if there has been no battle. It is copied, as a note is a view of flash that a long battle may see erased. */
export function rosterOf(shell: Shell, state: State): string {
  return state.length ? atob(btoa(shell.note(Key.Roster + state[Battle.Roster]))) : '';
}

export function startIn(roster: string): Event {
  return roster ? toBytes(roster.slice(Roster.Start, wordsAt(roster))) : [];
}

export function wordIn(roster: string, outcome: number): string {
  const at = wordsAt(roster) + outcome * WORD_BYTES;
  return roster.slice(at, at + WORD_BYTES).trim();
}

function unitAt(roster: string, place: number): number {
  return wordsAt(roster) + OUTCOMES * WORD_BYTES + place * UNIT_BYTES;
}

export function nameInRoster(roster: string, place: number): string {
  return roster.slice(unitAt(roster, place) + Unit.Name, unitAt(roster, place + 1));
}

/** Read it by `Unit`. */
export function unitIn(roster: string, slot: number): string {
  if (inStart(roster, Start.Level) < 3) return '\0\0\0\0\0';
  const at = unitAt(roster, placeOfSlot(slot, inStart(roster, Start.Sizes)));
  return roster.slice(at, at + UNIT_BYTES);
}

/** `figureOf` gives a built-in picture's. A roster that has no pictures goes by the numbers. */
export function figureOfSlot(
  roster: string,
  slot: number,
  figureOf: (picture: Picture, side: number) => string,
): string {
  const units = inStart(roster, Start.Level) < 3 ? 0 : inStart(roster, Start.Sizes) + inStart(roster, Start.Sizes + 1);
  const side = sideOfSlot(slot);
  const pictures = unitAt(roster, units);
  const place = units ? placeOfSlot(slot, inStart(roster, Start.Sizes)) : side;
  if (pictures + place < roster.length) {
    const picture = roster.charCodeAt(pictures + place);
    const at = pictures + (units || 2) + place * FIGURE_BYTES;
    return picture < FIRST_DRAWN ? figureOf(picture, side) : roster.slice(at, at + FIGURE_BYTES);
  }
  const gentle = !!roster.charCodeAt(Roster.Gentle);
  const unit = toBytes(unitIn(roster, slot).slice(0, Unit.Name));
  return figureOf(
    units ? pictureFor(unit[Unit.Speed], unit[Unit.Punch], unit[Unit.Armor], gentle) : plainPicture(gentle),
    side,
  );
}
