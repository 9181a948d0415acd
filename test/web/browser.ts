// Real Chromium on the built companion.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import * as assert from 'uvu/assert';
import { ROOT } from '../../host/build/root.ts';
import { suite } from '../support/suite.ts';

export const PAGE_FILE = join(ROOT, 'dist/dicetower.html');
export const DESK = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

const findProgram = (name, named) =>
  [named ?? process.env.PATH.split(delimiter).map((path) => join(path, name))].flat().find(existsSync);
export const CHROMIUM = findProgram('chromium', process.env.DICETOWER_CHROMIUM);
export const FIREFOX = findProgram('firefox-esr', process.env.DICETOWER_FIREFOX);
export const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
/** A busy machine may take long. Nothing waits this long unless it fails. */
export const PATIENCE_MS = 30000;

let browser;

/** A browser profile with no network. It notes every request and every error of its pages. */
async function newProfile(options, flags) {
  browser ??= await chromium.launch({ executablePath: CHROMIUM, args: [...FLAGS, ...flags] });
  const context = await browser.newContext({ viewport: DESK, offline: true, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const profile = { context, requests: [], errors: [] };
  context.on('request', (request) => profile.requests.push(request.url()));
  context.on('weberror', (error) => profile.errors.push(error.error().stack));
  context.on('console', (message) => {
    // A report's frame refuses Playwright's own scripts, as it should.
    const expected = message.text().startsWith("Blocked script execution in 'about:srcdoc'");
    if (message.type() === 'error' && !expected) profile.errors.push(message.text());
  });
  return Object.assign(profile, {
    /** Opens a tab on one of the companion's pages, from the disk unless `address` is given. */
    async open(name, address = pathToFileURL(PAGE_FILE).href) {
      const page = await context.newPage();
      await page.goto(`${address}#${name}`);
      return page;
    },
  });
}

/** Each test is handed a profile of its own, and fails if a page reports an error. */
export function browserSuite(title, missing = [], flags = []) {
  const test = suite(title, [...(CHROMIUM ? [] : ['chromium']), ...missing]);
  test.after(async () => {
    await browser?.close();
    browser = undefined;
  });
  return (name, body, options = {}) =>
    test(name, async () => {
      const profile = await newProfile(options, flags);
      try {
        await body(profile);
        assert.equal(profile.errors, []);
      } finally {
        await profile.context.close();
      }
    });
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const goTo = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

/** Waits until the page shows `text`. */
export async function sees(page, text) {
  await page
    .getByText(text)
    .first()
    .waitFor()
    .catch(async () =>
      assert.unreachable(
        `the page should show ${text}; its news is: ${await page.locator('.notice, [role=alert], [role=log]').allInnerTexts()}`,
      ),
    );
}

export const openFile = (page, name, contents) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

/** Clicks a button, and gives the file that it saves. */
export async function savedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** No rule of axe-core is broken, and the page does not scroll sideways. */
export async function assertAccessible(page, what) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ iframes: false })');
  const broken = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  assert.equal(broken, [], what);
  assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), `${what} fits its width`);
}

/** Every control in sight is at least 44 pixels each way. A box inside a label has the label's size. */
export async function assertFingerSized(page) {
  const small = await page.locator('button, input, select, summary, nav a').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return width && Math.min(width, height) < 43.9 ? `${width} × ${height}: ${control.outerHTML.slice(0, 120)}` : [];
    }),
  );
  assert.equal(small, []);
}
