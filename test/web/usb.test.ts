import * as assert from 'uvu/assert';
import { tellEvent } from '../../host/logs/describe.ts';
import { eventsOf, Player, virtualTower } from '../support/towers.ts';
import { browserSuite, button, goTo, sees } from './browser.ts';
import { savedEvents } from './screen-tower.ts';
import { standInSerial } from './stand-in-serial.ts';

const test = browserSuite('A tower over Web Serial');

async function openUsb(profile, device = virtualTower()) {
  const cable = await standInSerial(profile.context, device);
  return { page: await profile.open('usb'), cable, player: new Player(device) };
}

test('a sync fetches each event once', async (profile) => {
  const { page, cable, player } = await openUsb(profile);
  for (let shot = 0; shot < 30; shot++) player.fire();
  await button(page, 'Sync').click();
  await sees(page, 'Fetched 30 new events');
  await button(page, 'Sync').click();
  await sees(page, 'Fetched 0 new events');
  await button(page, 'Check the tower').click();
  await sees(page, 'all in order');
  const raws = (events) => events.map(({ raw }) => raw);
  assert.equal(raws(await savedEvents(page)), raws(await eventsOf(cable.tower)));
});

test('the live view shows each roll, outlasts an unplug, and lets go of the port', async (profile) => {
  const { page, cable, player } = await openUsb(profile);
  await button(page, 'Start the live view').click();
  await sees(page, 'Press the big button on the tower.');
  player.fire();
  await sees(page, 'Tiger aims at');

  await cable.unplug();
  await sees(page, 'The tower is unplugged.');
  cable.tower.powerOn();
  player.turn(-1);
  player.fire();
  await cable.plugIn();
  await page.getByRole('status').locator('.notice').waitFor({ state: 'detached' });
  player.turn(-1);
  player.fire();
  const shown = await page.locator('.latest').getByText('Panzer IV H aims at').textContent();
  const faces = await page.locator('.latest .faces span').allTextContents();

  await button(page, 'Stop').click();
  await button(page, 'Sync').click();
  await sees(page, 'Fetched 1 new event');
  assert.not.ok(await cable.isOpen());
  const events = await savedEvents(page);
  assert.equal(
    events.map(({ shooter }) => shooter),
    ['Tiger', 'Puma A/C', 'Panzer IV H'],
  );
  assert.equal([shown, faces.map(Number)], [tellEvent(events[2]), events[2].faces]);
});

test('the live view outlasts a reload, and does not tell the class which die is loaded', async (profile) => {
  const { page, player } = await openUsb(profile);
  player.menu('GAMES', 'EXPERIMENT', 'MYSTERY', '10');
  await button(page, 'Start the live view').click();
  await sees(page, 'Press the big button on the tower.');
  player.fire();
  await sees(page, '10 rolls of the mystery die');
  assert.not.match(await page.locator('.live').textContent(), 'loaded');
  await page.reload();
  await button(page, 'Stop').waitFor();
});

test('the live view draws both pyramids of a game of Pyramid', async (profile) => {
  const { page, cable, player } = await openUsb(profile);
  player.menu('GAMES', 'PYRAMID');
  await button(page, 'Start the live view').click();
  await sees(page, 'Press the big button on the tower.');
  player.press();
  player.wait(4000);
  await sees(page, 'Star draws');
  const [, { digits }] = await eventsOf(cable.tower);
  assert.equal((await page.locator('.brick-laid').allTextContents()).map(Number), digits);
  assert.is(await page.locator('.brick').count(), 16);
});

test('a board that is no tower gets advice that needs no command line', async (profile) => {
  const { page } = await openUsb(profile, { receive() {}, run() {} });
  await button(page, 'Sync').click();
  await sees(page, 'No dice tower answers');
  assert.not.match(await page.locator('.notice.bad').innerText(), 'dicetower');
  await goTo(page, 'Play');
  await page.locator('.leds').waitFor();
});
