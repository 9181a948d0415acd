import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import * as assert from 'uvu/assert';
import { BOARDS } from '../../hardware/boards.ts';
import { cardboardPanels, standPanels } from '../../hardware/enclosure/cardboard.ts';
import { dimensionsFor } from '../../hardware/enclosure/dimensions.ts';
import { SIZE_NAMES, SIZES, USUAL_SIZES } from '../../hardware/enclosure/sizes.ts';
import { ROOT } from '../../host/build/root.ts';
import { drawnSteps } from '../../host/kit/electronics.ts';
import { layOut, PAPERS, sizeOf } from '../../host/kit/templates.ts';
import { commandLine, scratchFolder } from '../support/built.ts';
import { drawingsOf, pageSizesOf } from '../support/pdf.ts';
import { suite } from '../support/suite.ts';
import { inspectStl } from './geometry.ts';

const test = suite('dicetower kit');
const dicetower = commandLine();
const MM = 72 / 25.4;

const folder = join(scratchFolder(), 'a new', 'kit é');
let made;
const kit = () => (made ??= dicetower('kit', folder, '--json', '--button-thread', '28,5 mm', '--towers', '5'));
const read = async (name) => (await kit()) && readFileSync(join(folder, name));

test('it writes a guide, and for every board a shopping list and a drawing of each step', async () => {
  const { files, sizes } = (await kit()).json;
  assert.equal(sizes, { ...USUAL_SIZES, buttonThread: 28.5 });
  assert.ok(files.every((name) => existsSync(join(folder, name))));
  for (const board of BOARDS) {
    assert.is(files.filter((name) => name.startsWith(`wiring/${board.id}-`)).length, drawnSteps(board).length);
    assert.match(
      String(await read(`shopping/${board.id}.csv`)),
      `Class with 5,Search for,Note,Maker's part number\r\n${board.name},1,5,`,
    );
  }
});

test('its print files are watertight', async () => {
  const prints = (await kit()).json.files.filter((name) => name.endsWith('.stl'));
  assert.is(prints.length, 10);
  for (const name of prints) assert.is(inspectStl(await read(name)).badEdges, 0, name);
});

test('the guide needs no other file, warns the builder, and gives no price', async () => {
  const guide = String(await read('guide.html'));
  assert.is(guide.match(/href="data:image\/png/g).length, 10);
  assert.not.match(guide.replace(/href="(data:|#)[^"]*"/g, ''), /href=|src=|undefined|NaN/);
  const words = guide.replace(/<[^>]*>/g, ' ');
  for (const phrase of ['Not yet built physically', 'not a certified toy', 'under three', 'Symptom', '28.5'])
    assert.match(words, phrase);
  assert.not.match(words, /[$£€]/);
});

test('the guide flashes first, checks every step, and ends with the report', async () => {
  const guide = String(await read('guide.html'));
  const chapters = [...guide.matchAll(/<h2 id="([^"]*)"/g)].map(([, id]) => id);
  assert.ok(chapters.join().includes('flash-first,one-part-at-a-time,self-test'));
  assert.match(guide.split('<h2').at(-1), /Send us your report.*dicetower doctor/s);
  for (const { title, checks } of BOARDS.flatMap(drawnSteps)) assert.ok(checks.length, title);
  for (const [, id] of guide.matchAll(/href="#([^"]*)"/g)) assert.is(guide.split(` id="${id}"`).length, 2, id);
});

test("the board house's zip holds the carrier board's layers and drills, and the guide says that it has never been made", async () => {
  const zipped = Object.entries(unzipSync(await read('carrier/gerbers.zip')));
  assert.equal(
    zipped
      .map(([name]) => name.slice(-3))
      .sort()
      .join(' '),
    'drl drl gbl gbs gko gtl gto gts',
  );
  for (const [name, bytes] of zipped) assert.ok((await read(`carrier/gerbers/${name}`)).equals(bytes), name);
  assert.match(String(await read('guide.html')), 'This board has never been made');
  assert.match(String(await read('shopping/rp2040-carrier.csv')), 'PPTC201LFBN-RC');
});

test("the manual's picture of the carrier board is the kit's", async () => {
  assert.ok(readFileSync(join(ROOT, 'docs/pictures/carrier.svg')).equals(await read('carrier/carrier.svg')));
});

test('where three legs share a wire, the drawing has a dot for each', () => {
  const { drawing } = drawnSteps(BOARDS[0]).find(({ title }) => title === 'Big button');
  assert.is(String(drawing).match(/ r="5" /g).length, 6);
});

test("each drawing shows the number of every wire in its step's table", () => {
  for (const { wires, first, drawing } of BOARDS.flatMap(drawnSteps)) {
    const numbers = [...String(drawing).matchAll(/fill="#fff">(\d+)</g)].map((match) => +match[1]);
    assert.equal(
      numbers,
      wires.map((_, index) => first + index),
    );
  }
});

for (const [paper, [width, height]] of Object.entries(PAPERS)) {
  test(`${paper}: every sheet has two 100 mm rulers, and the face is at true scale`, async () => {
    const pdf = await read(`cardboard/templates-${paper.toLowerCase()}.pdf`);
    for (const size of pageSizesOf(pdf)) assert.equal(size, [width, height]);
    const sheets = drawingsOf(pdf).map((drawing) => {
      return [...drawing.matchAll(/(\S+) (\S+) m\n(\S+) (\S+) l/g)].map(([, x0, y0, x1, y1]) =>
        [x1 - x0, y0 - y1].map((points) => Math.round((100 * points) / MM) / 100).join(),
      );
    });
    for (const lines of sheets) assert.ok(lines.includes('100,0') && lines.includes('0,100'));
    assert.ok(sheets.some((lines) => lines.includes('128,0') && lines.includes('0,64')));
  });

  test(`${paper}: at the largest sizes, every panel is whole on a sheet and overlaps no other`, () => {
    const largest = Object.fromEntries(SIZE_NAMES.map((name) => [name, SIZES[name].max]));
    for (const panels of [cardboardPanels(dimensionsFor(largest)), standPanels(SIZES.cardThickness.min)]) {
      const boxes = layOut(panels, paper).map(({ panel, sheet, x, y }) => {
        const [right, top] = [x + sizeOf(panel)[0], y + sizeOf(panel)[1]];
        assert.ok(x >= 15 && y >= 20 && right <= width / MM - 8 && top <= height / MM - 20, panel.name);
        return { sheet, x, y, right, top };
      });
      const overlap = (a, b) =>
        a !== b && a.sheet === b.sheet && a.x < b.right && b.x < a.right && a.y < b.top && b.y < a.top;
      assert.not.ok(boxes.some((a) => boxes.some((b) => overlap(a, b))));
    }
  });
}

test('a size that the enclosure cannot take is refused with its limits, and nothing is written', async () => {
  const elsewhere = join(scratchFolder(), 'kit');
  for (const size of ['88', '1in', '']) {
    const { code, err } = await dicetower('kit', elsewhere, '--button-thread', size);
    assert.is(code, 2);
    assert.match(err, /--button-thread.*from 16 to 34 millimetres/);
  }
  assert.not.ok(existsSync(elsewhere));
});

test('a file in the place of the folder is named and left alone', async () => {
  const file = join(scratchFolder(), 'notes');
  writeFileSync(file, 'mine');
  const { code, err } = await dicetower('kit', file);
  assert.equal([code, readFileSync(file, 'utf8')], [1, 'mine']);
  assert.match(err, 'notes is in the way');
});
