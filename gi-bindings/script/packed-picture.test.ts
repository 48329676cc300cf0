import { expect, it } from 'vitest';
import { packPicture, unpackPicture } from './packed-picture.ts';

it.each([
  ['transparent black', () => 0, 0],
  ['one colour', () => 255, 1],
  ['stripes that end in black', (at) => (at < 40 ? 9 : at < 100 ? 200 : 0), 3],
  ['no two neighbours alike', (at) => at + 1, 35],
])('restores a picture of %s, and sends only the pixels that change', (_, byteAt, changed) => {
  const picture = () => ({ width: 7, height: 5, data: Uint8Array.from({ length: 140 }, (_, at) => byteAt(at)) });
  const packed = packPicture(picture());
  expect(packed.changed.length).toBe(4 * changed);
  expect(unpackPicture(packed)).toEqual(picture());
});
