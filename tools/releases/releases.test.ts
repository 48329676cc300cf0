// Each archive holds what one release stored, made with that release and never rewritten: its samples, and in
// `formats` every test setting, every kind of recorded event and a saved model. The playground's tests cover links.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../node-host/package-root.ts';
import { Sandbox } from '../../node-host/test-support/sandbox.ts';

const archives = readdirSync(packagePath('tools', 'releases')).filter((name) => name.endsWith('.tar.gz'));

test.each(archives)('what %s holds still gives its expected results', async (archive) => {
  const sandbox = new Sandbox();
  const input = readFileSync(packagePath('tools', 'releases', archive));
  execFileSync('tar', ['-xzf', '-'], { cwd: sandbox.root, input });
  const stored = sandbox.list().filter((name) => name.includes('.expected.'));
  const tests = new Set(stored.map((name) => name.replace(/\.expected\.\w+$/, '')));

  // Releases of Mesa round a little differently, and 0.1.0 split a display list's lit quads along the other diagonal.
  const { code, out, err } = await sandbox.sunflurry('test', '.', '--channel-tolerance=5', '--pixel-tolerance=20');
  expect(code, out + err).toBe(0);
  expect(out + err).toContain(`${tests.size} passed`);
});
