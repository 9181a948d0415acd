// The tank game is loaded in parts. Its base has what they share, and hands that to the one being played.
import type { State } from '../../../core/events.ts';
import type { think } from '../../../core/games/tanks/opponent.ts';
import type { Shot } from '../../../core/games/tanks/shot.ts';
import type { Picture } from '../../../core/pictures.ts';
import type { Move, Referee } from '../../../core/referee.ts';
import type { Match, Module, Shell, View, Way } from '../../shell/shell.ts';
import type { RivalMemory } from './leading.ts';

/** Who fires at whom, and how that looks. */
export interface Staging {
  /** 1 for pictures with no war in them. */
  gentle: number;
  /** The side that fires. */
  side: number;
  /** Their pictures. The shooter's is empty where an old result does not say. */
  shooter: string;
  target: string;
  word(outcome: number): string;
  /** The two in words, such as "Tiger" and "Heart's tank". `fallen` is the part of the target that a kill takes. */
  guide: { shooter: string; target: string; fallen?: string; onTable?: string };
}

export interface Firing {
  staging: Staging;
  shot: Shot;
  move: Move;
  real: boolean;
  /** Called once the result has been shown. */
  done(outcome: number, faces: number[]): void;
}

export type Tableau = Pick<View, 'draw' | 'move' | 'every'>;

/** A shot's result, which stays until a gesture. */
export interface Result {
  staging: Staging;
  outcome: number;
  /** With the faces, a level 3 shot's working goes by once beneath the picture. */
  shot?: Shot;
  faces?: number[];
  old?: boolean;
  /** In a battle, the pictures of what is to be done next, which take turns with the result. */
  next?: Tableau[];
}

/** What the controls do meanwhile. With `frames`, the result does not wait. */
export type Controls = Pick<
  View,
  'guide' | 'armed' | 'real' | 'guarded' | 'endless' | 'press' | 'turn' | 'click' | 'doubleClick' | 'frames' | 'next'
>;

export interface Kit {
  /** A battle's, of which each part would otherwise carry a copy. */
  referee: Referee;
  figure(picture: Picture, side: number): string;
  fire(match: Match, firing: Firing): void;
  showResult(result: Result, controls: Controls): void;
  /** Shows a view that `make` builds round the chance of a kill, and again once that has been worked out. */
  showWithChance(shot: Shot | undefined, make: (chance: string) => View): void;
  start(way: Way): void;
}

/** Single shots, a battle or its set-up. */
export interface Mode extends Pick<Module, 'home' | 'rest' | 'menu' | 'diceFixed'> {
  /** For undo. */
  match?: Match;
  way(): Way;
  /** In single shots: each side's tank, and a shot at once. */
  pair?(): number[];
  fire?(): void;
}

/** What a battle lends to the part that plays its `Terms`. */
export interface Field {
  match: Match;
  roster: string;
  figureOf(slot: number): string;
  stagingOf(target: number, shooter: number): Staging;
  shotOf(shooter: number, target: number): Shot;
  fire(target: number): void;
  record(move: Move): void;
}

export interface Badges {
  /** Asks who sits at each side, from the next battle on. */
  choose(): void;
  /** If a badge has won the battle: its picture and all its wins. */
  trophy(state: State): Trophy | undefined;
}

export interface Trophy {
  figure: string;
  wins: number;
  guide: string;
}

/** The demonstration borrows the base's kit. */
export type OpenTanks = (shell: Shell) => Module & { kit: Kit };
/** Shows the tower's next screen, as a player or as a mission's umpire. */
export type OpenRival = (shell: Shell, field: Field, memory: RivalMemory, done: () => void) => void;
/** Weighs the tower's choices into `memory`. The demonstration borrows `think`. */
export type OpenThinking = OpenRival & { think: typeof think };
export type OpenBadges = (shell: Shell, kit: Kit) => Badges;

/** It may take steps, and does not call `opened` if there is nothing of its kind to play. */
export type OpenMode = (shell: Shell, kit: Kit, opened: (mode: Mode) => void) => void;
