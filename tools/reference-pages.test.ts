import { expect, it } from 'vitest';
import { referencePages } from './reference-pages.ts';

it.each(referencePages())('$path shows the present tables', ({ stored, fresh }) => {
  expect(stored, 'Run `npm run reference`').toBe(fresh);
});
