import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkScript } from '../test-support/check-script.ts';
import { runText } from '../test-support/run-text.ts';

const scripts = readdirSync(import.meta.dirname, { recursive: true }).filter((path) => path.endsWith('.sf'));

it.each(scripts.sort())('%s', async (path) => {
  const text = readFileSync(join(import.meta.dirname, path), 'utf8');
  expect(text).toMatch(/\/\/ (prints|error):/);
  await checkScript(text);
});

it('runs a masked 64-bit generator as a 64-bit machine does', async () => {
  const expected = [];
  for (let state = 1n; expected.length < 10; expected.push(String(state))) {
    state = BigInt.asIntN(64, state * 6364136223846793005n + 1442695040888963407n);
  }
  const script = `s:=1;
    For i:=1 To 10 Do s:=(s*6364136223846793005+1442695040888963407) and $FFFFFFFFFFFFFFFF; Message(s) EndDo`;
  expect(await runText(script)).toEqual(expected);
});

it.each([
  ['a wrong message', 'Message(1); // prints: 2'],
  ['an extra message', 'Message(1);'],
  ['an unexpected error', 'Raise "a";'],
  ['a missing error', 'x:=1; // error: a'],
  ['an error on another line', 'Raise "a";\nx:=1; // error: a'],
  ['a second error that does not come', 'Raise "a"; // error: a\nx:=1; // error: b'],
  ['a missing warning', 'x:=1; // warning: a'],
])('the comment checker notices %s', async (_, text) => {
  await expect(checkScript(text)).rejects.toMatchObject({ name: 'AssertionError' });
});
