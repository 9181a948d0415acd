import { execFileSync, spawnSync } from 'node:child_process';
import * as assert from 'uvu/assert';
import { BUILT_IN_LINE_UPS } from '../../../core/games/line-ups.ts';
import { GAME_SHEETS } from '../../../core/games/sheets.ts';
import { gameToPdf } from '../../../host/print/pdf.ts';
import { pageSizesOf } from '../../support/pdf.ts';
import { suite } from '../../support/suite.ts';

const reading = suite("The other games' sheets", spawnSync('pdftotext', ['-v']).error ? ['poppler-utils'] : []);

const PAPERS = { a4: [595, 842], letter: [612, 792] };
const MARGIN = 36;
const DOTS = 100;

const poppler = (tool, pdf, ...args) => execFileSync(tool, args, { input: pdf, maxBuffer: 1 << 26 });
const pagesOf = (pdf) =>
  String(poppler('pdftotext', pdf, '-layout', '-', '-'))
    .split('\f')
    .slice(0, -1);
const made = {};
const builtIn = (game, paper = 'letter') => (made[game + paper] ??= gameToPdf(game, [], paper));

/** Each page's words, with their boxes in points. */
function wordsOf(pdf) {
  const pages = String(poppler('pdftotext', pdf, '-bbox', '-', '-')).split('<page ');
  return pages.slice(1).map((page) =>
    [...page.matchAll(/xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*)</g)].map(([, ...box]) => {
      const [left, top, right, bottom] = box.map(Number);
      return { left, top, right, bottom, text: box[4] };
    }),
  );
}

function assertTidy(pdf, [width, height]) {
  for (const words of wordsOf(pdf)) {
    const outside = ({ left, right, bottom }) =>
      left < MARGIN - 1 || right > width - MARGIN + 1 || bottom > height - MARGIN + 1;
    assert.equal(words.filter(outside), []);
    const middles = words.map(({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2]);
    const covers = ({ left, right, top, bottom }, own) =>
      middles.some(([x, y], at) => at !== own && x > left && x < right && y > top && y < bottom);
    assert.equal(words.filter(covers), []);
  }
}

/** Counts the joined-up dark lines on the page with this title that have a given width and height, to 0.01". */
function outlinesOn(pdf, title) {
  const number = `${pagesOf(pdf).findIndex((page) => page.includes(title)) + 1}`;
  const picture = poppler('pdftoppm', pdf, '-gray', '-r', `${DOTS}`, '-f', number, '-l', number, '-');
  const [width, height] = String(picture.subarray(0, 20)).split(/\s/).slice(1, 3).map(Number);
  const dark = Uint8Array.from(picture.subarray(-width * height), (grey) => grey < 200);
  const sizes = [];
  for (let start = dark.indexOf(1); start >= 0; start = dark.indexOf(1, start)) {
    const line = [start];
    dark[start] = 0;
    for (const dot of line) {
      for (const step of [1, width - 1, width, width + 1].flatMap((way) => [way, -way])) {
        if (dark[dot + step]) line.push(dot + step);
        dark[dot + step] = 0;
      }
    }
    const span = (all) => all.reduce((a, b) => Math.max(a, b)) - all.reduce((a, b) => Math.min(a, b));
    sizes.push([line.map((dot) => dot % width), line.map((dot) => Math.floor(dot / width))].map(span));
  }
  const isNear = (dots, inches) => Math.abs(dots - inches * DOTS) <= 1;
  return (across, down) => sizes.filter(([x, y]) => isNear(x, across) && (!down || isNear(y, down))).length;
}

for (const [paper, size] of Object.entries(PAPERS)) {
  reading(`on ${paper}, each game's rules take one page, and no word is off the page or on another`, async () => {
    for (const { name, title, credit } of GAME_SHEETS) {
      const pdf = Buffer.from(await builtIn(name, paper));
      const [rules, ...rest] = pagesOf(pdf);
      assert.match(rules, `${title}: the rules`);
      assert.is(/no tie.*our ruling.*house rule/s.test(rules), Boolean(credit), name);
      assert.not.match(rest.join(), 'the rules\n');
      assert.not.match(rules + rest, /undefined|NaN|\*/);
      for (const page of pageSizesOf(pdf)) assert.equal(page.map(Math.round), size);
      assert.ok(pdf.includes('/PrintScaling /None'));
      assertTidy(pdf, size);
    }
  });

  reading(`on ${paper}, circles, screens, rulers and sticks are true to scale, beside a 4" check`, async () => {
    const barrage = await builtIn('barrage', paper);
    const templates = outlinesOn(barrage, 'blast, smoke');
    // The blast, two clouds and the clock.
    assert.equal([templates(3, 3), templates(5, 1), templates(4)], [4, 2, 1]);
    const rulers = outlinesOn(barrage, 'markers and rulers');
    assert.equal([rulers(6), rulers(4)], [2, 1]);
    const sticks = outlinesOn(await builtIn('tourna', paper), 'move sticks');
    assert.equal([sticks(2 / 3, 8), sticks(4)], [4, 1]);
  });
}

reading("the sheets have the sources' numbers", async () => {
  const expected = {
    blitz: [/16 against 9 is 5 dice against 3/, /3 or more +Eliminated/, /15 +18.*\n+ *Dice +1 +2/],
    tourna: [/Shooters +2"/, /Legion +20 dice/, /Raiders +20 dice/, /Gunners .* 2" +4\+ +5\+/],
    barrage: [/13 or more/, /With a spotter +\+4 +\+6 +\+8/, /Panther +Medium: 6" +3" +Heavy: 16 +Heavy: 10/],
    company: [/HMG +6 +1/, /9 by 7 squares of 4"/, /LMG, dug in +Trained +5 +1 +4\+ +6/],
    pyramid: [/5 fits, because 6 \+ 9 = 15/, /3, because 9 − 6 = 3/],
  };
  for (const [game, patterns] of Object.entries(expected)) {
    const text = pagesOf(await builtIn(game)).join();
    for (const pattern of patterns) assert.match(text, pattern);
  }
});

reading('each side has a plotting map with every square named', async () => {
  const maps = pagesOf(await builtIn('barrage')).filter((page) => page.includes('secret map'));
  assert.is(maps.length, 2);
  for (const map of maps) {
    assert.is(new Set(map.match(/\d+-\d/g)).size, 12 * 9);
    assert.match(map, /Heart's edge.*1-9 .*12-9.*1-1 .*12-1\n.*Star's edge/s);
  }
});

reading('every built-in unit is on a roster and on a tag', async () => {
  for (const { game, name, units } of BUILT_IN_LINE_UPS) {
    const text = pagesOf(await builtIn(game))
      .filter((page) => page.includes(': armies'))
      .join();
    assert.match(text, name);
    for (const unit of units) assert.ok(text.split(unit.name).length > 2, unit.name);
  }
});

reading("a family's line-ups come first, with their names as they typed them, and only in their own game", async () => {
  const names = ['*Löwe*', 'Тигр', '=1+1 (<b>\\', '坦克'];
  const lineUps = [
    { name: 'Dinos', game: 'tourna', units: names.map((name) => ({ name, kind: 'foot', count: 3 })) },
    { name: 'Elsewhere', game: 'company', units: [{ name: 'Able', kind: 'LMG', grade: 'veteran' }] },
  ];
  const text = pagesOf(await gameToPdf('tourna', lineUps)).join();
  assert.match(text, /armies.*Dinos +12 dice.*Legion/s);
  for (const printed of [...names.slice(0, 3), 'TanKe']) assert.ok(text.includes(printed), printed);
  assert.not.match(text, 'Elsewhere');
});

reading('the largest line-ups with the longest names stay on their pages', async () => {
  const name = 'Wwwwwwwwww Wwwwwwwwww Wwwwwwwwww';
  const largest = {
    tourna: Array(8).fill({ name, kind: 'machine', count: 50, dice: 2 }),
    company: Array(16).fill({ name, kind: 'other, stabilized', dice: 6, grade: 'conscript', dugIn: true }),
  };
  for (const [game, units] of Object.entries(largest))
    assertTidy(await gameToPdf(game, [{ name, game, holdFor: 30, units }], 'letter'), PAPERS.letter);
});
