// Each command on a small project and on a large one, from a cold start.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../node-host/package-root.ts';
import { milliseconds, printTable } from '../report.ts';

const CLI = packagePath('dist', 'node', 'cli.js');
const ROUNDS = 3;
const FUNCTIONS_IN_MODULE = 10;
const SIZES = [
  { modules: 5, assets: 10 },
  { modules: 50, assets: 500 },
  { modules: 500, assets: 5000 },
];

/** The script loads every asset and saves as many files. */
function writeProject(folder: string, { modules, assets }: (typeof SIZES)[number]): void {
  for (const name of ['lib', 'levels']) mkdirSync(join(folder, name), { recursive: true });
  for (let module = 0; module < modules; module++) {
    const functions = Array.from({ length: FUNCTIONS_IN_MODULE }, (_, index) => {
      const next = module > 0 ? `F${module - 1}_${index}(a,"x"+b)` : 'a';
      return `Function F${module}_${index}(a,b)\n  If a>${index} Then\n    a:=a*2+Length(b);\n  EndIf;\n  Exit ${next};\nEndFunction\n`;
    });
    writeFileSync(join(folder, 'lib', `m${module}.sf`), functions.join(''));
  }
  for (let level = 1; level <= assets; level++)
    writeFileSync(join(folder, 'levels', `l${level}.txt`), '#'.repeat(1000));
  const loop = `For i:=1 To ${assets} Do Text.Load("Levels\\L"+i+".txt").Save("saves\\"+i+".txt"); EndDo;`;
  writeFileSync(join(folder, 'main.sf'), `${loop}\nMessage(F${modules - 1}_9(1,""));`);
}

async function fastest(work: () => unknown): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return milliseconds(Math.min(...times));
}

async function firstPage(folder: string): Promise<void> {
  const server = spawn(process.execPath, [CLI, 'serve', folder, '--port', '0']);
  let said = '';
  server.stderr.on('data', (chunk) => {
    said += chunk;
  });
  while (!/http:\S+ /.test(said)) await once(server.stderr, 'data');
  await (await fetch(/http:\S+/.exec(said)?.[0] as string)).text();
  server.kill();
}

export async function projects(): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/build.ts', '--if-stale'], { cwd: packagePath() });
  const rows: string[][] = [];
  for (const size of SIZES) {
    const root = mkdtempSync(join(tmpdir(), 'sunflurry-bench-'));
    const folder = join(root, 'game');
    const command = (...args: string[]): Promise<string> =>
      fastest(() => execFileSync(process.execPath, [CLI, ...args], { cwd: root, stdio: 'ignore' }));
    writeProject(folder, size);
    const loose = await command('check', folder);
    writeFileSync(join(folder, 'sunflurry.json'), '{"scripts": ["lib/*.sf", "main.sf"]}');
    rows.push([
      `${size.modules} modules, ${size.assets} assets`,
      loose,
      await command('check', folder),
      await command('run', folder),
      await command('test', folder, '--update'),
      await command('build', folder, '--out', 'game.html'),
      await fastest(() => firstPage(folder)),
    ]);
    rmSync(root, { recursive: true });
  }
  const columns = [
    'Project',
    '`check`, no project file',
    '`check`',
    '`run`',
    '`test`',
    '`build`',
    '`serve`, first page',
  ];
  printTable('Projects, in ms. A module has 60 lines; a run loads each asset and saves a copy', columns, rows);
}
