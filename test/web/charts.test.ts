import * as assert from 'uvu/assert';
import { TANK_CHART } from '../../core/charts/tanks.ts';
import { Command, RequestField } from '../../core/wire.ts';
import { readChart } from '../../host/charts/read.ts';
import { chartToXlsx } from '../../host/charts/write.ts';
import { chartInUse, readCharts } from '../../host/sync/chart-transfer.ts';
import { drawingsOf, pageSizesOf } from '../support/pdf.ts';
import { virtualTower, withClient } from '../support/towers.ts';
import { browserSuite, button, goTo, openFile, savedBy, sees } from './browser.ts';
import { fire } from './screen-tower.ts';
import { standInSerial } from './stand-in-serial.ts';

const test = browserSuite('Charts in the browser');

const HEADINGS = 'Army,Tank,Speed,To-Hit,Punch,Armor\n';
const CHART = {
  tanks: [
    { army: 'Gärten', name: 'Königstiger', speed: 4, toHit: 8, punch: 19, armor: 12 },
    { army: 'Сад', name: 'Т-34', speed: 6, toHit: 5, punch: 10, armor: 6 },
  ],
};
const cell = (page, label) => page.getByLabel(label, { exact: true });

const chartOn = async ({ tower }) => chartInUse(await withClient(tower, readCharts));

async function openCharts(profile) {
  const cable = await standInSerial(profile.context, virtualTower());
  const page = await profile.open('charts');
  await sees(page, '20 tanks, ready to send.');
  return { page, cable };
}

test('a dropped spreadsheet goes to the tower over Web Serial, and the old chart can be put back', async (profile) => {
  const { page, cable } = await openCharts(profile);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.from(bytes)], 'garden.xlsx'));
      return dropped;
    },
    [...(await chartToXlsx(CHART))],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await sees(page, 'Read 2 tanks from garden.xlsx.');
  await page.getByRole('img', { name: 'KONIGSTIGER' }).waitFor();
  await button(page, 'Send the chart').click();
  await sees(page, 'The tower now has 2 tanks.');
  assert.equal(await chartOn(cable), CHART);
  assert.not.ok(await cable.isOpen());

  await button(page, 'Put back its last chart').click();
  await sees(page, 'The tower now has 20 tanks.');
  assert.equal((await chartOn(cable)).tanks, TANK_CHART.tanks);
});

test('an unplug in the middle of a chart leaves the old one, and the next try works', async (profile) => {
  const { page, cable } = await openCharts(profile);
  await cell(page, 'Armor, row 2').fill('50');
  cable.beforeWrite = async (line) => line[RequestField.Command] !== Command.Write || void (await cable.unplug());
  await button(page, 'Send the chart').click();
  await sees(page, /was lost\. Plug the tower in and try again/);
  assert.equal((await chartOn(cable)).tanks, TANK_CHART.tanks);

  await button(page, 'Send the chart').click();
  await sees(page, 'No tower was chosen.');
  cable.beforeWrite = async () => true;
  await cable.plugIn();
  await button(page, 'Send the chart').click();
  await sees(page, 'Changed King Tiger');
  assert.is((await chartOn(cable)).tanks[0].armor, 50);
});

test('a mistake is shown at its cell, and putting it right brings the odds', async (profile) => {
  const { page } = await openCharts(profile);
  await openFile(page, 'mine.csv', `${HEADINGS}German,Tiger,4,11,15,10\nSoviet,T-34/76,6,5,10,6\n`);
  await sees(page, '1 problem to put right');
  assert.is(await button(page, 'Send the chart').getAttribute('aria-disabled'), 'true');
  await button(page, 'Go to row 2, column D').click();
  const focused = page.locator(':focus[aria-invalid=true]');
  assert.match(await page.locator(`#${await focused.getAttribute('aria-describedby')}`).innerText(), 'from 1 to 10');
  await focused.fill('7');
  assert.equal(await page.locator('.heat tbody tr').first().locator('td').allInnerTexts(), ['35', '63']);
});

test('a file with mistakes says too that it was read in an older encoding', async (profile) => {
  const { page } = await openCharts(profile);
  await openFile(page, 'old.csv', Buffer.from(`${HEADINGS}German,Königstiger,4,11,15,10\n`, 'latin1'));
  await sees(page, /It came with 1 problem.*older encoding/s);
});

test('a typed chart outlasts a reload, and is saved as a spreadsheet and as cards', async (profile) => {
  const { page } = await openCharts(profile);
  await button(page, 'Delete row 2').click();
  await button(page, 'Undo').click();
  await button(page, 'Add a tank').click();
  await page.locator('#cell-B22:focus').fill('=Ünsinn');
  await sees(page, '21 tanks, ready');
  const saved = await savedBy(page, 'Save as a spreadsheet');
  const expected = [...TANK_CHART.tanks, { ...TANK_CHART.tanks.at(-1), name: '=Ünsinn' }];
  assert.equal((await readChart(saved.bytes, saved.name)).tanks, expected);
  assert.match((await savedBy(page, 'Save the cards to print')).bytes.toString('latin1'), /^%PDF-/);
  await page.reload();
  assert.is(await cell(page, 'Tank, row 22').inputValue(), '=Ünsinn');
});

test("another game's sheets are saved on the chosen paper", async (profile) => {
  const { page } = await openCharts(profile);
  await page.getByLabel('Game to print').selectOption({ label: 'Barrage' });
  await page.getByLabel('Sheet size').selectOption({ label: 'Letter' });
  await sees(page, /The rules of Barrage on one page, with a plotting map/);
  const { name, bytes } = await savedBy(page, 'Save the sheets to print');
  assert.equal([name, pageSizesOf(bytes)], ['dicetower-barrage.pdf', Array(6).fill([612, 792])]);
});

test("the chart's line-ups get rosters on their own game's sheets", async (profile) => {
  const { page } = await openCharts(profile);
  const drawn = async () => drawingsOf((await savedBy(page, 'Save the sheets to print')).bytes).join();
  const before = await drawn();
  await openFile(page, 'armies.csv', 'Line-up,Kind,How many\nCats,Tiger,3\nGuard,archers,6');
  await sees(page, /The rules of Tourna.*include 1 line-up from this chart/);
  assert.ok((await drawn()).length > before.length);
});

test('a file past the limit is refused, and the table is left alone', async (profile) => {
  const { page } = await openCharts(profile);
  await openFile(page, 'huge.csv', Buffer.alloc(6e6));
  await sees(page, 'huge.csv is larger than 5 MB');
  await sees(page, '20 tanks, ready to send.');
});

test('names that look like markup stay text on every page', async (profile) => {
  const { page } = await openCharts(profile);
  await openFile(page, '<u>.csv', `${HEADINGS}<u>A,<u>Bold</u>,4,7,15,10\nB,<img src=x>,6,5,10,6\n`);
  await sees(page, 'Read 2 tanks from <u>.csv.');
  await page.getByLabel('Which tower').selectOption('The one on screen');
  await button(page, 'Send the chart').click();
  await sees(page, 'Added to <u>A: <u>Bold</u>.');
  const assertNoMarkup = async (frame) => assert.is(await frame.locator('u, img').count(), 0);
  await assertNoMarkup(page);
  await goTo(page, 'Play');
  assert.match(await fire(page), '<u>Bold</u> aims at <img src=x>');
  await assertNoMarkup(page);
  await goTo(page, 'Games');
  await sees(page, '<u>Bold</u> aims at <img src=x>');
  await page.frameLocator('iframe').getByRole('row', { name: '<u>Bold</u>' }).waitFor();
  await assertNoMarkup(page);
  await assertNoMarkup(page.frameLocator('iframe'));
});
