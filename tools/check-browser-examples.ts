// Usage: tsx tools/check-browser-examples.ts SHARED_FOLDER
// Plays the wiki's examples in Chromium under the built `sunflurry serve`. Screenshots go to out/browser-examples/.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { launchChromium } from '../node-host/browser/launch.ts';
import { packagePath } from '../node-host/package-root.ts';
import { pageErrors, screenshot } from '../web-host/test-support/screen.ts';

assert(process.argv[2], 'Name the folder that holds wiki-examples and oracle.');
const examples = resolve(process.argv[2], 'wiki-examples');
const out = packagePath('out', 'browser-examples');
const browser = await launchChromium();

async function serving(scripts: string[], use: (page: Page) => Promise<void>): Promise<void> {
  const command = [packagePath('dist/node/cli.js'), 'serve', '--port', '0', ...scripts];
  const server = spawn(process.execPath, command, { cwd: examples, stdio: ['ignore', 'inherit', 'pipe'] });
  try {
    const said = `${(await once(server.stderr, 'data'))[0]}`;
    const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
    const errors = pageErrors(page);
    await page.goto(/http:\S+/.exec(said)?.[0] ?? assert.fail(said));
    await use(page);
    assert.deepEqual(errors, []);
    await page.close();
  } finally {
    server.kill();
  }
}

function checkSavedPicture(scripts: string[], expected: string, side: number): Promise<void> {
  return serving(scripts, async (page) => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()]);
    const saved = join(out, download.suggestedFilename());
    await download.saveAs(saved);
    const shown = join(out, `shown-${expected}`);
    // Warnings take room under the picture.
    const middle = await page.locator('canvas').evaluate(({ clientHeight }) => clientHeight / 2);
    await page.screenshot({
      path: shown,
      clip: { x: 240 - side / 2, y: middle - side / 2, width: side, height: side },
    });
    await page.screenshot({ path: join(out, `page-${expected}`) });
    for (const actual of [saved, shown]) {
      const pictures = [join(examples, '../oracle/pictures.py'), join(examples, expected), actual];
      execFileSync('python3', ['-B', ...pictures], { stdio: 'inherit' });
    }
  });
}

/** Lets the script draw exactly this many frames, on real time. */
function step(page: Page, frames: number): Promise<void> {
  return page.evaluate((count) => document.querySelector('sunflurry-script')?.script?.step(count), frames);
}

interface Sighting {
  x: number;
  y: number;
  area: number;
}

/** Where the solid's white corner is. It lies on the axis that the solid turns around. */
async function sight(
  page: Page,
  name: string,
  wanted = (r: number, g: number, b: number) => Math.min(r, g, b) > 170,
): Promise<Sighting> {
  await page.screenshot({ path: join(out, `${name}.png`) });
  const { width, height, data } = await screenshot(page.locator('canvas'));
  const sum = { x: 0, y: 0, area: 0 };
  // The bottom rows hold the statistics line.
  for (let at = 0; at < width * (height - 40); at++) {
    if (!wanted(data[4 * at], data[4 * at + 1], data[4 * at + 2])) continue;
    sum.x += at % width;
    sum.y += Math.floor(at / width);
    sum.area++;
  }
  assert(sum.area > 0, `The solid is not in sight after: ${name}`);
  return { x: sum.x / sum.area, y: sum.y / sum.area, area: sum.area };
}

async function checkWalking(page: Page): Promise<void> {
  const moves: [string[], (before: Sighting, after: Sighting) => boolean][] = [
    [['KeyS', 'ArrowDown'], (before, after) => after.area < 0.9 * before.area],
    [['KeyE', 'ArrowRight'], (before, after) => after.x < before.x - 10],
    [['KeyQ', 'ArrowLeft'], (before, after) => after.x > before.x + 10],
    [['KeyW', 'ArrowUp'], (before, after) => after.area > 1.1 * before.area],
    [['Space'], (before, after) => after.y > before.y + 10],
  ];
  let before = await sight(page, 'start');
  for (const [keys, moved] of moves) {
    for (const key of keys) {
      await page.keyboard.down(key);
      await step(page, 12);
      await page.keyboard.up(key);
      await step(page, 16);
      const after = await sight(page, key);
      assert(moved(before, after), `${key}: from ${JSON.stringify(before)} to ${JSON.stringify(after)}`);
      before = after;
    }
  }
  await step(page, 40);
}

async function checkMouse(page: Page): Promise<void> {
  const isLocked = (wanted: boolean): Promise<unknown> =>
    page.waitForFunction((locked) => (document.pointerLockElement !== null) === locked, wanted);
  const lookRight = async (from: number, name: string): Promise<number> => {
    const before = await sight(page, `before-${name}`);
    for (let move = 1; move <= 8; move++) {
      await page.mouse.move(from + 10 * move, 180);
      await step(page, 2);
    }
    return before.x - (await sight(page, name)).x;
  };
  await page.mouse.click(240, 180);
  await step(page, 2);
  await isLocked(true);
  await step(page, 2);
  assert((await lookRight(240, 'captured')) > 20, 'The captured mouse does not turn the view.');
  await page.keyboard.press('Escape');
  await step(page, 2);
  await isLocked(false);
  await step(page, 2);
  assert(Math.abs(await lookRight(320, 'released')) < 10, 'The released mouse turns the view.');
}

async function checkRenderLoop(page: Page): Promise<void> {
  await page.waitForFunction(() => (document.querySelector('sunflurry-script')?.script?.frame ?? 0) > 10);
  // A page that the endless loop had frozen would never get through this.
  await page.evaluate(async () => {
    for (let turn = 0; turn < 20; turn++) await new Promise((resume) => setTimeout(resume));
  });
  const isGreen = (r: number, g: number, b: number): boolean => g > 180 && r + b < 120;
  await step(page, 1);
  const first = await sight(page, 'turning-1', isGreen);
  await step(page, 20);
  const second = await sight(page, 'turning-2', isGreen);
  assert(Math.hypot(first.x - second.x, first.y - second.y) > 5, 'The solid does not turn.');
  await checkWalking(page);
  await checkMouse(page);
}

try {
  await checkSavedPicture(['1-offscreen-triangle.sf'], '1-offscreen-triangle.png', 100);
  await checkSavedPicture(['3-before.sf', '3-simple-model.sf', '3-after.sf'], '3-simple-model.png', 128);
  await serving(['2-render-loop.sf'], checkRenderLoop);
  console.log("The wiki's examples work in Chromium.");
} finally {
  await browser.close();
}
