// What the rows that time whole commands share.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../node-host/package-root.ts';
import { smallScript } from './small-scripts.ts';

export const COMMAND = packagePath('dist', 'node', 'cli.js');

/** Runs Node with no display. Gives what the program printed on both streams. */
export function node(cwd: string, ...args: string[]): string {
  const env = { ...process.env, DISPLAY: undefined };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${args[0]} failed:\n${stdout}${stderr}`);
  return stdout + stderr;
}

export function writeSuite(folder: string, scripts: number): void {
  mkdirSync(join(folder, 'suite'));
  for (let number = 0; number < scripts; number++)
    writeFileSync(join(folder, 'suite', `${number}.sf`), smallScript(number));
}

/** With a fresh build. */
export async function inScratchFolder(measure: (folder: string) => Promise<void>): Promise<void> {
  node(packagePath(), '--import', 'tsx', 'tools/build.ts', '--if-stale');
  const folder = mkdtempSync(join(tmpdir(), 'sunflurry-bench-'));
  await measure(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}
