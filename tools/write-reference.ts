// Rewrites the generated parts of the manual. Usage: npm run reference
import { writeFileSync } from 'node:fs';
import { referencePages } from './reference-pages.ts';

for (const { path, stored, fresh } of referencePages()) {
  if (fresh === stored) continue;
  writeFileSync(path, fresh);
  console.log(`Wrote ${path}`);
}
