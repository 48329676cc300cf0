import { chmodSync, cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findBrowser } from '../node-host/browser/find-browser.ts';
import { thisMachine } from '../node-host/machine.ts';
import { packagePath } from '../node-host/package-root.ts';
import { outcomeOf, Sandbox } from '../node-host/test-support/sandbox.ts';

const ALL_INSTALLED = 'shift 3; for name; do echo $name installed; done';

/** A fresh clone on a Debian machine that has only Mesa. Each command is a mock that logs its arguments. */
function freshMachine(bodies = {}) {
  const box = new Sandbox({
    'package.json': '{"type":"module","optionalDependencies":{"gl":"9"}}',
    'package-lock.json': '{"packages":{"node_modules/gl":{"version":"9"}}}',
    'node_modules/tsx/index.js': "require('fs').appendFileSync('log', 'build\\n'); process.exit();",
    'tools/build.ts': '',
    log: '',
  });
  cpSync(packagePath('tools', 'set-up.js'), box.path('tools/set-up.js'));
  const installed = 'for name in libgl1 libgl1-mesa-dri libx11-6 libxext6 libdrm2; do echo $name installed; done';
  const commands = { 'apt-get': '', npm: '', make: '', sudo: 'shift; exec "$@"', 'dpkg-query': installed, ...bodies };
  for (const [name, body] of Object.entries(commands)) {
    box.write({ [`bin/${name}`]: `#!/bin/sh\necho ${name} "$@" >> '${box.path('log')}'\n${body}` });
    chmodSync(box.path(`bin/${name}`), 0o755);
  }
  symlinkSync('/bin/sh', box.path('bin/sh'));
  symlinkSync('/usr/bin/env', box.path('bin/env'));
  Object.assign(box.env, { PATH: box.path('bin'), CHROMIUM_PATH: undefined, npm_execpath: undefined });
  const steps = () => box.text('log').match(/^(apt-get install.*|npm \w+|build)/gm);
  return { box, steps, setUp: (...args) => outcomeOf(box.startNode('tools/set-up.js', ...args)) };
}

describe.runIf(process.platform === 'linux')('set-up', () => {
  it('for the tests, installs only what is lacking, says so, and notices that gl was not built', async () => {
    const { steps, setUp } = freshMachine();
    const { code, out, err } = await setUp('--tests');
    expect(steps()).toEqual([
      'npm install',
      'apt-get install -y --no-install-recommends xvfb fonts-dejavu-core fonts-noto-color-emoji g++ python3 chromium',
      'npm rebuild',
    ]);
    expect(err).toMatch(
      /Installing npm packages.*Installing system packages: xvfb.*gl was not built.*--foreground-scripts/s,
    );
    expect([code, out]).toEqual([1, '']);
  });

  it('prints the one command to run when it cannot install', async () => {
    const { code, err } = await freshMachine({ 'apt-get': 'exit 100' }).setUp('--tests');
    expect([code, err]).toEqual([
      1,
      expect.stringMatching(/Run this.*\n.*apt-get update && apt-get install .* chromium'?\n$/),
    ]);
  });

  it('needs neither gl nor system packages for a command that draws nothing', async () => {
    const { steps, setUp } = freshMachine();
    expect([(await setUp()).code, steps()]).toEqual([0, ['npm install', 'build']]);
  });

  it('tries for gl once, and goes on without it', async () => {
    const { box, steps, setUp } = freshMachine({ 'dpkg-query': ALL_INSTALLED, 'g++': '', python3: '' });
    box.write({
      'node_modules/gl/package.json': '{"version":"9"}',
      'node_modules/gl/build/Release/webgl.node': 'stale',
    });
    expect([(await setUp('--drawing')).code, (await setUp('--drawing')).code]).toEqual([0, 0]);
    expect(steps()).toEqual(['npm rebuild', 'build', 'build']);
  });

  it('only builds when all is there', async () => {
    const { box, steps, setUp } = freshMachine({ 'dpkg-query': ALL_INSTALLED });
    box.write({ 'node_modules/gl/package.json': '{"version":"9"}' });
    symlinkSync(packagePath('node_modules/gl/build'), box.path('node_modules/gl/build'));
    expect([await setUp('--drawing'), steps()]).toEqual([{ code: 0, out: '', err: '' }, ['build']]);
  });
});

it('npm start draws with the browser where gl cannot be had, and says so', async () => {
  const box = new Sandbox({ 'package.json': '{"type":"module"}', 'tools/set-up.js': '' });
  for (const path of ['tools/start.js', 'dist/node', 'dist/page/driven.js'])
    cpSync(packagePath(path), box.path(path), { recursive: true });
  mkdirSync(box.path('node_modules'));
  for (const path of ['samples', 'node-host', 'node_modules/tsx', 'node_modules/playwright-core'])
    symlinkSync(packagePath(path), box.path(path));
  Object.assign(box.env, { NODE_PATH: undefined, INIT_CWD: box.root });
  const { code, err } = await outcomeOf(box.startNode('tools/start.js'));
  expect([code, err, box.has('out/triangle.png')]).toEqual([0, expect.stringContaining('gl is not installed'), true]);
  expect(err).toContain(`Drawing with ${findBrowser(thisMachine())} instead (--browser)`);
});
