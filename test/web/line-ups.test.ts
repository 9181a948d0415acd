import * as assert from 'uvu/assert';
import { assertAccessible, browserSuite, button, openFile, sees } from './browser.ts';
import { openEditor, savedChart } from './editor.ts';

const test = browserSuite('Line-ups in the browser');

const group = (within, name) => within.getByRole('group', { name });

test('a line-up is made by choosing, checked as it is typed, kept through a reload and saved', async (profile) => {
  const page = await openEditor(profile);
  await button(page, 'New line-up for tourna').click();
  await page.getByLabel('Its name').fill('Knights');
  const lineUp = group(page, 'Line-up 1');
  await lineUp.getByLabel('Picture').selectOption('castle');
  await lineUp.getByLabel('Generals').fill('two');
  await sees(page, 'Unit 1: Generals is "two"');
  await lineUp.getByLabel('Generals').fill('2');
  await button(page, 'Add a unit to line-up 1').click();
  await group(lineUp, 'Unit 2').getByLabel('Kind').selectOption('machine');
  await sees(page, '18 dice in all.');
  await assertAccessible(page, 'a line-up');
  await page.reload();
  const units = [
    { name: 'Foot', kind: 'foot', count: 10, generals: 2 },
    { name: 'Machine', kind: 'machine', count: 1, dice: 4 },
  ];
  assert.equal((await savedChart(page)).lineUps, [{ name: 'Knights', game: 'tourna', picture: 'castle', units }]);
});

test('a line-up is played in its own game, straight from its card', async (profile) => {
  const page = await openEditor(profile);
  await button(page, 'New line-up for company').click();
  await button(page, 'Play with it: line-up 1').click();
  await sees(page, 'turn the dial to My army.');
  await sees(page, 'Set up a battle');
  assert.match(await page.locator('.says').innerText(), /^Company .* a battle for a hill/);
});

test('a file of only line-ups leaves the tanks in the editor', async (profile) => {
  const page = await openEditor(profile);
  await openFile(page, 'armies.csv', 'Line-up,Kind,How many\nCats,Tiger,3\nPatrol,rifles,2\n,halftrack');
  await sees(page, 'Read 2 line-ups from armies.csv.');
  await sees(page, '3 teams in all.');
  const { tanks, lineUps } = await savedChart(page);
  assert.equal([tanks.length, ...lineUps.map(({ game }) => game)], [20, 'tanks', 'company']);
});
