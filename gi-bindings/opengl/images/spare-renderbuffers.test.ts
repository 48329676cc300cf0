import { expect, it } from 'vitest';
import { GlContext } from '../context.ts';
import { fill, pixel, SIZE, testContext } from '../test-support/test-context.ts';

it('gives the images of a context that is disposed of twice to one later context only', async () => {
  const old = await testContext();
  old.dispose();
  old.dispose();
  const later = [1, 2].map(() => new GlContext(old.device, SIZE, SIZE));
  fill(later[0], 1, 0, 0);
  expect(later.map((context) => pixel(context))).toEqual([
    [255, 0, 0],
    [0, 0, 0],
  ]);
  for (const context of later) context.dispose();
});
