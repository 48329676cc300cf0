import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { createInterpreter } from '../../index.ts';

const ECHO = 'Function Echo(x) Exit x; EndFunction';

it.each([
  ['Float32Array.of(0.5, -2)', [0.5, -2]],
  ['Int16Array.of(1, -2, 3).subarray(1)', [-2, 3]],
  ['BigUint64Array.of(2n ** 63n)', [2n ** 63n]],
  ['Uint8Array.of(1, 2, 3).subarray(1)', Uint8Array.of(2, 3)],
  ['Uint8ClampedArray.of(4)', Uint8Array.of(4)],
  ['Uint8Array.of(5).buffer', Uint8Array.of(5)],
  ['new DataView(Uint8Array.of(6, 7).buffer, 1)', Uint8Array.of(7)],
  ['({ day: new Date(0), list: [1] })', { day: new Date(0), list: [1] }],
])('takes %s, even from another realm', async (code, back) => {
  using script = createInterpreter(ECHO);
  expect(await script.call('Echo', runInNewContext(code))).toEqual(back);
});

it('is disposed at the end of a using block', () => {
  const script = createInterpreter(ECHO);
  {
    using _held = script;
  }
  expect(script.ended).toBe(true);
});
