import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { MISSING } from '../rigs/images.ts';
import { assertShows, Player } from '../support/towers.ts';
import { browserSuite, button, sees } from './browser.ts';
import { standInSerial, usbOf } from './stand-in-serial.ts';

const test = browserSuite('Web Serial in front of the emulated RP2040', MISSING.rp2040);

const INSTALL_PATIENCE_MS = 1200000;

test('the page installs the program on a bare board, and syncs the first shot', async (profile) => {
  const tower = new EmulatedTower('rp2040');
  tower.board.boot();
  await standInSerial(profile.context, usbOf(tower.board));
  const page = await profile.open('usb');
  await button(page, 'Install').click();
  await page.locator('.notice:not(.busy)').waitFor({ timeout: INSTALL_PATIENCE_MS });
  await sees(page, 'The rp2040 is a dice tower, written and verified');
  assertShows(tower, 'SHOOT');
  new Player(tower).fire();
  await button(page, 'Sync').click();
  await sees(page, 'Fetched 1 new event');
});
