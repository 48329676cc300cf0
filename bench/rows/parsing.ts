// With RELEASE naming the folder of a built 0.1.0, it is measured too.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { packagePath } from '../../node-host/package-root.ts';
import { race } from '../measure.ts';
import type { ParseRun } from '../parse-once.ts';
import { milliseconds, printTable, printTarget, ratio } from '../report.ts';

const ROUNDS = 3;
const MEMORY_TARGET = 200;

/** The fastest of some runs, each from a cold start in a process of its own. */
function bestRun(how: string, code: string, lines: number, rounds = ROUNDS): ParseRun {
  // Bundled, since tsx would add its own memory to the figure.
  const entryPoints = [packagePath('bench', 'parse-once.ts')];
  const [{ text: input }] = buildSync({
    entryPoints,
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  }).outputFiles;
  const args = ['--max-old-space-size=4096', '--input-type=module', '-', how, code, String(lines)];
  const once = (): ParseRun => JSON.parse(execFileSync(process.execPath, args, { input, encoding: 'utf8' }));
  return Array.from({ length: rounds }, once).sort((one, other) => one.time - other.time)[0];
}

function row(name: string, { lines, time, megabytes }: ParseRun): string[] {
  return [name, String(lines), milliseconds(time), ((1000 * lines) / time).toFixed(0), megabytes.toFixed(0)];
}

/** The whole command, on the same script for both. */
async function firstFrame(release: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'sunflurry-bench-'));
  const args = ['run', join(release, 'samples/tetris/tetris.sf'), '--frames', '1', '--out', 'frame.png'];
  const run = (root: string) => (): void => {
    execFileSync(process.execPath, [join(root, 'dist/node/cli.js'), ...args], { cwd: folder, stdio: 'ignore' });
  };
  const contenders = [
    { name: 'ours', run: run(packagePath()) },
    { name: 'before', run: run(release) },
  ];
  const { ours, before } = await race('Tetris', contenders).finally(() => rmSync(folder, { recursive: true }));
  printTarget(`Tetris to its first frame, ${milliseconds(ours)} ms, against 0.1.0`, before / ours, 0.8);
}

export async function parsing(): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/build.ts', '--if-stale'], { cwd: packagePath() });
  const release = process.env.RELEASE;
  const ours = bestRun(packagePath(), 'dense', 10_000);
  const whole = bestRun('whole', 'dense', 10_000, 2);
  const plain = bestRun(packagePath('lang', 'sunflurry.ohm'), 'dense', 10_000, 2);
  const large = bestRun(packagePath(), 'dense', 100_000, 1);
  const mesh = bestRun(packagePath(), 'mesh', 50_000);
  const meshBefore = release ? bestRun(release, 'mesh', 50_000) : undefined;
  if (ours.digest !== whole.digest || ours.digest !== plain.digest)
    throw new Error('Parsing in pieces and as a whole gave different trees.');
  printTable(
    'Parsing, from a cold start',
    ['Parser and code', 'Lines', 'ms', 'Lines a second', 'Peak MB of the process'],
    [
      row('Ours, random expressions', ours),
      row('The grammar as written, whole file', plain),
      row('Our quickened recipe, whole file', whole),
      row('Ours, random expressions', large),
      row('Ours, `glVertex3f` lines', mesh),
      ...(meshBefore ? [row('0.1.0, `glVertex3f` lines', meshBefore)] : []),
    ],
  );
  printTarget('Against the whole-file match of the grammar as written', plain.time / ours.time, 3);
  printTarget('Against the whole-file match of our quickened recipe', whole.time / ours.time, 3);
  printTarget(`Room under ${MEMORY_TARGET} MB`, MEMORY_TARGET / ours.megabytes, 1);
  console.log(`- Ten times the lines take ${ratio(large.time / ours.time)} the time`);
  if (meshBefore) printTarget('`glVertex3f` lines against 0.1.0', meshBefore.time / mesh.time, 0.5);
  if (release) await firstFrame(release);
}
