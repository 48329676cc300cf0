import { expect, it } from 'vitest';
import { loadPicture } from '../picture-files.ts';
import { outcomeOf, Sandbox } from '../test-support/sandbox.ts';
import { ENDLESS, filled } from '../test-support/scripts.ts';

const suite = (frames) => `
import { render } from 'sunflurry-host/vitest';
import { expect, test } from 'vitest';

test.concurrent('two pictures', { retry: 1 }, async ({ expect }) => {
  const options = { frames: ${frames}, width: 2, height: 2, input: 'w.json' };
  await expect(await render('loop.sf', options)).toMatchPicture();
  await expect((await render('red.sf')).picture).toMatchPicture({ channel: 0 });
});

test.each([1, 2])('one title', async (frames) => {
  await expect(await render('loop.sf', { frames, width: 2, height: 2 })).toMatchPicture({ channel: 0 });
});

test.concurrent.each([[3, 40], [4, 0]])('together %i', async (frames, wait) => {
  await new Promise((resolve) => setTimeout(resolve, wait));
  await expect(await render('loop.sf', { frames, width: 2, height: 2 })).toMatchPicture({ channel: 0 });
});

test('named', async () => {
  await expect(await render('red.sf')).toMatchPicture('red.png');
  await expect(await render('loop.sf', { frames: 1 })).not.toMatchPicture('red.png');
  await expect(expect(await render('red.sf')).not.toMatchPicture('none.png')).rejects.toThrow(/no such file/);
  await expect(expect(undefined).toMatchPicture()).rejects.toThrow(/needs a picture/);
});`;

it('stores pictures under --update, in shards, and then holds tests to them', async () => {
  const box = new Sandbox({
    'a/one.test.js': suite(1),
    'a/two.test.js': suite(2),
    'a/loop.sf': ENDLESS,
    'a/red.sf': filled('1,0,0'),
    'a/w.json': '[{"frame":1,"type":"keydown","code":"KeyW"}]',
  });
  box.installPackage();
  const vitest = (...args) => outcomeOf(box.startNode('node_modules/vitest/vitest.mjs', 'run', ...args));
  for (const shard of ['1/2', '2/2']) expect(await vitest(`--shard=${shard}`, '--update')).toMatchObject({ code: 0 });
  const reds = {};
  for (const name of box.list('a/__pictures__/two.test.js')) {
    reds[name] = (await loadPicture(box.path(`a/__pictures__/two.test.js/${name}`))).data[0];
  }
  expect(reds).toEqual({
    'one-title.png': 1,
    'one-title.test-2.png': 2,
    'together-3.png': 3,
    'together-4.png': 4,
    'two-pictures.png': 2,
    'two-pictures.2.png': 255,
  });
  expect(box.list('a/__pictures__/one.test.js')).toEqual(Object.keys(reds));

  box.write({ 'a/two.test.js': suite(9) });
  const { code, out, err } = await vitest();
  expect([code, out]).toEqual([1, expect.stringContaining('1 failed | 11 passed')]);
  expect(err).toMatch(/4 of 4 pixels differ, by up to 7 of 255.*Tolerances: channel 1, pixels 0.*difference\.png/s);
  expect(box.list('out/test-report/vitest')).toHaveLength(3);
});
