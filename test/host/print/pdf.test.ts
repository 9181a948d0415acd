import { execFileSync, spawnSync } from 'node:child_process';
import * as assert from 'uvu/assert';
import { ROBOT_CHART } from '../../../core/charts/robots.ts';
import { tank } from '../../../core/charts/row.ts';
import { TANK_CHART } from '../../../core/charts/tanks.ts';
import { MISSIONS } from '../../../core/games/tanks/missions.ts';
import { packRows, unpackRows } from '../../../firmware/art/picture.ts';
import { ORDER_PICTURES } from '../../../firmware/modules/tanks/rival-art.baked.ts';
import { MISSION_TABLES } from '../../../host/print/mission-tables.ts';
import { chartToPdf } from '../../../host/print/pdf.ts';
import { rulePictures } from '../../../host/print/rule-pictures.ts';
import { termsFor } from '../../../host/print/terms.ts';
import { drawingsOf, pageSizesOf } from '../../support/pdf.ts';
import { suite } from '../../support/suite.ts';
import { manyTanks } from '../charts/support.ts';

const test = suite('The PDF');
const reading = suite('The PDF as a reader sees it', spawnSync('pdftotext', ['-v']).error ? ['poppler-utils'] : []);

const poppler = (tool, pdf, ...args) => execFileSync(tool, args, { input: pdf, maxBuffer: 1 << 26 });
const pagesOf = (pdf) =>
  String(poppler('pdftotext', pdf, '-layout', '-', '-'))
    .split('\f')
    .slice(0, -1);

test('it comes on A4 or Letter, and asks not to be shrunk', async () => {
  for (const [paper, size] of Object.entries({ a4: '595×842', letter: '612×792' })) {
    const pdf = Buffer.from(await chartToPdf(ROBOT_CHART, { paper }));
    const sizes = pageSizesOf(pdf).map((size) => size.map(Math.round).join('×'));
    assert.equal(sizes, Array(7).fill(size));
    assert.ok(pdf.includes('/PrintScaling /None'));
  }
});

reading('it has the rules, a card for each tank, the kill table and the markers', async () => {
  const [rules, ...rest] = pagesOf(await chartToPdf(TANK_CHART));
  const [table, markers] = rest.splice(-5);
  assert.match(rules, /level 3 rules.*48".*Armor from your Punch/s);
  for (const { name } of TANK_CHART.tanks) assert.match(rest.join(), name);
  assert.match(table, /^ *Tiger +3 +7 +9 +9 +5 +9 +4 +6 +9 .*\n.*21% +49% +63%/m);
  assert.match(markers, /Star.*Heart.*Moon.*Diamond/s);
});

reading('each mission has a card, marked as a house rule, with the four orders', async () => {
  assert.equal(
    Object.keys(MISSION_TABLES),
    MISSIONS.map(({ name }) => name),
  );
  const cards = pagesOf(await chartToPdf(ROBOT_CHART))
    .slice(-3)
    .join()
    .split(/^ *\d\. /m)
    .slice(1);
  assert.is(cards.length, MISSIONS.length);
  MISSIONS.forEach(({ name, turns }, at) => {
    assert.match(cards[at], new RegExp(`^${name} +House rule.* ${turns}\\s.*towards.*into.*round.*goal`, 's'));
  });
});

test("an order's printed picture is the LEDs' own", () => {
  for (const packed of ORDER_PICTURES) assert.is(packRows(unpackRows(packed)), packed);
});

reading('the ruler is six inches long', async () => {
  const dotsPerInch = 100;
  const pdf = await chartToPdf(ROBOT_CHART, { paper: 'letter' });
  // One row of dots through the tips of the whole inches' ticks.
  const crop = ['-f', '4', '-l', '4', '-r', `${dotsPerInch}`, '-y', '171', '-H', '1', '-W', '800'];
  const row = poppler('pdftoppm', pdf, '-gray', ...crop, '-').subarray(-800);
  const ticks = [...row.keys()].filter((x) => row[x] < 200 && row[x - 1] >= 200);
  assert.equal(
    ticks.map((x) => Math.round((x - ticks[0]) / 2) * 2),
    [0, 1, 2, 3, 4, 5, 6].map((inch) => inch * dotsPerInch),
  );
});

reading("each level has its own rules, and the robots' have no war in them", async () => {
  for (const [level, chance] of [
    [1, '1/2'],
    [2, '1/4'],
    [3, '40%'],
  ]) {
    const text = pagesOf(await chartToPdf(ROBOT_CHART, { level })).join();
    assert.match(text, `level ${level} rules`);
    assert.match(text, chance);
    assert.is(text.includes('Boing'), level > 1);
    assert.not.match(text, /kill|tank|shoot|shot|wreck|army|shell|battle/i);
  }
});

test('the pictures show each face of the die beside what it does, and what blocks a move or a shot', () => {
  const told = (level) =>
    rulePictures(termsFor(TANK_CHART), level)
      .flat()
      .map(({ draw, isAllowed }) => {
        const seen = [];
        const page = new Proxy({}, { get: () => () => {} });
        const record = (_, thing) =>
          thing === 'page' ? page : (first) => seen.push(thing === 'dice' ? first.join('') : thing);
        draw(new Proxy({}, { get: record }));
        return `${{ true: 'yes', false: 'no' }[isAllowed] ?? ''} ${seen.join(' ')}`.trim();
      })
      .join('\n');
  const [first, second] = [told(1), told(2)];
  assert.match(first, /^123 .*bang.*\n456 arrow unit shot$/m);
  assert.match(second, /^123 arrow bullseye.*\n456 .*\nflash\n123 .*bang.*\n456 /m);
  for (const sheet of [first, second])
    assert.match(sheet, /^yes .*ruler move$.*^no .*house .*move$.*^no .*hill shot$/ms);
  assert.not.match(first, /^no .*wreck/m);
  assert.match(second, /^no .*wreck .*move$.*^no .*wreck shot$/ms);
});

reading('levels 1 and 2 have their rules in pictures, and then in words', async () => {
  const [pictures, words] = pagesOf(await chartToPdf(ROBOT_CHART, { level: 2 }));
  assert.match(pictures, /level 2 rules.*Follow the pictures.*Boing/s);
  assert.match(words, /level 2 rules in words.*Get ready/s);
});

test("a card has its unit's picture, named or chosen by its numbers", async () => {
  const cardOf = async (picture) =>
    drawingsOf(Buffer.from(await chartToPdf({ tanks: [{ ...tank('A', 'B', 4, 7, 15, 10), picture }] })))[1];
  assert.ok((await cardOf(undefined)) === (await cardOf('heavy tank')));
  assert.ok((await cardOf(undefined)) !== (await cardOf('dragon')));
});

reading('names keep their alphabet where the font has it, and are spelled in Latin elsewhere', async () => {
  const names = {
    Löwe: 'Löwe',
    Тигр: 'Тигр',
    Λέων: 'Λέων',
    '=1+1 (<b>\\': '=1+1 (<b>\\',
    坦克: 'TanKe',
    टैंक: 'taimk',
    '🤖': 'robot',
  };
  const tanks = Object.keys(names).map((name) => tank('دبابة', name, 1, 1, 1, 1));
  const [, cards] = pagesOf(await chartToPdf({ tanks, words: ['はずれ', 'b', 'c'] }));
  for (const printed of Object.values(names)) assert.match(cards, printed);
});

reading('250 tanks get their cards, and a kill table by Armor', async () => {
  const pages = pagesOf(await chartToPdf({ tanks: manyTanks(250) }));
  assert.is(
    pages
      .filter((page) => page.includes('Tank cards'))
      .join()
      .match(/Mark \d+/g).length,
    250,
  );
  assert.ok(pages.length < 60);
});
