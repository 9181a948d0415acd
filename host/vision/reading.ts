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

export type Doubt = 'no-dice' | 'too-small' | 'unclear' | 'cocked' | 'too-many';

/** Such a doubt is about the whole picture, so dice may be missing from a reading. */
export const isAboutAll = (doubt?: Doubt): boolean => doubt === 'too-small' || doubt === 'too-many';

export interface Reading {
  /** From left to right. */
  dice: SeenDie[];
  /** True when these are all the dice, and each is read surely. Seeing none is never sure: they may be too far off. */
  sure: boolean;
  /** Why it is not sure. */
  doubt?: Doubt;
  /** What may or may not be further dice, if anything. */
  suspects?: SeenDie[];
}

export interface ReadOptions {
  /** The camera looks straight down, so a die that leans is cocked, even when it is the only one. */
  fromAbove?: boolean;
}

export interface Reader {
  read(picture: Picture, options?: ReadOptions): Promise<Reading>;
}

export const MOST_DICE = 30;

export const ADVICE: Record<Doubt, string> = {
  'no-dice': 'No dice can be seen. If there are some, move closer.',
  'too-small': 'The dice are too small to read: move closer.',
  unclear: 'Something is unclear: try more light, less glare or a view from straight above.',
  cocked: 'A die is not lying flat: roll it again.',
  'too-many': `There are more than ${MOST_DICE} dice: take some away.`,
};
