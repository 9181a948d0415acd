import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import crc32 from 'crc-32';
import { encode } from 'fast-png';
import * as assert from 'uvu/assert';
import { ROOT } from '../../../host/build/root.ts';
import { pictureOf } from '../../../host/vision/photo.ts';
import { render } from '../../../host/vision/scenes/render.ts';
import { commandLine } from '../../support/built.ts';
import { flatDie, jpegOf, pngOf, tableWith } from '../../support/dice-pictures.ts';
import { refusalOf, suite } from '../../support/suite.ts';

const test = suite('dicetower see');

const cli = commandLine();
const THROW = [flatDie(5, -40, 20), flatDie(2, 0, -20, [0.8, 0.1, 0.1]), flatDie(5, 45, 10)];
const PICTURE = render(tableWith(THROW, 32));
const [PNG, JPEG] = [Buffer.from(pngOf(PICTURE)), await jpegOf(PICTURE)];

function saved(name, bytes) {
  writeFileSync(join(cli.home, name), bytes);
  return join(cli.home, name);
}

test('it reads JPEG and PNG, whatever the name says, and asks to move closer to tiny dice', async () => {
  const files = [saved('a.jpg', JPEG), saved('b.jpg', PNG), saved('far.png', pngOf(render(tableWith(THROW, 11))))];
  const { code, json, err } = await cli('see', '--json', ...files);
  assert.equal([code, err], [0, '']);
  assert.equal(
    json.photos.slice(0, 2),
    files.slice(0, 2).map((file) => ({ file, faces: [2, 5, 5], sure: true })),
  );
  assert.equal([json.photos[2].sure, json.photos[2].doubt], [false, 'too-small']);
  assert.match((await cli('see', files[0], files[2])).out, /a\.jpg: 2 5 5 \(3 dice, .* 12\)\n.*not sure.*move closer/);
});

test("a photo's rotation is respected", async () => {
  const upright = await pictureOf(JPEG, '');
  const turned = await pictureOf(await jpegOf(PICTURE, 6), '');
  assert.equal([turned.width, turned.height], [240, 320]);
  for (let y = 0; y < 240; y += 7) assert.is(turned.data[(80 * 240 + 239 - y) * 4], upright.data[(y * 320 + 80) * 4]);
});

test('a PNG is turned as a JPEG is, in each of the eight ways', async () => {
  const stored = await pictureOf(JPEG, '');
  const png = Buffer.from(pngOf(stored));
  const [HEADER, EXIF_NOTE] = [33, [12, 38]];
  for (let orientation = 1; orientation <= 8; orientation++) {
    const jpeg = await jpegOf(PICTURE, orientation);
    const chunk = Buffer.concat([Buffer.from('\0\0\0\x1aeXIf'), jpeg.subarray(...EXIF_NOTE), Buffer.alloc(4)]);
    chunk.writeInt32BE(crc32.buf(chunk.subarray(4, -4)), chunk.length - 4);
    const noted = Buffer.concat([png.subarray(0, HEADER), chunk, png.subarray(HEADER)]);
    const [one, other] = [await pictureOf(noted, ''), await pictureOf(jpeg, '')];
    assert.is(one.width, other.width);
    assert.ok(Buffer.from(one.data).equals(Buffer.from(other.data)), `orientation ${orientation}`);
  }
});

test('a bad file among good ones is named, and the others are read', async () => {
  const files = [saved('a.jpg', JPEG), saved('notes.jpg', 'five and two'), saved('b.png', PNG)];
  const { code, out, err } = await cli('see', '--json', ...files);
  assert.equal([code, JSON.parse(out).photos.map(({ file }) => file)], [1, [files[0], files[2]]]);
  assert.equal(JSON.parse(out).failed, [{ file: files[1], error: err.trim() }]);
  assert.ok(err.startsWith(`${files[1]} is not a JPEG or PNG picture`), err);
});

test('every kind of PNG gives its colours', async () => {
  const kinds = [
    [{ channels: 1, data: Uint8Array.of(40, 255) }, [40, 255]],
    [{ channels: 1, depth: 1, data: Uint8Array.of(0b0100_0000) }, [0, 255]],
    [{ channels: 2, data: Uint8Array.of(40, 255, 9, 0) }, [40, 128]],
    [{ channels: 3, depth: 16, data: Uint16Array.of(257 * 40, 0, 0, 65535, 0, 0) }, [40, 255]],
    [{ channels: 1, data: Uint8Array.of(1, 0), palette: [Array(3).fill(7), Array(3).fill(90)] }, [90, 7]],
  ];
  for (const [kind, reds] of kinds) {
    const { data } = await pictureOf(encode({ width: 2, height: 1, ...kind }), '');
    assert.equal([data[0], data[4]], reds);
  }
});

test('what is no picture, damaged or too large is refused by name', async () => {
  const huge = Buffer.from(PNG);
  huge.writeUInt32BE(250_000, 16);
  const long = saved('long.jpg', JPEG);
  truncateSync(long, 300e6);
  const refusals = [
    [saved('notes.jpg', 'five and two'), 'is not a JPEG or PNG picture'],
    [saved('empty.png', ''), 'is empty'],
    [saved('cut.jpg', JPEG.subarray(0, JPEG.length / 2)), 'is a JPEG picture that is damaged'],
    [saved('cut.png', PNG.subarray(0, PNG.length / 2)), 'is a PNG picture that is damaged'],
    [saved('huge.png', huge), 'is 250000 × 240 pixels, and the limit is 50 megapixels'],
    [long, 'is over 210 MB'],
    [join(cli.home, 'lost.jpg'), 'does not exist'],
    [cli.home, 'is a folder'],
  ];
  for (const [file, cause] of refusals) {
    const { code, out, err } = await cli('see', '--json', file);
    assert.equal([code, out], [1, '']);
    assert.ok(err.startsWith(`${file} ${cause}`), err);
  }
});

test("the library reads a file or pixels, and leaves the program's handlers of crashes alone", async () => {
  const { see } = await import(pathToFileURL(join(ROOT, 'dist/library.js')).href);
  const handlers = process.listenerCount('uncaughtException');
  for (const photo of [JPEG, new Uint8Array(PNG).buffer, PICTURE]) {
    const { faces, dice, sure } = await see(photo);
    assert.equal([faces, dice.map(({ face }) => face), sure], [[2, 5, 5], [5, 2, 5], true]);
  }
  assert.is(process.listenerCount('uncaughtException'), handlers);
  assert.is((await see({ width: 1, height: 1, data: new Uint8Array(4) })).doubt, 'no-dice');
  assert.match(await refusalOf(see('a.jpg')), '"photo" must be a file\'s contents');
  assert.match(await refusalOf(see({ ...PICTURE, width: 3 })), 'four bytes a pixel');
  assert.match(await refusalOf(see(Buffer.from('?'), { fileName: 'a.jpg' })), /^a\.jpg is not/);
});

test("the package carries the notice of the reader's photos", () => {
  assert.match(readFileSync(join(ROOT, 'dist/NOTICES.txt'), 'utf8'), 'Copyright (c) 2019, Nell Byler');
});
