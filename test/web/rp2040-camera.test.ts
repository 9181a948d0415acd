import { EmulatedTower } from '../rigs/emulated-tower.ts';
import { MISSING } from '../rigs/images.ts';
import { setUpBattle } from '../support/battles.ts';
import { dial, openGame } from '../support/game-scripts.ts';
import { Player } from '../support/towers.ts';
import { button } from './browser.ts';
import { assertAttack, assertBattle, cameraSuite, GAME_MS, useCamera } from './camera.ts';
import { savedEvents } from './screen-tower.ts';
import { standInSerial, usbOf } from './stand-in-serial.ts';

const test = cameraSuite('The camera in front of the emulated RP2040', MISSING.rp2040);

/** Gives the log, once the live view has shown `ending`. */
async function played(profile, setUp, film, ending) {
  const tower = await EmulatedTower.flashed('rp2040');
  setUp(new Player(tower));
  tower.board.setPortOpen(true);
  tower.board.run(30);
  await standInSerial(profile.context, usbOf(tower.board));
  const page = await profile.open('usb');
  await button(page, 'Start the live view').click();
  await useCamera(page, film);
  await page.locator('.latest').getByText(ending).waitFor({ timeout: GAME_MS });
  await button(page, 'Stop the camera').click();
  await button(page, 'Stop').click();
  await button(page, 'Sync').click();
  await page.getByText(/Fetched \d+ new/).waitFor({ timeout: GAME_MS });
  return savedEvents(page);
}

test('a level 2 battle is played with nothing but thrown dice', async (profile) => {
  const setUp = (player) => setUpBattle(player, { level: 2, sides: [1, 1], realDice: true });
  assertBattle(await played(profile, setUp, 'oneThenTwo', /(Star|Heart) wins/));
});

test('a Tourna attack takes its pools a handful at a time', async (profile) => {
  function setUp(player) {
    player.menu('MY DICE', 'YES');
    openGame(player, 'tourna');
    dial(player, 1);
  }
  assertAttack(await played(profile, setUp, 'handful', 'read by camera'));
});
