// An event is a short list of bytes whose first byte holds its kind. See docs/formats.md.

export type Event = number[];
/** What a referee remembers, as bytes. It is empty before a game's first event. */
export type State = number[];
/** A referee. It returns a new state and leaves the old one alone. */
export type Step = (state: State, event: Event) => State;

/** The kind that takes back a step, in every game. A game numbers its own kinds from 1 to 15. */
export const UNDO = 0;

export enum Flag {
  /** A camera read some or all of the children's own dice. */
  Camera = 16,
  Roll = 32,
  /** The children rolled their own dice. */
  RealDice = 64,
  /** A pool was dialled in as its successes, so the event holds answers in place of faces. */
  DialledPool = 128,
}

/** Where things stand in a roll's event. The faces follow the setup and end the event. */
export enum RollField {
  Kind,
  /** In other events too, this is the unit or the side that acts. */
  Who,
  Outcome,
  FaceCount,
  Setup,
}

/** The kinds under `Key.Tower`. */
export enum TowerEvent {
  Seeded = 1,
}

const KIND_BITS = 15;

export function kindOf(event: Event): number {
  return event[RollField.Kind] & KIND_BITS;
}

export function hasFlag(event: Event, flag: Flag): boolean {
  return !!(event[RollField.Kind] & flag);
}

export function whoOf(event: Event): number {
  return event[RollField.Who];
}

export function outcomeOf(roll: Event): number {
  return roll[RollField.Outcome];
}

/** One byte of a roll's setup. */
export function inSetup(roll: Event, field: number): number {
  return roll[RollField.Setup + field];
}

/** Whatever follows the kind, in an event that is no roll. */
export function bodyOf(event: Event): number[] {
  return event.slice(RollField.Kind + 1);
}

export function facesOf(roll: Event): number[] {
  return roll.slice(roll.length - roll[RollField.FaceCount]);
}

export function setupOf(roll: Event): number[] {
  return roll.slice(RollField.Setup, roll.length - roll[RollField.FaceCount]);
}

/** `who` names the roller, so that undone dice come back to the same one. */
export function rollEvent(kind: number, who: number, outcome: number, setup: number[], faces: number[]): Event {
  return [kind | Flag.Roll, who, outcome & 255, faces.length].concat(setup, faces);
}
