// A JPEG or PNG file as a picture, the right way up.
import { fromBase64 } from '@exodus/bytes/base64.js';
import mozjpeg from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
import exifr from 'exifr';
import { convertIndexedToRgb, decode } from 'fast-png';
import { inflateSync } from 'fflate';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { Problem } from '../common/problem.ts';
import { MOZJPEG } from './jpeg.baked.ts';
import type { Picture } from './reading.ts';

const MOST_MEGAPIXELS = 50;
/** The largest picture fits in this as a PNG with no compression at all. */
export const MOST_PHOTO_BYTES = 210e6;
const SMALLER = 'Save a smaller copy: 2 megapixels are plenty.';

export function checkPhotoBytes(size: number, name: string): void {
  if (size <= MOST_PHOTO_BYTES) return;
  const cause = `${name} is over ${MOST_PHOTO_BYTES / 1e6} MB, which is too large for a photo of at most ${MOST_MEGAPIXELS} megapixels.`;
  throw new Problem('photo-too-large', cause, SMALLER);
}

export function checkPixels({ width, height }: { width: number; height: number }, name: string): void {
  if (width * height <= MOST_MEGAPIXELS * 1e6) return;
  const cause = `${name} is ${width} × ${height} pixels, and the limit is ${MOST_MEGAPIXELS} megapixels.`;
  throw new Problem('photo-too-large', cause, SMALLER);
}

async function fromJpeg(bytes: Uint8Array): Promise<Picture> {
  const complaints: string[] = [];
  // A fresh decoder, because one that has failed stays broken, and one that has not keeps its memory.
  const decoder = await mozjpeg({
    wasmBinary: inflateSync(fromBase64(MOZJPEG)),
    locateFile: String,
    printErr: (line: string) => complaints.push(line),
  });
  const picture = decoder.decode(bytes as BufferSource, true);
  // It fills in what is missing with grey, and so would hide dice.
  if (!picture || complaints.some((line) => /premature|bad huffman|instead of RST/i.test(line)))
    throw new Error(complaints[0]);
  return picture;
}

/** Exif's orientations 1 to 4 are as stored, mirrored, upside down and flipped, and 5 to 8 also swap rows and columns. */
function upright(picture: Picture, orientation: number = 1): Picture {
  if (!(orientation > 1 && orientation <= 8)) return picture;
  const isSwapped = orientation > 4;
  const [width, height] = isSwapped ? [picture.height, picture.width] : [picture.width, picture.height];
  const [isMirrored, isFlipped] = [[2, 3, 6, 7].includes(orientation), [3, 4, 7, 8].includes(orientation)];
  const [from, into] = [new Uint32Array(picture.data.buffer), new Uint32Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [across, down] = [isMirrored ? width - 1 - x : x, isFlipped ? height - 1 - y : y];
      into[y * width + x] = from[isSwapped ? across * height + down : down * width + across];
    }
  }
  return { width, height, data: new Uint8Array(into.buffer) };
}

/** What is see-through lies on mid grey, where both pale and dark dice show. */
async function fromPng(bytes: Uint8Array): Promise<Picture> {
  const png = decode(bytes);
  const { width, height, depth } = png;
  if (depth < 8)
    png.palette ??= Array.from({ length: 2 ** depth }, (_, n) => Array(3).fill((255 * n) / (2 ** depth - 1)));
  const isIndexed = png.palette && png.channels === 1;
  const values = isIndexed ? convertIndexedToRgb(png) : png.data;
  const channels = values.length / width / height;
  const full = depth === 16 ? 65535 : 255;
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) {
    const alpha = channels % 2 ? 1 : values[(at + 1) * channels - 1] / full;
    for (let part = 0; part < 3; part++) {
      data[at * 4 + part] =
        (values[at * channels + (channels > 2 ? part : 0)] * alpha * 255) / full + 128 * (1 - alpha);
    }
  }
  // A note that cannot be read does not spoil the picture.
  return upright({ width, height, data }, await exifr.orientation(bytes).catch(() => undefined));
}

const FORMATS = [
  { kind: 'JPEG', header: JPG, start: [0xff, 0xd8, 0xff], pictureOf: fromJpeg },
  { kind: 'PNG', header: PNG, start: [0x89, 0x50, 0x4e, 0x47], pictureOf: fromPng },
];

/** `name` is for the messages. */
export async function pictureOf(bytes: Uint8Array, name: string): Promise<Picture> {
  checkPhotoBytes(bytes.length, name);
  const format = FORMATS.find(({ start }) => start.every((byte, at) => bytes[at] === byte));
  if (!format) {
    const cause = bytes.length ? `${name} is not a JPEG or PNG picture.` : `${name} is empty, so it is not a picture.`;
    throw new Problem(
      'not-a-picture',
      cause,
      'If it is a photo of another kind, such as HEIC or WebP, save it as a JPEG.',
    );
  }
  try {
    checkPixels(format.header.calculate(bytes), name);
    return await format.pictureOf(bytes);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const cause = `${name} is a ${format.kind} picture that is damaged, cut short or of a rare kind.`;
    throw new Problem('photo-damaged', cause, 'Copy it again, or save it afresh in a photo program.');
  }
}
