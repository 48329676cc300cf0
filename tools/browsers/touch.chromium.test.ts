// The samples as built pages on a phone. Screenshots go to out/touch/.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../node-host/package-root.ts';
import { buildPage } from '../../node-host/publish/build-page.ts';
import { playersFromSource } from '../../node-host/publish/test-support/players.ts';
import type { PlayerSource } from '../../web-host/page/render-page.ts';
import { Fingers, PHONE } from '../../web-host/test-support/fingers.ts';
import { startSite } from '../../web-host/test-support/site.ts';
import { eventually, useChromium } from '../../web-host/test-support/web-page.ts';

const open = useChromium();
let players: PlayerSource;

beforeAll(async () => {
  players = await playersFromSource();
});

async function onPhone(name, options = {}) {
  const { html } = await buildPage([packagePath('samples', name)], { seed: 1, ...options }, players);
  const site = await startSite({ '/index.html': html });
  onTestFinished(site.close);
  const { page } = await open(site.url, PHONE);
  const element = page.locator('sunflurry-script');
  await eventually(() => element.evaluate(({ script }) => script?.frame ?? 0), 60_000).toBeGreaterThan(0);
  return {
    page,
    fingers: await Fingers.on(page),
    key: (code) => page.getByRole('button', { name: code, exact: true }),
    // The script draws only when a test asks, which keeps time out of the game.
    step: (frames) => element.evaluate(({ script }, count) => script.step(count), frames),
    get: (variable) => element.evaluate(({ script }, wanted) => script.get(wanted), variable),
  };
}

/** Everything is in the window, and no key lies on the picture. */
async function expectToFit(page, name) {
  await page.screenshot({ path: packagePath('out', 'touch', `${name}.png`) });
  const { width, height } = page.viewportSize();
  const [picture, ...keys] = await page
    .locator('canvas, [part=key]')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  expect(picture.width * picture.height).toBeGreaterThan(0.5 * width * height);
  for (const box of [picture, ...keys])
    expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThanOrEqual(0);
  for (const box of keys) {
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    expect(box.top >= picture.bottom || box.right <= picture.left || box.left >= picture.right).toBe(true);
  }
}

it('Tetris is played by touch until a line is cleared, and is sharp either way up', async () => {
  const { page, key, step, get } = await onPhone('tetris');
  await step(1);
  const moves = JSON.parse(readFileSync(packagePath('samples/tetris/game.json'), 'utf8')).map(({ code }) => code);
  const firstLine = async () => (await get('Линии')) > 0;
  while (!(await firstLine())) {
    expect(moves).toContain('Space');
    for (const code of moves.splice(0, moves.indexOf('Space') + 1)) await key(code).tap({ force: true });
    await step(1);
  }
  const sharpness = () => page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
  expect(await sharpness()).toBe(2);
  await expectToFit(page, 'tetris-upright');
  await page.setViewportSize({ width: 844, height: 390 });
  await eventually(() => step(1).then(sharpness)).toBe(2);
  await expectToFit(page, 'tetris-sideways');
});

it('the room is walked with two keys held, while a third finger looks around', async () => {
  const { page, fingers, key, step, get } = await onPhone('room', { pixelRatio: 0.5 });
  await step(1);
  await fingers.press(key('ArrowUp'));
  await fingers.press(key('KeyD'));
  const looking = await fingers.press(page.locator('canvas'));
  await step(3);
  await fingers.move(looking, 0, 60);
  await eventually(() => step(1).then(() => get('tilt'))).toBeGreaterThan(8);
  expect(await get('x')).toBeGreaterThan(4.6);
  expect(await get('z')).toBeLessThan(8.2);
  await fingers.lift();
  await step(1);
  const stopped = await get('z');
  await step(2);
  expect(await get('z')).toBe(stopped);
  await expectToFit(page, 'room-upright');
});
