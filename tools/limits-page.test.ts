import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../interpreter/budget.ts';

test('docs/limits.md lists every limit with its default', () => {
  const page = readFileSync(new URL('../docs/limits.md', import.meta.url), 'utf8');
  const rows = Object.entries(LIMITS).map(
    ([name, limit]) => `| \`${name}\` | ${limit.default.toLocaleString('en')} | ${limit.unit} |`,
  );
  expect(page).toContain(rows.join('\n'));
});
