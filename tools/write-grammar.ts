// Bundles lang/sunflurry.ohm with Ohm's command line, so that start-up does not compile the grammar.
// Usage: write-grammar.ts [OUTPUT]
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../node-host/package-root.ts';

const BANNER = '// Generated from sunflurry.ohm by `npm run grammar`.\n// @ts-nocheck\n';

const folder = mkdtempSync(join(tmpdir(), 'sunflurry-grammar-'));
try {
  copyFileSync(packagePath('lang/sunflurry.ohm'), join(folder, 'sunflurry.ohm'));
  const command = [packagePath('node_modules/.bin/ohm'), 'generateBundles', '--esm', 'sunflurry.ohm'];
  execFileSync(process.execPath, command, { cwd: folder });
  const bundle = readFileSync(join(folder, 'sunflurry.ohm-bundle.js'), 'utf8');
  writeFileSync(process.argv[2] ?? packagePath('lang/grammar.generated.ts'), `${BANNER}${bundle}\n`);
} finally {
  rmSync(folder, { recursive: true });
}
