// What a module is handed. Only types live here, so that no module bundles a second copy of the shell.
import type { Chart } from '../../core/chart.ts';
import type { Question, Rule } from '../../core/dice.ts';
import type { Event, State } from '../../core/events.ts';
import type { Figure } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import type { Move, Referee } from '../../core/referee.ts';
import type { Setting } from '../../core/settings.ts';
import type { Board, Canvas } from '../board.ts';

/** The screen in a sentence, and what each control does now, if anything. It tells nothing that the LEDs have not. */
export interface Guide {
  says: string;
  press?: string;
  turn?: string;
  click?: string;
  figure?: Figure;
}

export type { Figure };

/** What is on the screen, and what the controls do meanwhile. It is drawn again after every gesture. */
export interface View {
  /** For the browser and the terminal. The build leaves it off the boards. */
  guide(): Guide;
  /** Draws what stays still, on a cleared canvas. */
  draw?(): void;
  /**
   * Draws what moves, over the frame before: a frame has time for only two or three drawing calls. `age` counts frames,
   * 50 to the second, since the view was shown.
   */
  move?(age: number): void;
  /** Calls `move` every so many frames. */
  every?: number;
  tune?: string;
  /** Calls `next` at this age. */
  frames?: number;
  next?(): void;
  /**
   * A press rolls. With the tower's dice the lamp is at its brightest, and the ready frame goes out before anything
   * else. With real dice, a throw under the camera does as a press does.
   */
  armed?: boolean;
  /** That roll is with the children's own dice. Left out, the tower's setting decides. */
  real?: boolean;
  /** How many real d6 it waits for. A press then does as a click does or, while a camera watches, nothing until it is `dialled`. */
  wants?: number;
  dialled?: boolean;
  /** Gets some or all of them from the camera, a character for each face. With no faces, it takes the roll back. */
  thrown?(faces: string): void;
  /** A press counts only after a pause, so that one child's mashing does not take the other's go. */
  guarded?: boolean;
  /** The dial is what it waits for, as much as a press. A tower left alone shows that. */
  choosing?: boolean;
  /** It leads nowhere by itself, so a tower left alone also shows the hold that opens the menu. */
  endless?: boolean;
  /** Keeps the screen from dimming, and from showing the gesture that it waits for. */
  bright?: boolean;
  press?(): void;
  /** Clockwise is positive. `fast` is a spin, which long lists may multiply. */
  turn?(detents: number, fast: boolean): void;
  click?(): void;
  /** Follows a `click`. Without it, the second click is a click too. */
  doubleClick?(): void;
  /** Takes the place of the menu when the dial is held. */
  hold?(): void;
  /** Called when the controls have been left alone for 20 s. */
  timeOut?(): void;
}

/** A part of an animation. Its guide is its sentence. */
export type Scene = Pick<View, 'draw' | 'move' | 'every' | 'tune'> & { frames: number; guide: string };

export interface Screen {
  canvas: Canvas;
  /** Capitals and icons, 5 LEDs high. About 8 fit a line. */
  centre(text: string, y: number): void;
  /** Twice the size and centred, or plain size where that would not fit. It takes rows `y` to `y + 9`. */
  big(text: string, y: number): void;
  /** Text from `x` to the right edge, scrolling if it is too long. Only the last such line scrolls. */
  line(text: string, x: number, y: number, endFirst?: boolean): void;
  /** Centred if it fits, otherwise scrolling. */
  caption(text: string, y: number): void;
  /** A d6 of 14 × 14 with pips. Both kinds of die cover what was there. */
  pips(face: number, x: number, y: number): void;
  /** A die of 13 × 9 with a number on it. */
  die(face: number | '?', x: number, y: number): void;
  /** Marks what has been drawn as an old result, so that nobody acts on it twice. */
  markOld(): void;
  /** A row that shows where in a list we are. */
  scrollbar(index: number, count: number, y: number): void;
}

/** Dialling one of a range of numbers. A press or a click takes it. */
export interface Choice extends Pick<View, 'wants' | 'thrown'> {
  title: string;
  min?: number;
  max: number;
  value?: number;
  /** Without this or `draw`, the number itself is shown. */
  label?(value: number): string;
  /** Draws everything but the scrollbar, and draws over that `every` so many frames. */
  draw?(value: number, age: number): void;
  every?: number;
  /** `draw` needs every row, so there is no scrollbar. */
  tall?: boolean;
  /** Stays for as long as it takes, where the game cannot go on without an answer. */
  patient?: boolean;
  /** Takes the place of going home, when it has been left alone. */
  timeOut?(): void;
  /** Takes the place of the menu. */
  hold?(): void;
  guarded?: boolean;
  /** Whether a press on this value rolls. */
  rolls?(value: number): boolean;
  /** Adds a stop before the first value, which calls this. */
  back?(): void;
  /** Where it gives no label, the dial chooses, a press takes the value, and a click does as a press does. */
  guide(value: number, awaitsThrow?: boolean): Guide;
  /** `clicked` is false for the big button. */
  done(value: number, clicked: boolean): void;
}

export interface MenuItem {
  title: string;
  /** The line below the title: the setting as it stands, or a picture in icons. */
  label: string;
  /** A sentence on what it is for. */
  guide: string;
  act(): void;
}

/** How a roll asks about real dice. */
export interface Asking {
  /** The children roll their own dice. Left out, the tower's setting decides. */
  real?: boolean;
  /** Called before each question about real dice, which waits for `ask`. */
  beforeAsking?(answers: number[], ask: (title?: string, says?: string) => void, question: Question): void;
}

/** A question of a rule, and what the dice made of it. */
export interface Handful {
  question: Question;
  answer: number;
}

export interface Rolled {
  event: Event;
  /** Whole, even where it is past the event's one byte. */
  outcome: number;
  /** As the event has them. */
  faces: number[];
  /** In the order that they were thrown. One of no dice is left out. */
  handfuls: Handful[];
}

/** A game in progress. Whatever it is told is in flash before the call returns. */
export interface Match {
  /** It is read back in steps, so it is there from the step after the one that opened the match. */
  state: State;
  /** Starts afresh: undo goes back no further than this event. */
  begin(move: Move): void;
  /** Makes a move that needs no dice. */
  record(move: Move): void;
  /** Changes the state with no event in the log and no step to undo, as for a highlighted choice. */
  keep(state: State): void;
  /** Throws a move's dice, records its event, and then calls `done`. */
  roll(move: Move, done: (rolled: Rolled) => void, asking?: Asking): void;
  /** Where the last step was a roll that a camera read, this asks for that roll's dice afresh. */
  again?(): void;
  canUndo(): boolean;
  /** Takes back the last move, in steps, and gives its event. Nothing if there is none. */
  undo(done: (event?: Event) => void): void;
}

/** Makes a menu line that switches a setting on and off. */
export type Toggle = (title: string, setting: Setting, says: string) => MenuItem;

/** The tank game's ways to play, which head the menu. A battle for two has its level as its way. */
export enum Way {
  Shots,
  Level1,
  Level2,
  Level3,
  /** A level 1 battle against the tower. */
  Solo,
  Missions,
  /** Single shots, with the first one fired at once. */
  FirstShot,
}

export interface Module {
  /** Shows the game as it stands. Called at power-on, after the menu, and when the chart or a setting changes. */
  home(): void;
  /** Goes to one of its ways to play, which the menu has chosen. */
  start?(way: Way): void;
  /** The one that is being played. */
  way?(): Way;
  /** The game's own lines in the menu. */
  menu?(toggle: Toggle): MenuItem[];
  /** The match that the menu's undo applies to. */
  match?(): Match | undefined;
  /** True where the tower's real-dice setting does not apply, so that the menu leaves it out. */
  diceFixed?(): boolean;
  /** Called twice a second once the controls have been still for 2 s: a time to save things. */
  rest?(): void;
}

export type OpenModule = (shell: Shell) => Module;

/** On a `blank` tower the menu is the first screen: it stays, and the first press fires. */
export type OpenMenu = (shell: Shell, module: Module, blank: boolean) => void;

export interface Shell {
  board: Board;
  screen: Screen;
  random: Random;
  /** The tank game's. */
  chart: Chart;
  /** The loaded chart, if it has rules of its own. */
  ownChart(): Chart | undefined;
  /** Read these by `Setting`; change them with `set`. */
  settings: number[];
  set(setting: Setting, value: number): void;
  /** Makes a `ChartChoice` the chart in use. */
  useChart(choice: number): void;
  show(view: View): void;
  /** The present view's. It is not on the boards. */
  guide(): Guide;
  /** Frames since the view was shown. */
  age(): number;
  /** Frames since the last gesture. */
  idle(): number;
  /** Any gesture skips to the last scene, which is the result, and which stays long enough to be seen. */
  play(scenes: Scene[], done: () => void): void;
  /** A short title over a line that may scroll, until it has been read or a gesture ends it. */
  say(title: string, line: string, done: () => void, tune: string, says: string): void;
  choose(choice: Choice): void;
  /** Starts at "no", which goes home. Only the dial can reach "yes". */
  confirm(title: string, yes: () => void, says: string): void;
  sound(tune: string): void;
  /** core/dice.ts's, so that a module need not bundle its own. */
  attempt(rule: Rule, answers: number[]): number | Question;
  /** Whether the children roll their own dice. */
  realDice(asking?: Asking): boolean;
  /** Resumes a game, or gives an empty state. */
  match(referee: Referee): Match;
  /** Logs an event that is no step of a match. Its key must not be a match's. */
  log(key: number, event: Event): void;
  note(key: number): string;
  putNote(key: number, note: string): void;
  /**
   * Runs `step` in a callback of its own, after the steps that this one has already asked for and theirs. Gestures and
   * drawing wait for the last. A step should take the RP2040 no more than 15 ms, or about three notes read or written.
   */
  later(step: () => void): void;
  home(): void;
  /** Loads a module in place of the one running. The one to wake up in is `Setting.Game`. */
  open(id: number, way?: Way): void;
  /** Loads a part of a module, in steps, and gives what it exports. It stays in memory only while something refers to it. */
  load<Exported>(id: number, then: (exported?: Exported) => void): void;
}
