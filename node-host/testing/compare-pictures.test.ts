import { expect, it } from 'vitest';
import { comparePictures } from './compare-pictures.ts';
import { fileNameFor } from './file-name.ts';

function dotAt(x, level = 255, width = 4) {
  const data = new Uint8Array(4 * width).map((_, at) => (at % 4 === 3 ? 255 : 0));
  data[4 * x] = level;
  return { width, height: 1, data };
}

it('allows one level of rounding and nothing more', () => {
  expect(comparePictures(dotAt(1), dotAt(1, 254)).matches).toBe(true);
  expect(comparePictures(dotAt(1), dotAt(1, 253)).matches).toBe(false);
});

it('fails a one-pixel shift, says where, and marks it', () => {
  const { summary, difference } = comparePictures(dotAt(1), dotAt(2));
  expect(summary).toBe(
    '2 of 4 pixels differ, by up to 255 of 255, first at x=1, y=0. Tolerances: channel 1, pixels 0.',
  );
  expect([...difference.data.subarray(0, 8)]).toEqual([191, 191, 191, 255, 255, 0, 0, 255]);
});

it('takes tolerances, but never for another size', () => {
  expect(comparePictures(dotAt(1), dotAt(2), { pixels: 2 }).matches).toBe(true);
  expect(comparePictures(dotAt(1), dotAt(1, 200), { channel: 55 }).matches).toBe(true);
  const resized = comparePictures(dotAt(1), dotAt(1, 255, 5), { pixels: 99 });
  expect([resized.matches, resized.summary, resized.difference.width]).toEqual([
    false,
    'The picture is 5x1, not 4x1.',
    5,
  ]);
  expect(() => comparePictures(dotAt(1), dotAt(1), { pixels: Number.NaN })).toThrow(/tolerance/);
});

it('names stored pictures as every release must', () => {
  expect(['draws a square', 'Куб > 1/2', '...'].map(fileNameFor)).toMatchInlineSnapshot(`
    [
      "draws-a-square",
      "куб-1-2-6949fa",
      "ab5df6",
    ]
  `);
  expect(fileNameFor('a > b')).not.toBe(fileNameFor('a < b'));
});
