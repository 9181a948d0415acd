import type { Event, State } from './events.ts';
import type { LineUp } from './line-ups.ts';
import type { LegalMoves, Move, Referee, Table } from './referee.ts';
import type { RollKind, RollOutcome, RollValues, ShotKind } from './roll-kind.ts';

/** An event in plain words and numbers, as the log keeps it. A game's own entries are a union, told apart by `type`. */
export interface Entry {
  type: string;
  /** The first event of a new game. */
  starts?: true;
  /** The name of its `RollKind`. */
  roll?: string;
  outcome?: RollOutcome;
  /** The chart's own word for the outcome. */
  word?: string;
  /** It was played with a chart that has no war in it. */
  gentle?: true;
  /** The log adds these to every roll, unless a pool was dialled in as one number. */
  faces?: number[];
  /** The log adds this where the children rolled their own dice. */
  realDice?: boolean;
  /** A camera read the real dice. */
  camera?: boolean;
}

export interface Named {
  army: string;
  name: string;
  /** The usual name of its picture. A unit of a built-in chart is known by its name, and needs none. */
  picture?: string;
  /** The family's own picture, which wins over that, as `hexOfDrawing` gives it. */
  drawn?: string;
}

/** Finds names in the chart that an event was played with. */
export interface Names {
  /** One of a chart that is not known goes by `piece`, which is otherwise "Tank", and its number. */
  tank(chart: number, tank: number, piece?: string): Named;
  /** The chart's word for a miss, bounce or kill. */
  word(chart: number, outcome: number): string;
  gentle(chart: number): boolean;
  /** None for a chart that is not known. */
  lineUps(chart: number): LineUp[];
  /** One step of the chart's own rules, from 0. */
  step(chart: number, step: number): { name: string; ifNone?: string };
}

/** How a game stands. Sides are numbered from 0. */
export interface Standing {
  over: boolean;
  /** Missing until the game is over, and after a draw. */
  winner?: number;
  /** What each side has, such as its tanks left. More is better. Empty where the tower does not keep count. */
  scores: number[];
  /** Such as "Star wins". */
  words: string;
  /** What comes next, where `words` does not say. */
  next?: string;
}

/** A game's position as rows of bricks from the top, for a front end that can draw them. */
export type Figure = { text: string; look: 'laid' | 'chosen' | 'asked' | 'open' | 'later' }[][];

/** One side of a battle. */
export interface Force {
  army: string;
  units: { name: string; size: number; left: number }[];
}

/** What a battle is made of, for one choice of its roll's options. */
export interface BattleTerms {
  level: number;
  /** What a side's size counts, such as "unit". */
  piece: string;
  mostPieces: number;
  /** Without this, a side has a piece for each type of the smaller army. */
  usualPieces?: number;
  /** The tanks of a whole unit. Where a side has no units, a line-up still counts its tanks so. */
  unitSize: number;
  /** Whether a side's pieces are units, and not single tanks. */
  hasUnits: boolean;
  /** The most help that a younger player can be given. */
  mostHelp: number;
  /** What a simulated battle takes for granted, in sentences. */
  assumptions: string[];
}

/** A way in which a simulated player chooses. */
export interface Tactic {
  name: string;
  /** What the player does, to follow its name in a sentence. */
  does: string;
}

/** How `odds` sets up a battle and plays it. */
export interface BattleStrategy {
  termsOf(values: RollValues): BattleTerms;
  /** The first is the usual one. */
  tactics: Tactic[];
  /** From each side's units, as their numbers of tanks, and its help. The table's tanks are the units' types, in order. */
  startOf(values: RollValues, units: number[][], help: number[]): Move;
  /** How far the first side looks ahead at the start, from −1 to 1, by a rule of thumb. */
  leadOf(table: Table): number;
  /** In one battle, states with the same number have the same legal moves, so a simulation makes each list once. */
  situationOf(state: State): number;
  /** Chooses among the legal moves for both sides, each by its tactic. `luck` gives 1 to `sides`. */
  playersAt(table: Table, tactics: Tactic[], luck: (sides: number) => number): (state: State, moves: Move[]) => Move;
}

/** What a game has if two sides shoot it out. Its story keeps the score, and `odds` can say who would win. */
export interface BattleRules<E extends Entry = Entry> extends BattleStrategy {
  /** The roll that it is fought with. */
  shot: ShotKind;
  /** Both sides of the battle that began with `start`, as they stand in `state`. */
  forcesOf(start: E, state: State): Force[];
}

/** What a game has if its two sides have Lives, and each roll's outcome is the damage that comes off them. */
export interface Fight<E extends Entry = Entry> extends Pick<BattleRules<E>, 'forcesOf'> {
  /** Rolls with the same likeness have the same odds. */
  likeness(roll: Event): string;
}

/** Who played one side. */
export interface Player {
  /** The usual names of their pictures. */
  badges: string[];
  /** The tower's strength, where it played. */
  tower?: string;
  /** How many more faces of the die hit. */
  help?: number;
}

export interface Mission {
  name: string;
  /** A sentence. */
  goal?: string;
  /** The side that earns a medal by winning. */
  side: number;
}

/** How a battle was won. */
export type Ending = 'last-one' | 'gave-up' | 'goal' | 'time';

/** What a battle has if its players are known, and it can be told as a tale. */
export interface Saga<E extends Entry = Entry> {
  /** Every badge that a child can pick. */
  badges: string[];
  playersOf(start: E): Player[];
  missionOf(start: E): Mission | undefined;
  /** What each side has still to bring on. */
  reservesOf(state: State): number[];
  endingOf(last: E, state: State): Ending;
}

/** Who made a shot, and at whom, as far as its entry says. */
export interface Parties {
  side: number;
  shooter?: Named;
  target?: Named;
}

/** Many rolls that one event stands for. */
export interface Batch {
  rolls: number;
  /** How often each face came up, from 1, if they were all throws of one die. */
  byFace?: number[];
  /** The die is unfair on purpose. */
  loaded?: boolean;
}

/** A child's answer, marked. */
export interface Mark {
  right: boolean;
  /** For a question that may come again: the question with its right answer, and what the child gave. */
  sum?: { written: string; given: number };
}

/** What a game has if it asks the child questions. */
export interface Quiz<E extends Entry = Entry> {
  /** What the report calls one answer. */
  answer: string;
  /** A sentence for a grown-up on what is asked. */
  about?: string;
  /** The heading over its sums. */
  topic: string;
  markOf(entry: E): Mark | undefined;
}

export interface Game<E extends Entry = Entry> extends Referee {
  name: string;
  /** None for a game in which the players choose nothing that the rules could forbid. */
  moves: LegalMoves;
  rolls: RollKind[];

  describe(event: Event, names: Names): E;
  /** One sentence. */
  tell(entry: E): string;
  /** Its heading in a list of games. There is no `start` for single rolls, or where the log lacks it. */
  title(start?: E, gentle?: boolean): string;
  /** For a game that has a beginning. */
  standing?(state: State): Standing;
  /** For a game that is played on the tower alone, with no table to look at. */
  positionOf?(state: State): Figure;

  /** The type of entry that opens a turn, and so a paragraph of the story. */
  turnOpener?: E['type'];
  /** What a roll's dice stand for, where that is not their faces. */
  diceOf?(entry: E): number[] | undefined;
  /** Whether this is a roll outside the battle, which waits meanwhile. */
  isAside?(entry: E): boolean;
  /** For an entry that is part of another game: whether it goes with the entry just before or just after it. */
  goesWith?(entry: E, neighbour: Entry, where: 'before' | 'after'): boolean;
  partiesOf?(entry: E): Parties | undefined;
  batchOf?(entry: E): Batch | undefined;
  battle?: BattleRules<E>;
  fight?: Fight<E>;
  saga?: Saga<E>;
  quiz?: Quiz<E>;
}

export interface BattleGame<E extends Entry = Entry> extends Game<E> {
  standing(state: State): Standing;
  battle: BattleRules<E>;
}

export function isBattleGame(game: Game): game is BattleGame {
  return !!game.battle;
}
