import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { groupByArmy, openChart } from '../../../core/chart.ts';
import { TANK_CHART } from '../../../core/charts/tanks.ts';
import { BUILT_IN_LINE_UPS, worthOf } from '../../../core/games/line-ups.ts';
import { addToBuiltIn } from '../../../host/charts/capacity.ts';
import { checkDraft } from '../../../host/charts/check-draft.ts';
import { decodeChart, encodeChart } from '../../../host/charts/codec.ts';
import { draftOf } from '../../../host/charts/draft.ts';
import { EXAMPLES } from '../../../host/charts/examples.ts';
import { LINE_UP_EXAMPLE } from '../../../host/charts/line-up-example.ts';
import { readChart } from '../../../host/charts/read.ts';
import { chartToCsv, chartToXlsx } from '../../../host/charts/write.ts';
import { virtualTower } from '../../../host/library/index.ts';
import { commandLine, scratchFolder } from '../../support/built.ts';
import { LARGEST_LINE_UPS } from '../../support/line-ups.ts';
import { suite } from '../../support/suite.ts';
import { cellsOf, HEADER, readText, refusal } from './support.ts';

const test = suite('line-ups in a chart file');

const HEADINGS = 'Line-up,Game,Unit,Kind,How many,Generals,Dice,Grade,Dug in,Picture,Hold for';
const LEGO = `${HEADER}\nLego,Brick,4,7,15,10\nLego,Tiger,5,5,9,9\nDuplo,Tiger,6,5,10,6\n`;
const lineUpsOf = async (text, options) => (await readText(text, options)).lineUps;

async function notesOn(text, options) {
  const notes = [];
  await readText(text, { ...options, onNote: ({ code }) => notes.push(code) });
  return notes;
}

test("the sources' Tourna armies come to 20 dice each", () => {
  assert.equal(BUILT_IN_LINE_UPS.filter(({ game }) => game === 'tourna').map(worthOf), [20, 20]);
});

test('line-ups come back whole from a workbook, a CSV, a draft and the bytes of a chart', async () => {
  const drawn = { ...BUILT_IN_LINE_UPS[0], name: '=Рыцари', drawing: EXAMPLES[1].chart.tanks[0].drawing };
  delete drawn.picture;
  const charts = [
    LARGEST_LINE_UPS,
    { tanks: TANK_CHART.tanks, lineUps: [drawn, ...BUILT_IN_LINE_UPS] },
    { ...EXAMPLES[1].chart, lineUps: BUILT_IN_LINE_UPS },
  ];
  for (const chart of [...charts, LINE_UP_EXAMPLE.chart]) {
    const notes = [];
    const onNote = ({ code }) => notes.push(code);
    assert.equal(await readChart(await chartToXlsx(chart), 'a.xlsx', { onNote }), chart);
    assert.equal(await readChart(chartToCsv(chart), 'a.csv', { onNote }), chart);
    assert.equal(notes, []);
  }
  for (const chart of charts) {
    assert.equal(checkDraft(draftOf(chart)).chart, chart);
    const packed = encodeChart(chart, 2);
    assert.equal(decodeChart(packed), chart);
    const bare = encodeChart({ ...chart, lineUps: undefined }, 2);
    assert.is(packed[0], bare[0]);
    for (const [at] of groupByArmy(chart.tanks).entries())
      assert.is(openChart(packed).name(at), openChart(bare).name(at));
  }
});

test('a table as a parent types it gives the same as a clean one', async () => {
  const clean = await lineUpsOf(
    `${HEADINGS}\nReds,tourna,Foot,foot,8,1,,,,castle\nReds,tourna,Bows,shooters,6\nFort,company,Rifles 1,rifle team,,,,veteran,yes,,5\nFort,company,Rifles 2,rifle team,,,,veteran,yes\nFort,company,LMG,LMG,,,,trained`,
  );
  const typed = `Our armies\n\nTYPE;lineup;Name;Qty;General;Dug-in;Grade;Dice;Turns;Pictuer;Notes
Infantry;Reds;;8;1;no;;;;Fort;paint these
;;;;;;;;;
Archers;";Bows;6,0;-
;Remember the ruler!
Rifles;Fort;Rifles;2;;x;Fearless;;5 turns
lmg;Fort.;LMG;;;;;5
;Total;;17`;
  assert.equal(await lineUpsOf(typed), clean);
  assert.equal(await notesOn(typed), ['columns-unused', 'cell-left-out', 'cell-left-out']);
});

test('the table may stand above or below the tanks, and a chart of tanks may have a column called Line-up', async () => {
  const table = `${HEADINGS}\nWall,tanks,,brick,3\n,,Cat,Duplo/Tiger\n`;
  const chart = await readText(`${LEGO}\nLine-ups\n${table}`);
  assert.equal(chart.lineUps[0].units, [
    { name: 'Brick', kind: 'Brick', army: 'Lego', count: 3 },
    { name: 'Cat', kind: 'Tiger', army: 'Duplo', count: 5 },
  ]);
  assert.equal(await readText(`${table}\nOur tanks\n${LEGO}`), chart);
  assert.equal(decodeChart(encodeChart(addToBuiltIn(chart), 2)).lineUps, chart.lineUps);
  assert.equal(await notesOn(LEGO + table, { armies: ['Lego'] }), ['line-up-left-out']);
  assert.is(await lineUpsOf(`${HEADER},Line-up,Game\nLego,Brick,4,7,15,10,A,B`), undefined);
});

test('each mistake is named at its cell', async () => {
  for (const [rows, column, message] of [
    ['A,chess,,foot,1', 2, 'Choose from: tanks; tourna; company'],
    ['A,,,infantry,1', 2, 'Game is empty'],
    [',tourna,,foot,1', 1, "line-up's name is empty"],
    ['A,tourna', 1, 'has no units'],
    ['A,tourna,,fooot,1', 4, 'Did you mean foot?'],
    ['A,tourna,,foot', 5, 'How many is empty'],
    ['A,tourna,,foot,0', 5, 'comes to 0 dice'],
    ['A,tourna,,foot,99,1', 5, 'comes to 101 dice'],
    ['A,tourna,,machine,1,1', 6, 'does not apply'],
    ['A,tourna,,machine,1,,3', 7, 'Type 2 or 4'],
    ['A,tourna,,foot,1,,,,,,3', 11, 'does not apply to tourna'],
    ['A,company,,LMG,,,4', 7, 'Type 5'],
    ['A,company,,LMG,,,,elite', 8, 'veteran; trained; conscript'],
    ['A,company,,LMG,,,,,perhaps', 9, 'Type yes'],
    ['A,company,,halftrack,,,,,yes', 9, 'does not apply'],
    ['A,company,,LMG,16\n,,,HMG', 4, 'a side may have 16'],
    ['A,company,,LMG,,,,,,cat\n,,,HMG,,,,,,ship', 10, 'already "cat"'],
    ['A,tanks,,Brik', 4, 'Did you mean "Brick"?'],
    ['A,tanks,,Tiger', 4, 'Say "Lego/Tiger" or "Duplo/Tiger"'],
    ['A,tanks,,Brick,6', 5, 'from 1 to 5'],
    [Array.from({ length: 33 }, (_, at) => `A${at},company,,LMG`).join('\n'), 1, 'a tower holds 32'],
  ]) {
    const refused = await refusal(readText(`${LEGO}${HEADINGS}\n${rows}`));
    assert.equal(cellsOf(refused), [[5 + rows.split('\n').length, column]], rows);
    assert.match(refused.message, message);
  }
  assert.match((await refusal(readText(HEADINGS))).message, 'no line-ups under the headings');
  assert.match((await refusal(readText('Game,Unit,Kind\ntourna,A,foot'))).message, 'Add a column headed Line-up');
});

test("a file of only line-ups leaves the tower's tanks as they are, and restore takes the line-ups off again", async () => {
  const run = commandLine();
  const folder = scratchFolder();
  const sync = (text) => {
    writeFileSync(join(folder, 'a.csv'), text);
    return run('sync', join(folder, 'a.csv'), '--port', 'virtual');
  };
  const shown = async () => (await run('chart', 'show', '--json', '--port', 'virtual')).json;
  const wall = `${HEADINGS}\nWall,tanks,,Brick,3`;
  const misfit = await sync(wall);
  assert.equal([misfit.code, /"Wall" does not fit.*no tank called "Brick"/.test(misfit.err)], [1, true]);
  await sync(LEGO);
  const before = await shown();
  assert.match((await sync(wall)).out, /3 tanks in 2 armies, and 1 line-up.*Added the line-up Wall, for tanks/s);
  const lineUps = [{ name: 'Wall', game: 'tanks', units: [{ name: 'Brick', kind: 'Brick', army: 'Lego', count: 3 }] }];
  assert.equal(await shown(), { ...before, lineUps });
  assert.match((await sync(LEGO)).out, 'This takes your line-up Wall off the tower.');
  await run('chart', 'restore', '--port', 'virtual');
  assert.match((await run('chart', 'show', '--port', 'virtual')).out, /Wall +tanks +Brick +Brick +3/);
});

test("a program's line-ups get a file's checks and its usual numbers", async () => {
  const tower = virtualTower({ seed: 1 });
  const withUnits = (units) => ({ ...TANK_CHART, lineUps: [{ name: 'A', game: 'company', units }] });
  assert.is((await refusal(tower.sync(withUnits([null])))).code, 'not-a-chart');
  assert.is((await refusal(tower.sync(withUnits([{ name: 'B', kind: 'laser' }])))).code, 'chart-problems');
  await tower.sync(withUnits([{ name: 'B', kind: 'mortar' }]));
  assert.equal((await tower.chart()).lineUps[0].units, [{ name: 'B', kind: 'mortar', dice: 2, grade: 'trained' }]);
});
