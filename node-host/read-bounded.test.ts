import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readBounded } from './read-bounded.ts';
import { folderWith } from './test-support/folders.ts';

it('reads a file of several chunks whole, up to the bound', () => {
  const bytes = randomBytes(600_000);
  const path = join(folderWith({ data: bytes }), 'data');
  expect(bytes.equals(readBounded(path, 600_000))).toBe(true);
  expect(() => readBounded(path, 599_999)).toThrow('larger than 599999 bytes');
});
