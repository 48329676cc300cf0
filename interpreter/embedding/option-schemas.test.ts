import { expect, test } from 'vitest';
import { runText } from '../test-support/run-text.ts';

test.each([
  [{ limits: { memroy: 1 } }, 'There is no limit "memroy". Did you mean memory?'],
  [{ timout: 1 }, 'There is no option "timout". Did you mean timeout?'],
  [{ onMessage: 'log' }, 'onMessage must be a function'],
  [{ limits: { callDepth: Number.NaN } }, 'limits.callDepth must be a number from 0'],
  [{ limits: { threads: -1 } }, 'limits.threads'],
  [{ timeout: -1 }, 'timeout must be a number of seconds above 0'],
  [{ seed: 'a' }, 'seed'],
  [{ clock: 'real' }, 'clock'],
  [{ encoding: 'ansi' }, 'ansi'],
  [{ functions: { F: 1 } }, 'functions.F'],
])('refuses %j', async (options, words) => {
  await expect(runText('', options)).rejects.toMatchObject({
    name: 'RangeError',
    message: expect.stringContaining(words),
  });
});

test('takes Infinity and undefined for no bound and the default', async () => {
  const options = {
    limits: { memory: Number.POSITIVE_INFINITY, threads: undefined },
    timeout: Number.POSITIVE_INFINITY,
  };
  expect(await runText('Message(1);', options)).toEqual(['1']);
});

test.each([[null], [Uint8Array.of(1)], [{ name: 'a.sf' }]])('refuses %j as a script', async (input) => {
  await expect(runText(input)).rejects.toThrow('A script must be a string');
});
