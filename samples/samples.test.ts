import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBothHosts } from '../gi-bindings/test-support/both-hosts.ts';
import { differingPixels } from '../gi-bindings/test-support/pixels.ts';
import { createScript, loadPicture, loadScript } from '../node-host/index.ts';
import { packagePath } from '../node-host/package-root.ts';
import { Sandbox } from '../node-host/test-support/sandbox.ts';
import { readSettings } from '../node-host/testing/read-settings.ts';

const samples = packagePath('samples');
const recording = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('sunflurry test samples', async () => {
  // Releases of Mesa round a little differently.
  const { code, out, err } = await new Sandbox().sunflurry(
    'test',
    samples,
    '--channel-tolerance=3',
    '--pixel-tolerance=20',
  );
  expect(code, out + err).toBe(0);
});

test('every sample passes check without a warning', async () => {
  expect((await new Sandbox().sunflurry('check', samples)).err).toMatch(
    /(\d+) of \1 scripts ready; 0 errors, 0 warnings/,
  );
});

describeInBothHosts('samples', (render, host) => {
  test('a recorded game of Tetris ends with the score that its rules give', async () => {
    const input = recording(join(samples, 'tetris/game.json'));
    const { messages } = await render(loadScript(join(samples, 'tetris/tetris.sf')), {
      input,
      frames: 130,
      width: 110,
      height: 132,
    });
    // The pieces are dropped 404 cells in all, and clear four single rows and one double, all on level 1.
    expect(messages.at(-1)).toBe(`Конец игры. Линии: 6, очки: ${2 * 404 + 4 * 100 + 300}`);
  });

  test('a recorded walk stops at the wall', async () => {
    const input = [{ frame: 1, type: 'keydown', code: 'KeyW' }];
    const { messages } = await render(loadScript(join(samples, 'room/room.sf')), {
      input,
      frames: 240,
      width: 32,
      height: 24,
    });
    // The north wall's face is at z=1.5, the probe reaches 0.3, and a step is 0.03.
    expect(messages).toEqual(['Stopped at x=4.6, z=1.78']);
  });

  if (host !== 'chromium') return;
  const scripts = readdirSync(samples, { recursive: true }).filter((file) => file.endsWith('.sf'));
  test.each(scripts)('%s draws what it draws headless, edges aside', async (file) => {
    const script = join(samples, file);
    const folder = dirname(script);
    const beside = readdirSync(folder);
    const settings = beside.find((name) => name.endsWith('.test.json'));
    const [{ frames, size, input }] = settings ? readSettings(join(folder, settings)) : [{}];
    const assets = beside.filter((name) => /\.(png|vert|frag)$/.test(name) && !name.includes('.expected.'));
    const files = Object.fromEntries(assets.map((name) => [name, readFileSync(join(folder, name))]));
    const { picture, warnings } = await render(loadScript(script), {
      frames,
      ...size,
      files,
      input: input && recording(input),
    });
    expect(warnings).toEqual([]);
    const expected = await loadPicture(script.replace(/sf$/, 'expected.png'));
    expect(differingPixels(picture, expected, 48) / (expected.width * expected.height)).toBeLessThan(0.02);
  });
});

test('Tetris goes up a level after ten rows, and starts again on Enter', async () => {
  const script = createScript(loadScript(join(samples, 'tetris/tetris.sf')), { width: 44, height: 52 });
  await script.step();
  script.set('Линии', 10);
  await script.step(Math.ceil(60 * 0.8 * 0.8));
  expect([
    await script.call('Уровень'),
    script.get('Y') +
      Math.max(
        ...script
          .get('Блоки')
          .slice(1, 8)
          .filter((_, at) => at % 2 === 0),
      ),
  ]).toEqual([2, 18]);
  for (const code of [...Array(30).fill('Space'), 'Enter']) script.send({ type: 'keydown', code });
  await script.step();
  expect([script.get('Очки'), script.get('Линии'), script.get('Состояние')]).toEqual([0, 0, '']);
  script.dispose();
});
