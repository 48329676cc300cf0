import { expect, it } from 'vitest';
import { Sandbox } from '../test-support/sandbox.ts';
import { judgeOutput } from './baselines.ts';

it.each([['\uFEFFa'], ['a\0b'], ['half \uD83D of 😀'], ['a\r'], ['']])(
  'the output %j passes once it is accepted',
  (message) => {
    const path = new Sandbox().path('a.expected.txt');
    expect(judgeOutput([message], { path, update: true }, true).status).toBe('updated');
    expect(judgeOutput([message], { path, update: false }, true).status).toBe('passed');
    expect(judgeOutput([`${message}x`], { path, update: false }, true).status).toBe('failed');
  },
);

it('an expected file that is not text fails, and --update replaces it', () => {
  const box = new Sandbox({ 'a.expected.txt': Uint8Array.of(0xcf, 0xf0) });
  const path = box.path('a.expected.txt');
  expect(judgeOutput(['Пр'], { path, update: false }, true).mismatch.problem).toContain('not UTF-8');
  expect(judgeOutput(['Пр'], { path, update: true }, true).status).toBe('updated');
  expect(box.text('a.expected.txt')).toBe('Пр\n');
});
