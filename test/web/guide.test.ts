import * as assert from 'uvu/assert';
import { Player, virtualTower } from '../support/towers.ts';
import { assertAccessible, browserSuite, button, goTo, sees } from './browser.ts';
import {
  fire,
  guideOn,
  guideSays,
  ledsSay,
  ledWords,
  openTower,
  pick,
  pressUntilRolled,
  savedEvents,
  says,
  work,
} from './screen-tower.ts';

const test = browserSuite("The tower's guide in the browser");

/** Voices as a device lists them, with a note of what is spoken in place of the sound. */
const voices = (list) => `{
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => ${JSON.stringify(list)};
  speechSynthesis.speak = (utterance) => {
    spoken.push([utterance.voice.name, utterance.text]);
    setTimeout(utterance.onend);
  };
}`;
const CLOUD = { name: 'cloud', lang: 'en-US', localService: false, default: true };
const FRENCH = { name: 'French', lang: 'fr-FR', localService: true };
const OWN = { name: 'own', lang: 'en-GB', localService: true };

async function openLesson(profile, number) {
  const page = await profile.open('class');
  await page.getByRole('combobox', { name: 'Lesson' }).selectOption({ index: number - 1 });
  await button(page, 'Set up the tower on screen').click();
  await sees(page, 'ready for this lesson');
  await sees(page, 'has robots in place of tanks');
  await goTo(page, 'Play');
  await page.locator('.leds').waitFor();
  return page;
}

test('How to play has the rules of the tanks, or of the robots once they are chosen', async (profile) => {
  const page = await openTower(profile);
  await page.getByText('How to play Tanks').click();
  await sees(page, 'One ruler is 6 inches');
  await sees(page, 'A battle at level 3:');
  await pick(page, /^Change the tanks for robots/);
  await page.getByText('How to play Robots').click();
  await sees(page, 'A match at level 3:');
});

test('the pyramid is drawn, with the pair that is on the dial', async (profile) => {
  const page = await openTower(profile);
  await pick(page, /^The other games/, 'ArrowLeft');
  await pick(page, /^Pyramid:/);
  await pressUntilRolled(page);
  await guideSays(page, 'Does a pair make');
  await work(page, 'ArrowRight');
  const [, left, right, digit] = /can (\d) and (\d) make (\d)/.exec(await says(page));
  assert.equal(await page.locator('.brick-asked, .brick-chosen').allTextContents(), [`${digit}?`, left, right]);
  await assertAccessible(page, 'the pyramid');
  await work(page, 'm');
  assert.is(await page.locator('.brick').count(), 16, 'both pyramids stay up in the menu');
});

test('the sentence, the labels and the lamp are the tower’s own at each step, and after a reload', async (profile) => {
  const page = await openTower(profile);
  const twin = new Player(virtualTower());
  const lamps = new Set();
  for (const [onPage, onTwin] of [
    [() => {}, () => {}],
    [() => page.keyboard.press('ArrowRight'), () => twin.turn(1)],
    [() => page.keyboard.press('m'), () => twin.hold()],
    [() => page.keyboard.press('ArrowRight'), () => twin.turn(1)],
    [() => page.reload(), () => twin.tower.powerOn()],
  ]) {
    await onPage();
    onTwin();
    const { guide, lamp } = twin.tower;
    await page.getByRole('status').getByText(guide.says, { exact: true }).waitFor();
    assert.equal(await guideOn(page), guide);
    const look = lamp === 1 ? 'rolls' : 'answers';
    await button(page, `Big button: ${guide.press ?? 'nothing just now'}`)
      .and(page.locator(`.${look}`))
      .waitFor();
    lamps.add(look);
  }
  assert.is(lamps.size, 2);
});

test('every other game is found, set up and rolled in by what the page says', async (profile) => {
  const page = await openTower(profile);
  for (const game of ['Tourna', 'Barrage', 'Blitz', 'Company', 'Pyramid', 'Dice', 'Experiment']) {
    await page.keyboard.press('m');
    await page.locator('.big.answers').waitFor();
    await sees(page, 'See the other ways to play');
    await pick(page, /^The other games/, 'ArrowLeft');
    await pick(page, new RegExp(`^${game}:`));
    await sees(page, `How to play ${game}`);
    await sees(page, 'You need:');
    assert.is(await page.locator('[data-seq]').count(), 0, 'no step of another game is told');
    await pressUntilRolled(page);
  }
  const rolledIn = new Set((await savedEvents(page)).map(({ game }) => game));
  assert.equal([...rolledIn].sort(), ['barrage', 'blitz', 'company', 'dice', 'experiment', 'pyramid', 'tourna']);
});

test('a step is told though no roll follows it, and again after a reload', async (profile) => {
  const page = await openTower(profile);
  await pick(page, /^The other games/, 'ArrowLeft');
  await pick(page, /^Company:/);
  await work(page, 'Space');
  await work(page, 'Space');
  await sees(page, 'Star, step 4 of 8: covering fire');
  const told = await page.locator('[data-seq]').textContent();
  await page.reload();
  assert.is(await page.locator('[data-seq]').textContent(), told);
});

test('no result is told before the LEDs show it', async (profile) => {
  const page = await openTower(profile);
  await page.evaluate(`{
    window.early = [];
    const leds = document.querySelector('.leds');
    let shown = false;
    new MutationObserver(() => {
      shown ||= /MISS|BOUNCE|KILL/.test(leds.ariaLabel);
      const told = document.querySelector('.says').textContent + document.querySelector('[role=log]').textContent;
      if (!shown && /\\b(miss(es|ed)?|bounce[sd]?|kill(ed)?)[.!]/i.test(told)) early.push(told);
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  }`);
  await fire(page);
  assert.equal(await page.evaluate('early'), []);
});

test('while practice asks a subtraction, the page holds the question and not its answer', async (profile) => {
  await profile.context.clock.install();
  const page = await openLesson(profile, 2);
  let misses = -1;
  for (; !(await ledWords(page)).includes('?'); misses++) {
    assert.ok(misses < 30, 'a shot should hit');
    await page.locator('.big.rolls').waitFor();
    await page.keyboard.press('Space');
    await page.clock.runFor(2500);
  }
  await page.clock.runFor(3000);
  const told = await page.getByRole('log').locator('p').allTextContents();
  assert.equal(
    told.filter((sentence) => !sentence.endsWith('miss.')),
    [],
  );
  const [, punch, armor] = /(\d+)-(\d+)/.exec(await ledWords(page));
  assert.not.match(await says(page), new RegExp(`\\b${punch - armor}\\b`));
});

test('the mystery die keeps its secret', async (profile) => {
  const page = await openLesson(profile, 3);
  await pick(page, /mystery/i);
  await pick(page, /\b10\b/);
  await page.locator('.big.rolls').waitFor();
  await page.keyboard.press('Space');
  await sees(page, '10 rolls of the mystery die');
  assert.not.match(await page.locator('main').textContent(), /loaded/i);
});

test('it speaks only when asked, with a voice of the device’s own, and remembers to', async (profile) => {
  await profile.context.addInitScript(voices([CLOUD, FRENCH, OWN]));
  const page = await openTower(profile);
  await page
    .getByRole('status')
    .getByText(await says(page))
    .waitFor();
  assert.equal(await page.evaluate('spoken'), []);
  await button(page, 'Speak').click();
  await page.reload();
  await page.waitForFunction(() => globalThis.spoken.length);
  assert.equal(await page.evaluate('spoken[0]'), ['own', await says(page)]);
  await work(page, 'ArrowRight');
  const { press } = await guideOn(page);
  await page.waitForFunction((words) => globalThis.spoken.at(-1)[1].endsWith(words), `Big button: ${press}.`);
});

test('with no offline voice it stays silent, and says why', async (profile) => {
  await profile.context.addInitScript(voices([CLOUD]));
  const page = await openTower(profile);
  await button(page, 'Speak').click();
  await sees(page, 'no English voice that works offline');
  await fire(page);
  await ledsSay(page, /MISS|BOUNCE|KILL/);
  assert.equal(await page.evaluate('spoken'), []);
});
