// Usage: tsx tools/check-package.ts SHARED_FOLDER
// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it as the docs say.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../node-host/package-root.ts';
import { devDependencies } from '../package.json' with { type: 'json' };
import { checkViteApp } from './check-vite-app.ts';
import { codeBlocksOf } from './code-blocks.ts';

assert(process.argv[2], 'Name the folder that holds wiki-examples and oracle.');
const shared = resolve(process.argv[2]);
const work = mkdtempSync(join(tmpdir(), 'sunflurry-package-'));

function run(cwd: string, [command, ...args]: string[], expectedCode = 0): string {
  const env = { ...process.env, DISPLAY: undefined, NO_COLOR: '1' };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, expectedCode, `${command} ${args.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout + stderr;
}

function newProject(name: string, packages: string[]): string {
  console.log(`Installing ${packages.join(' ')}`);
  const project = join(work, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages]);
  return project;
}

function checkFirstExample(project: string): void {
  const example = join(shared, 'wiki-examples', '1-offscreen-triangle');
  run(project, ['npx', '--no', 'sunflurry', 'run', `${example}.sf`]);
  run(project, [
    'python3',
    '-B',
    join(shared, 'oracle', 'pictures.py'),
    '--strict',
    `${example}.png`,
    'out/output.png',
  ]);
  // Text needs the packed font.
  const loop = join(shared, 'wiki-examples', '2-render-loop.sf');
  run(project, ['npx', '--no', 'sunflurry', 'run', loop, '--frames', '9']);
}

function checkVitestProject(project: string): void {
  for (const { file, code } of codeBlocksOf(packagePath('docs', 'testing.md'))) {
    if (file) writeFileSync(join(project, file), code);
  }
  copyFileSync(join(project, 'square.test.ts'), join(project, 'again.test.ts'));
  const vitest = ['npx', '--no', 'vitest', 'run'];
  assert.match(run(project, vitest, 1), /is missing/);
  for (const shard of ['1/2', '2/2']) run(project, [...vitest, `--shard=${shard}`, '--update']);
  assert(existsSync(join(project, '__pictures__', 'square.test.ts', 'draws-a-square.png')));
  assert.match(run(project, vitest), /2 passed/);

  const script = join(project, 'square.sf');
  writeFileSync(script, readFileSync(script, 'utf8').replace('0.5,0.5)', '0.53,0.5)'));
  assert.match(run(project, [...vitest, '--shard=2/2'], 1), /32 of 4096 pixels differ.*difference\.png/s);

  const mistake =
    "import { runScript } from 'sunflurry-host/node';\n// @ts-expect-error\nrunScript('', { frames: '1' });";
  writeFileSync(join(project, 'mistake.ts'), mistake);
  const strict = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
  run(project, ['npx', '--no', '--', 'tsc', ...strict, 'square.test.ts', 'mistake.ts']);
}

/** A repository that holds the working tree as it is, committed or not. */
function copyAsRepository(): string {
  const copy = join(work, 'repository');
  const files = run(packagePath(), ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files) if (file && existsSync(packagePath(file))) cpSync(packagePath(file), join(copy, file));
  run(copy, ['git', 'init', '--quiet']);
  run(copy, ['git', 'add', '.']);
  run(copy, ['git', '-c', 'user.name=check', '-c', 'user.email=check@localhost', 'commit', '--quiet', '-m', 'Copy']);
  return `git+${pathToFileURL(copy)}`;
}

try {
  assert.doesNotMatch(
    readFileSync(packagePath('package-lock.json'), 'utf8'),
    /"resolved"/,
    'The lock names a registry.',
  );
  const packed = /^\S+\.tgz$/m.exec(run(packagePath(), ['npm', 'pack', '--pack-destination', work]))?.[0] ?? '';
  const tools = (['vitest', 'vite', 'typescript', '@types/node'] as const).map(
    (name) => `${name}@${devDependencies[name]}`,
  );
  const project = newProject('from-pack', [join(work, packed), ...tools]);
  checkFirstExample(project);
  checkVitestProject(project);
  await checkViteApp(project, (command) => run(project, command));
  checkFirstExample(newProject('from-git', [copyAsRepository()]));
  console.log('The package works from a pack and from a git URL.');
} finally {
  rmSync(work, { recursive: true, force: true });
}
