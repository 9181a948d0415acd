import * as assert from 'uvu/assert';
import { Setting } from '../../core/settings.ts';
import { eventsOf, newTower } from '../support/towers.ts';
import { assertAccessible, assertFingerSized, button, goTo, PHONE, sees } from './browser.ts';
import { assertAttack, assertBattle, cameraSuite, GAME_MS, openQuickAttacks, useCamera } from './camera.ts';
import { guideSays, openTower, pick, savedEvents } from './screen-tower.ts';
import { standInSerial } from './stand-in-serial.ts';

const test = cameraSuite('Real dice under the camera');

const waitFor = (locator) => locator.first().waitFor({ timeout: GAME_MS });

/** Keeps hold of each camera that the page opens, as `tracks`. */
const NOTE_TRACKS = `if (navigator.mediaDevices) {
  window.tracks = [];
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    tracks.push(...stream.getTracks());
    return stream;
  };
}`;
/** A fake camera cannot be unplugged, so this does to its track what the browser would. */
const unplugCamera = (page) => page.evaluate("tracks.at(-1).stop(), tracks.at(-1).dispatchEvent(new Event('ended'))");

test('a level 2 battle is played on the screen with nothing but thrown dice', async (profile) => {
  const page = await openTower(profile);
  await pick(page, /Level 2/);
  await useCamera(page, 'oneThenTwo');
  await button(page, 'Switch it to real dice').click();
  await button(page, 'Switch it to real dice').waitFor({ state: 'detached' });
  await pick(page, /Star has 1 unit/, 'ArrowLeft');
  await waitFor(page.locator('.says').getByText(/^(Star|Heart) wins/));
  assertBattle((await savedEvents(page)).filter(({ game }) => game === 'battle'));
  assert.equal(
    profile.requests.filter((url) => !/^(file|blob|data):/.test(url)),
    [],
  );
});

test('a new tower is led to a shot with a six-sided die, and one die of a handful can be used', async (profile) => {
  const page = await openTower(profile);
  await useCamera(page, 'handful');
  await button(page, 'Switch it to real dice').click();
  await button(page, 'Shoot at level 1').click();
  await button(page, 'Use only the marked die').click({ timeout: GAME_MS });
  await waitFor(page.getByRole('log').getByText('read by camera'));
  const { level, faces } = (await savedEvents(page)).find(({ camera }) => camera);
  assert.equal([level, faces.length], [1, 1]);
});

test('a Tourna attack takes its pools a handful at a time', async (profile) => {
  const page = await openTower(profile);
  await openQuickAttacks(page);
  await useCamera(page, 'handful');
  await button(page, 'Switch it to real dice').click();
  await waitFor(page.getByRole('log').getByText('read by camera'));
  assertAttack(await savedEvents(page));
});

test(
  'too many dice are put right by keys on a phone, after the camera is unplugged, and then undone',
  async (profile) => {
    await profile.context.addInitScript(NOTE_TRACKS);
    const page = await openTower(profile);
    await pick(page, /other games/, 'ArrowLeft');
    await pick(page, /^Dice/);
    await useCamera(page, 'handful');
    await button(page, 'Switch it to real dice').click();
    await waitFor(page.getByText('That is too many: throw 2 dice'));
    await assertAccessible(page, 'the camera');
    await assertFingerSized(page);
    await unplugCamera(page);
    await sees(page, 'The camera has gone.');
    await guideSays(page, 'Roll die 1 of 2 of your own');

    await button(page, 'Leave it out').focus();
    for (let left = 5; left > 2; left--) {
      await page.getByRole('button', { name: `Die ${left}:` }).waitFor();
      await page.keyboard.press('Enter');
    }
    await page.getByRole('img', { name: 'Counted: 3, 4' }).waitFor();
    await button(page, 'Undo that roll').click();
    await button(page, 'It shows 6').click();
    await button(page, 'Use these').click();
    await page.getByRole('img', { name: 'Counted: 3, 6' }).waitFor();
    const events = (await savedEvents(page)).filter(({ game }) => game === 'dice');
    assert.equal(
      events.map(({ type, faces }) => faces ?? type),
      [[3, 4], 'undo', [3, 6]],
    );
  },
  { viewport: PHONE },
);

test(
  'on a phone the LEDs and the words are in sight when a throw has been put right, and full screen leaves the dial clear',
  async (profile) => {
    await profile.context.addInitScript(NOTE_TRACKS);
    const page = await openTower(profile);
    const box = (selector) => page.locator(selector).boundingBox();
    await useCamera(page, 'handful');
    await button(page, 'Switch it to real dice').click();
    await button(page, 'Shoot at level 1').click();
    await waitFor(button(page, 'Use only the marked die'));
    await guideSays(page, 'Throw 1 die.');
    await button(page, 'Full screen').click();
    await page.locator('.play:fullscreen').waitFor();
    const tower = await box('.tower');
    assert.ok(tower.y + tower.height <= (await box('.beside')).y);
    await button(page, 'Leave full screen').click();
    await unplugCamera(page);
    await button(page, 'Use only the marked die').click();
    await page.getByRole('img', { name: /^Counted/ }).waitFor();
    await page.waitForFunction("document.querySelector('.leds').getBoundingClientRect().top > 0");
    const words = await box('.says');
    assert.ok(words.y + words.height / 2 < PHONE.height);
  },
  { viewport: PHONE },
);

test('the camera is off until asked for, and every page says when it is on', async (profile) => {
  await profile.context.addInitScript(NOTE_TRACKS);
  const page = await openTower(profile);
  const states = () => page.evaluate('tracks.map((track) => track.readyState)');
  assert.equal(await states(), []);
  await useCamera(page, 'handful');
  for (const name of ['Charts', 'Odds', 'Games', 'Class', 'USB tower', 'Play']) {
    await goTo(page, name);
    await sees(page, 'The camera is on.');
    await page.waitForFunction((title) => document.title.startsWith(title), `Camera on · ${name}`);
  }
  await button(page, 'Full screen').click();
  await button(page, 'Leave full screen').waitFor();
  assert.match(await page.evaluate("getComputedStyle(document.fullscreenElement, '::after').content"), 'camera is on');
  await button(page, 'Leave full screen').click();
  await button(page, 'Switch it off').click();
  assert.equal(await states(), ['ended']);
  await useCamera(page, 'handful');
  await sees(page, 'The camera is on.');
  await page.reload();
  await button(page, 'Use the camera').waitFor();
  assert.equal(await states(), []);
});

test('the camera stops in a tab that the tower has left', async (profile) => {
  await profile.context.addInitScript(NOTE_TRACKS);
  const first = await openTower(profile);
  await useCamera(first, 'handful');
  await sees(first, 'The camera is on.');
  await openTower(profile);
  await first.getByText('The camera is on.').waitFor({ state: 'detached' });
  assert.equal(await first.evaluate('tracks.map((track) => track.readyState)'), ['ended']);
});

test('another camera can be tried, and is remembered', async (profile) => {
  // Chromium's film is one camera, so this lists it twice and names each track after the one that was asked for.
  await profile.context.addInitScript(`if (navigator.mediaDevices) {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.enumerateDevices = async () =>
      ['Lid', 'Stand'].map((label) => ({ kind: 'videoinput', label, deviceId: label }));
    navigator.mediaDevices.getUserMedia = async ({ video }) => {
      const stream = await open({ video: true });
      Object.defineProperty(stream.getTracks()[0], 'label', { value: video.deviceId?.exact ?? 'Lid' });
      return stream;
    };
  }`);
  const page = await openTower(profile);
  await useCamera(page, 'handful');
  await page.getByTitle('Now Lid').click();
  await page.getByTitle('Now Stand').waitFor();
  await page.reload();
  await button(page, 'Use the camera').click();
  assert.is(await button(page, 'Try another camera').getAttribute('title'), 'Now Stand');
});

test('a camera that is refused gets advice', async (profile) => {
  await profile.context.addInitScript(
    "if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => { throw new DOMException('', 'NotAllowedError'); }",
  );
  const page = await openTower(profile);
  await button(page, 'Use the camera').click();
  await sees(page, 'not allowed to use the camera');
});

test('a throw while the cable is out waits to be used', async (profile) => {
  await profile.context.addInitScript(NOTE_TRACKS);
  const { tower } = newTower(1);
  tower.shell.set(Setting.RealDice, 1);
  tower.shell.set(Setting.Level, 1);
  const cable = await standInSerial(profile.context, tower);
  const page = await profile.open('usb');
  await button(page, 'Start the live view').click();
  await sees(page, 'Press the big button on the tower.');
  await cable.unplug();
  await sees(page, 'The tower is unplugged.');
  await useCamera(page, 'oneThenTwo');
  await waitFor(button(page, 'Use this'));
  await unplugCamera(page);
  const face = +(await page.getByRole('button', { name: 'Die 1:' }).getAttribute('aria-label')).match(/: (\d)/)[1];
  tower.powerOn();
  await cable.plugIn();
  await sees(page, 'that throw has not counted');
  await button(page, 'Use this').click();
  await sees(page, 'read by camera');
  await button(page, 'Stop').click();
  while (await cable.isOpen());
  assert.equal(
    (await eventsOf(tower)).map(({ faces }) => faces),
    [[face]],
  );
});

test("in class, each handful adds itself to its table's tally, and can be undone and put right", async (profile) => {
  await profile.context.addInitScript(NOTE_TRACKS);
  const page = await profile.open('class');
  await page.getByLabel('Who throws').selectOption('Table 3');
  await useCamera(page, 'handful');
  // The teacher scrolls down to watch the bars.
  await page.locator('.camera video').waitFor({ state: 'attached' });
  await page.evaluate('scrollTo(0, 1e6)');
  await waitFor(page.getByText(/Table 3 has [1-9]\d rolls/));
  await assertAccessible(page, 'the camera in class');
  await unplugCamera(page);
  await sees(page, 'The camera has gone.');
  const counts = async () => (await page.locator('.bars b').allTextContents()).map(Number);
  const [, , handfuls] = await counts();
  assert.equal(
    await counts(),
    [0, 0, 1, 1, 1, 2].map((each) => each * handfuls),
  );

  await button(page, 'Undo that handful').click();
  await page.getByRole('button', { name: /Die \d: 3/ }).click();
  await button(page, 'It shows 1').click();
  await button(page, 'Use these').click();
  await page.getByRole('img', { name: /Counted: 1/ }).waitFor();
  assert.equal(await counts(), [1, 0, handfuls - 1, handfuls, handfuls, 2 * handfuls]);
  await sees(page, 'From 1 tally');
});
