import { chmodSync, copyFileSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../node-host/package-root.ts';
import { outcomeOf, Sandbox } from '../node-host/test-support/sandbox.ts';

const BUILT_GL = 'node_modules/gl/build/Release/webgl.node';

/** A fresh clone on a Debian machine that has only Mesa. Each command is a mock that logs its arguments. */
function freshMachine(bodies = {}) {
  const box = new Sandbox({
    'package.json': '{"type":"module","optionalDependencies":{"gl":"9"}}',
    'package-lock.json': '{"packages":{"node_modules/gl":{"version":"9"}}}',
    'tools/set-up.js': '',
    log: '',
  });
  copyFileSync(packagePath('tools', 'set-up.js'), box.path('tools/set-up.js'));
  const installed = 'for name in libgl1 libgl1-mesa-dri libx11-6 libxext6 libdrm2; do echo $name installed; done';
  const commands = {
    'apt-get': '',
    npm: '',
    node: '',
    make: '',
    sudo: 'shift; exec "$@"',
    'dpkg-query': installed,
    ...bodies,
  };
  for (const [name, body] of Object.entries(commands)) {
    box.write({ [`bin/${name}`]: `#!/bin/sh\necho ${name} "$@" >> '${box.path('log')}'\n${body}` });
    chmodSync(box.path(`bin/${name}`), 0o755);
  }
  symlinkSync('/bin/sh', box.path('bin/sh'));
  symlinkSync('/usr/bin/env', box.path('bin/env'));
  Object.assign(box.env, { PATH: box.path('bin'), CHROMIUM_PATH: undefined });
  return { box, setUp: (...args) => outcomeOf(box.startNode('tools/set-up.js', ...args)) };
}

describe.runIf(process.platform === 'linux')('set-up', () => {
  it('installs only what is lacking, says so, and notices that npm dropped gl', async () => {
    const { box, setUp } = freshMachine();
    const { code, out, err } = await setUp('--tests');
    expect(box.text('log')).toMatch(
      /^apt-get install -y --no-install-recommends xvfb fonts-\S+ fonts-\S+ g\+\+ python3 chromium\nnpm install/m,
    );
    expect(err).toMatch(
      /Installing system packages: xvfb.*Installing npm packages.*gl.*was not built.*--foreground-scripts/s,
    );
    expect([code, out]).toEqual([1, '']);
  });

  it('prints the one command to run when it cannot install', async () => {
    const { code, err } = await freshMachine({ 'apt-get': 'exit 100' }).setUp();
    expect([code, err]).toEqual([
      1,
      expect.stringMatching(/Run this.*\n.*apt-get update && apt-get install .* python3'?\n$/),
    ]);
  });

  it('only builds when all is there', async () => {
    const all = 'shift 3; for name; do echo $name installed; done';
    const { box, setUp } = freshMachine({ 'dpkg-query': all });
    box.write({ [BUILT_GL]: '', 'node_modules/gl/package.json': '{"version":"9"}' });
    expect(await setUp()).toEqual({ code: 0, out: '', err: '' });
    expect(box.text('log')).not.toMatch(/^(apt-get|npm)/m);
    expect(box.text('log')).toContain('tools/build.ts --if-stale');
  });
});
