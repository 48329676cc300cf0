import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../node-host/package-root.ts';
import { buildPage } from '../node-host/publish/build-page.ts';
import { folderWith } from '../node-host/test-support/folders.ts';
import { Sandbox } from '../node-host/test-support/sandbox.ts';
import { eventually, useChromium } from '../web-host/test-support/web-page.ts';

const open = useChromium();
const project = packagePath('samples', 'warehouse');
const host = join(project, 'host.js');

test('the ported game passes check and its tests with its host module, and asks for it otherwise', async () => {
  const box = new Sandbox();
  const [checked, tested, bare] = await Promise.all([
    box.sunflurry('check', project, '--host', host),
    box.sunflurry('test', project, '--host', host, '--channel-tolerance=3', '--pixel-tolerance=20'),
    box.sunflurry('run', project),
  ]);
  expect(checked.err).toContain('1 of 1 script ready; 0 errors, 0 warnings');
  expect(tested.err).toContain('2 tests: 2 passed');
  expect(bare).toMatchObject({ code: 2, err: expect.stringContaining(`--host ${host}`) });
});

test('its page has a label, a button and a sound, and keeps the scores across a reload', async () => {
  const { html, assets, warnings } = await buildPage([project], { host });
  expect([assets.map(({ path }) => path), warnings]).toEqual([
    ['levels/1.txt', 'levels/2.txt', 'levels/3.txt', 'win.wav'],
    [],
  ]);
  const file = join(folderWith({}), 'game.html');
  writeFileSync(file, html);
  const { page } = await open(pathToFileURL(file).href, { offline: true }, () =>
    Object.defineProperty(window, 'Audio', {
      value: new Proxy(Audio, { construct: (original, args) => (window.sound = new original(...args)) }),
    }),
  );
  const label = () => page.getByRole('status').textContent();
  const records = () => page.evaluate(() => document.querySelector('sunflurry-script').script?.get('Рекорды'));
  const drawn = () => page.evaluate(() => document.querySelector('sunflurry-script')?.script?.frame > 0);
  await eventually(drawn).toBe(true);
  await page.keyboard.press('ArrowUp');
  await eventually(label).toBe('Уровень 1, ходов: 1');
  await page.getByRole('button', { name: 'Заново' }).click();
  await eventually(label).toBe('Уровень 1, ходов: 0');
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await eventually(label).toBe('Уровень 2, ходов: 0');
  await eventually(() => page.evaluate(() => window.sound.currentTime)).toBeGreaterThan(0);
  expect(await page.getByRole('link').count()).toBe(0);

  await page.reload();
  await eventually(records).toEqual([['1', 'Кладовка', '2']]);
  page.once('dialog', (dialog) => dialog.accept());
  await page.goto(`${page.url()}#clear-saves`);
  await eventually(records).toEqual([]);
});
