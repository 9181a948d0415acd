// Renders of dice as files, and whether the reader gets a scene right. Negative seeds were never trained on.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import encodeJpeg, { init } from '@jsquash/jpeg/encode.js';
import { encode } from 'fast-png';
import { openReader } from '../../host/vision/reader.ts';
import { render } from '../../host/vision/scenes/render.ts';
import { box, plain } from '../../host/vision/scenes/solid.ts';
import { lookingAt, UPRIGHT, unit } from '../../host/vision/scenes/space.ts';
import { die, showing, usualMake } from '../../host/vision/scenes/things.ts';
import { diceIn } from '../../host/vision/scenes/truth.ts';

export const facesOf = (dice) => dice.map(({ face }) => face).sort();

export async function judge(scene, options) {
  const reading = await (await openReader()).read(render(scene), options);
  const truth = diceIn(scene);
  return { ...reading, truth, right: facesOf(reading.dice).join() === facesOf(truth).join() };
}

export const flatDie = (face, x, y, colour) => die(usualMake(colour), 16, [x, y, 8], showing(face, x + y / 7));

/** A well-lit table from straight above, on which a die is `side` pixels wide. */
export function tableWith(things, side, width = 320, height = 240) {
  return {
    camera: { width, height, ...lookingAt([0, 0, 416], [0, 0, 0], [0, 1, 0]), focal: 25 * side },
    solids: [...things, box([0, 0, -1], UPRIGHT, [900, 900, 1], 0.1, plain([0.55, 0.42, 0.3], 0))],
    floor: 0,
    light: { way: unit([0.5, 0.4, 1]), direct: 0.3, width: 0.3, tint: [1, 1, 1], dapple: 0.1, sides: 0.22 },
    seed: -1,
    blur: [0.15, 1],
    noise: 0.01,
  };
}

export const pngOf = ({ width, height, data }) => encode({ width, height, data }, { zlib: { level: 1 } });

/** `orientation` is Exif's: 6 says that the picture must be turned a quarter clockwise. */
export async function jpegOf(picture, orientation = 1) {
  const wasm = createRequire(import.meta.url).resolve('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm');
  await init(new WebAssembly.Module(readFileSync(wasm)));
  const jpeg = Buffer.from(await encodeJpeg(picture, { quality: 90 }));
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}
