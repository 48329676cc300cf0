// Whole commands, from the start of the process to its end, with no display.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../node-host/package-root.ts';
import { loadPicture } from '../../node-host/picture-files.ts';
import { bundleForBrowser } from '../../web-host/test-support/bundle.ts';
import { chromiumOptions } from '../../web-host/test-support/chromium.ts';
import { smallScript, TRIANGLE } from '../headless/small-scripts.ts';
import { race } from '../measure.ts';
import { printAgainstPeers } from '../report.ts';

const SCRIPTS = 200;
const PEER = 'Playwright and Chromium';

/** Gives what the program printed on both streams. */
function node(cwd: string, ...args: string[]): string {
  const env = { ...process.env, DISPLAY: undefined };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args[0]} failed:\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** Each channel's mean, rounded: the same for the same picture from any rasteriser. */
async function meanColour(path: string): Promise<number[]> {
  const { data } = await loadPicture(path);
  const sum = (channel: number): number => data.reduce((all, level, at) => (at % 4 === channel ? all + level : all), 0);
  return [0, 1, 2].map((channel) => Math.round(sum(channel) / data.length));
}

async function measureIn(folder: string): Promise<void> {
  const command = packagePath('dist', 'node', 'cli.js');
  const peer = (name: string, ...args: string[]): string =>
    node(folder, packagePath('bench', 'headless', name), JSON.stringify(chromiumOptions()), ...args);
  const passed = (output: string): string | undefined => /(\d+) passed/.exec(output)?.[1];

  writeFileSync(join(folder, 'triangle.sf'), TRIANGLE);
  const cold = await race('A cold start', [
    {
      name: 'ours',
      run: () => node(folder, command, 'run', 'triangle.sf') && meanColour(join(folder, 'out/triangle.png')),
    },
    { name: PEER, run: () => peer('chromium-triangle.js', 'peer.png') || meanColour(join(folder, 'peer.png')) },
  ]);

  mkdirSync(join(folder, 'suite'));
  for (let number = 0; number < SCRIPTS; number++)
    writeFileSync(join(folder, 'suite', `${number}.sf`), smallScript(number));
  writeFileSync(join(folder, 'web-host.js'), await bundleForBrowser(packagePath('web-host', 'index.ts'), 'webHost'));
  node(folder, command, 'test', 'suite', '--update');
  const suite = await race('A test suite', [
    { name: 'ours', run: () => passed(node(folder, command, 'test', 'suite')) },
    { name: PEER, run: () => passed(peer('chromium-suite.js', 'web-host.js', 'suite')) },
  ]);

  printAgainstPeers('A triangle to a PNG from a cold start', cold, 2);
  printAgainstPeers(`${SCRIPTS} small picture tests`, suite, 2);
}

export async function headless(): Promise<void> {
  node(packagePath(), '--import', 'tsx', 'tools/build.ts', '--if-stale');
  const folder = mkdtempSync(join(tmpdir(), 'sunflurry-bench-'));
  await measureIn(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}
