// Usage: tsx tools/check-package.ts [SHARED_FOLDER]
// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it as the docs say.
// It draws the wiki's first example when the folder has it, and otherwise a sample.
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
import { checkInstalledPlayground } from './playground/check-installed.ts';

const wiki = resolve(process.argv[2] ?? '', 'wiki-examples');
const work = mkdtempSync(join(tmpdir(), 'sunflurry-package-'));

function run(cwd: string, [command, ...args]: string[], expectedCode = 0): string {
  const env = { ...process.env, DISPLAY: undefined, NO_COLOR: '1' };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, expectedCode, `${command} ${args.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout + stderr;
}

function newProject(name: string, installArguments: string[]): string {
  console.log(`Installing ${installArguments.join(' ')}`);
  const project = join(work, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, ['npm', 'pkg', 'set', 'allowScripts.gl=true', '--json']);
  run(project, ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...installArguments]);
  return project;
}

function checkDrawing(project: string, ...flags: string[]): void {
  const sunflurry = (...args: string[]): string => run(project, ['npx', '--no', 'sunflurry', 'run', ...args, ...flags]);
  const example = join(wiki, '1-offscreen-triangle');
  let expected = `${example}.png`;
  if (existsSync(wiki)) sunflurry(`${example}.sf`);
  else {
    console.log(`There is no ${wiki}, so a sample is drawn in place of the wiki's example.`);
    sunflurry(packagePath('samples', 'triangle.sf'), '--out', 'out/output.png');
    expected = packagePath('samples', 'triangle.expected.png');
  }
  const strict = flags.includes('--browser') ? [] : ['--strict'];
  run(project, ['python3', '-B', packagePath('tools', 'oracle', 'pictures.py'), ...strict, expected, 'out/output.png']);
  // Text needs the packed font.
  const hello = codeBlocksOf(packagePath('README.md')).find(({ code }) => code.includes('RenderText'));
  assert.equal(sunflurry('-e', hello?.code ?? '', '--out', 'hello.png'), 'Saved hello.png\n');
}

function checkBlockedScripts(project: string): void {
  checkDrawing(project, '--browser');
  const advice = run(project, ['npx', '--no', 'sunflurry', 'run', '-e', 'GI.Init(,,1,1);'], 1);
  assert.match(advice, /install script was not run.*npm rebuild gl.*--browser/s);
}

/** Two files, since Jest loads the package anew for each, in one process. */
function checkJestAndPool(project: string): void {
  const test = `import { createPool, runScript } from 'sunflurry-host/node';
    test('draws', async () => {
      const pool = createPool({ workers: 1 });
      for (const run of [runScript, pool.runScript]) {
        const text = 'g:=GI.Init(,,1,1); g.glColor3f(red[1],0,0); g.glRectf(-1,-1,1,1); t:=Text.Create(); t.Load("a");';
        const { picture } = await run(text, { globals: { red: Float32Array.of(1), day: new Date() }, files: { a: '' } });
        expect([...picture.data]).toEqual([255, 0, 0, 255]);
      }
      await pool.close();
    });`;
  mkdirSync(join(project, 'jest'));
  for (const name of ['one', 'two']) writeFileSync(join(project, 'jest', `${name}.test.js`), test);
  const jest = ['node', '--experimental-vm-modules', 'node_modules/jest/bin/jest.js', '--runInBand', 'jest/'];
  assert.match(run(project, jest), /2 passed/);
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
  const project = newProject('from-pack', [join(work, packed), ...tools, 'jest@30']);
  checkDrawing(project);
  checkVitestProject(project);
  checkJestAndPool(project);
  await checkViteApp(project, (command) => run(project, command));
  await checkInstalledPlayground(project);
  checkBlockedScripts(newProject('scripts-blocked', ['--ignore-scripts', join(work, packed)]));
  checkDrawing(newProject('from-git', ['--allow-git=all', copyAsRepository()]));
  console.log('The package works from a pack, with install scripts or without, and from a git URL.');
} finally {
  rmSync(work, { recursive: true, force: true });
}
