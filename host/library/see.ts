// Reading real dice. The reader is large, so it is loaded at the first call.
import type { Picture, Reading, ReadOptions } from '../vision/reading.ts';
import { badOption, refuseOthers, textIn } from './options.ts';

export interface SeeOptions extends ReadOptions {
  /** For the messages. */
  fileName?: string;
}

export interface Seen extends Reading {
  /** From the lowest up. */
  faces: number[];
}

function isPicture(given: Picture): boolean {
  const isBytes = given?.data instanceof Uint8Array || given?.data instanceof Uint8ClampedArray;
  const isLength = (length: number): boolean => Number.isInteger(length) && length > 0;
  return (
    isBytes && isLength(given.width) && isLength(given.height) && given.data.length === given.width * given.height * 4
  );
}

/** Reads the pipped d6s in a JPEG or PNG file, or in a canvas's ImageData. */
export async function see(photo: Uint8Array | ArrayBuffer | Picture, options: SeeOptions = {}): Promise<Seen> {
  refuseOthers(options, ['fileName', 'fromAbove']);
  const { fileName = 'The photo', fromAbove = false } = options;
  const name = textIn('fileName', fileName);
  if (typeof fromAbove !== 'boolean') throw badOption('fromAbove', 'true or false', fromAbove);
  const given = photo instanceof ArrayBuffer ? new Uint8Array(photo) : photo;
  if (!(given instanceof Uint8Array || isPicture(given))) {
    throw badOption(
      'photo',
      "a file's contents as a Uint8Array, or { width, height, data } with four bytes a pixel",
      photo,
    );
  }
  const { checkPixels, pictureOf } = await import('../vision/photo.ts');
  const picture = given instanceof Uint8Array ? await pictureOf(given, name) : given;
  checkPixels(picture, name);
  const { openReader } = await import('../vision/reader.ts');
  const reading = await (await openReader()).read(picture, { fromAbove });
  return { faces: reading.dice.map(({ face }) => face).sort(), ...reading };
}
