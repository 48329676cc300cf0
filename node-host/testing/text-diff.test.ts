import { expect, it } from 'vitest';
import { diffLines } from './text-diff.ts';

const numbers = (count, prefix = '') => Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);

it('shows an added line as one line, however many follow it', () => {
  const expected = numbers(5000);
  expect(diffLines(expected, expected.toSpliced(10, 0, 'new '))).toEqual([
    '@@ -8,6 +8,7 @@',
    ' 8',
    ' 9',
    ' 10',
    '+new·',
    ' 11',
    ' 12',
    ' 13',
  ]);
});

it('shows the start of texts that have nothing in common', () => {
  const lines = diffLines(numbers(50_000), numbers(50_000, 'x'));
  expect([lines[1], lines.includes('+x1'), lines.at(-1)]).toEqual(['-1', true, '… and more']);
});

it('keeps the difference in a long line in sight', () => {
  const [, removed, added] = diffLines([`${'a'.repeat(9000)}OLD`], [`${'a'.repeat(9000)}NEW`]);
  expect([removed, added]).toEqual([
    expect.stringMatching(/^-…a{1,500}OLD$/),
    expect.stringMatching(/^\+…a{1,500}NEW$/),
  ]);
});
