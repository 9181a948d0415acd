// What the dice reader is given, and what it answers. See docs/dice-reader.md.

/** Four bytes a pixel, red, green, blue and alpha, in rows from the top left. A canvas's ImageData is one. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Left, top, right and bottom, each from 0 to 1 across the picture. */
export type Box = [left: number, top: number, right: number, bottom: number];

export interface SeenDie {
  /** From 1 to 6. It is the best guess where the reader is not sure. */
  face: number;
  /** Round the top face. */
  box: Box;
  sure: boolean;
}

export type Doubt = 'too-small' | 'unclear' | 'cocked' | 'too-many';

export interface Reading {
  /** From left to right. */
  dice: SeenDie[];
  /** True when these are all the dice, and each is read surely. An empty tray is sure, with no dice. */
  sure: boolean;
  /** Why it is not sure. */
  doubt?: Doubt;
}

export interface Reader {
  read(picture: Picture): Promise<Reading>;
}

export const MOST_DICE = 30;

export const ADVICE: Record<Doubt, string> = {
  'too-small': 'The dice are too small to read: move closer.',
  unclear: 'Something is unclear: try more light, less glare or a view from straight above.',
  cocked: 'A die is not lying flat: roll it again.',
  'too-many': `There are more than ${MOST_DICE} dice: take some away.`,
};
