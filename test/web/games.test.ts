import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { playBattle, playMission, setUpBattle, startMission } from '../support/battles.ts';
import { commandLine } from '../support/built.ts';
import { gameTower, rollReal } from '../support/games.ts';
import { eventsOf, Player, virtualTower } from '../support/towers.ts';
import { browserSuite, button, openFile, savedBy, sees } from './browser.ts';
import { fire, guideSays, openTower, pick, savedEvents, says } from './screen-tower.ts';

const test = browserSuite('Games in the browser');

test('a level 3 battle is played by keyboard, outlasts a reload, and is stepped through', async (profile) => {
  await profile.context.clock.install();
  const page = await openTower(profile);
  await pick(page, /Level 3/);
  for (const answer of [/German/, /Star has 1 unit/, /King Tiger/, /Soviet/, /Heart has 1 unit/, /BA-10/])
    await pick(page, answer, 'ArrowLeft');
  for (let presses = 0; !/ wins/.test(await says(page)); presses++) {
    assert.ok(presses < 400, 'the battle should end');
    if (presses === 6) {
      await page.reload();
      await guideSays(page, /Star has \d tanks? left/);
    }
    await page.keyboard.press('Space');
    await page.clock.runFor(800);
  }
  const winner = (await says(page)).includes('Star wins') ? 0 : 1;

  const events = await savedEvents(page);
  assert.is(events.filter(({ starts }) => starts).length, 1);
  assert.is(events.filter(({ outcome, side }) => outcome === 'kill' && side === winner).length, 5);
  await sees(page, 'Level 3 battle, German against Soviet, step by step');
  assert.is(await page.getByRole('img', { name: '5 of 5 left' }).count(), 2);
  await button(page, 'Next').click();
  await sees(page, /Star rolls \d+ and Heart \d+/);
  await page.getByRole('slider').press('End');
  await page.getByRole('img', { name: '0 of 5 left' }).waitFor();
  assert.match(await page.locator('.armies .won').innerText(), ['German', 'Soviet'][winner]);
});

test("a name that is put to a badge is text in the mission's story, and outlasts a reload", async (profile) => {
  const player = new Player(virtualTower());
  startMission(player, 1);
  playMission(player);
  const page = await profile.open('games');
  await sees(page, 'No games yet.');
  await openFile(page, 'mission.json', JSON.stringify(await eventsOf(player.tower)));
  await sees(page, /The cat badge played Star with 3 tanks\. The tower played Heart/);
  await page.getByLabel('The cat badge').fill('<b>Mia');
  await page.keyboard.press('Enter');
  await sees(page, 'The cat badge is <b>Mia.');
  await page.reload();
  await sees(page, /<b>Mia played Star/);
  assert.is(await page.getByLabel('The cat badge').inputValue(), '<b>Mia');

  await page.getByLabel('The cat badge').fill('Noor');
  await page.reload();
  await sees(page, /Noor played Star/);
  assert.is(await page.getByLabel('The cat badge').inputValue(), 'Noor', 'the field was never left');
});

test('a log goes to the command line and back without doubling, even as PowerShell saves it', async (profile) => {
  const dicetower = commandLine();
  const tower = virtualTower();
  const player = new Player(tower);
  setUpBattle(player, { level: 1, sides: [3, 3] });
  playBattle(player);
  const battle = await eventsOf(tower);
  const file = join(dicetower.home, 'moved.json');
  writeFileSync(file, JSON.stringify(battle));
  await dicetower('log', 'import', file);

  const page = await openTower(profile);
  await fire(page);
  writeFileSync(file, JSON.stringify(await savedEvents(page)));
  await dicetower('log', 'import', file);
  const { out } = await dicetower('log', 'export', '--format', 'json');
  await openFile(page, 'first.json', out);
  await sees(page, `first.json: Added ${battle.length} new events.`);
  await openFile(page, 'again.json', Buffer.from(`\ufeff${out}`, 'utf16le'));
  await sees(page, 'again.json: Added 0 new events.');

  const { bytes } = await savedBy(page, 'Save the log');
  writeFileSync(file, bytes);
  await dicetower('log', 'import', file);
  const { json } = await dicetower('log', 'export', '--format', 'json');
  assert.is(json.length, battle.length + 1);
  assert.equal(JSON.parse(bytes), json);
});

test('a file that is no log is refused, and the games stay', async (profile) => {
  const page = await openTower(profile);
  await fire(page);
  await savedEvents(page);
  await openFile(page, 'tanks.csv', 'Army,Tank\n');
  await sees(page, 'tanks.csv: That file holds no events of a dice tower.');
  assert.match((await savedBy(page, 'Save for a spreadsheet')).bytes.toString(), 'Tiger aims at T-34/76');
});

test("a report's links stay inside it", async (profile) => {
  const page = await openTower(profile);
  await fire(page);
  await savedEvents(page);
  const report = page.frameLocator('iframe');
  await report.locator('a[href^="about:"]').last().click();
  await report.locator('section:target').waitFor();
});

test("a step that was taken back is shown as such, and Pyramid's 0 is a 0", async (profile) => {
  const { tower, player } = gameTower('pyramid', { realDice: true });
  rollReal(player, 5, 8, 1, 9);
  rollReal(player, 9);
  player.menu('UNDO');
  const page = await profile.open('games');
  await sees(page, 'No games yet.');
  await openFile(page, 'pyramid.json', JSON.stringify(await eventsOf(tower)));
  await button(page, 'Next').click();
  await sees(page, 'Step 2 of 3');
  assert.equal(await page.locator('.stepper .faces span').allInnerTexts(), ['6', '9', '2', '0']);
  await button(page, 'Next').click();
  await sees(page, 'This step was taken back.');
  assert.equal(await page.locator('.stepper .faces span').allInnerTexts(), ['0']);
});

test("a side's units have the numbers that the sentences call them by", async (profile) => {
  const player = new Player(virtualTower());
  setUpBattle(player, { level: 2, sides: [2, 2] });
  const page = await profile.open('games');
  await sees(page, 'No games yet.');
  await openFile(page, 'battle.json', JSON.stringify(await eventsOf(player.tower)));
  await sees(page, 'Step 1 of');
  assert.match((await page.locator('.armies li').allInnerTexts()).join('|'), /^1\. .*\|2\. .*\|1\. .*\|2\. /s);
});
