import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runScript } from '../../node-host/index.ts';
import { packagePath } from '../../node-host/package-root.ts';
import { ChromiumHost } from '../../web-host/test-support/chromium-host.ts';
import { FEATURES } from '../features.ts';
import { race } from '../measure.ts';
import { milliseconds, printTable } from '../report.ts';

const PRINT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.memoryUsage.rss()))';
const INTERFACES = ['Command', 'Node API', 'Chromium'];

async function timeEverywhere(name: string, text: string, chromium: ChromiumHost, folder: string): Promise<string[]> {
  const file = join(folder, 'feature.sf');
  writeFileSync(file, text);
  let megabytes = 0;
  const command = (): string[] => {
    const args = ['--import', PRINT_MEMORY, packagePath('dist', 'node', 'cli.js'), 'run', file];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    megabytes = Math.round(Number(stderr.trimEnd().split('\n').at(-1)) / 2 ** 20);
    return stdout.trimEnd().split('\n');
  };
  const runs = [command, async () => (await runScript(text)).messages, async () => (await chromium.run(text)).messages];
  const times = await race(
    name,
    runs.map((run, column) => ({ name: INTERFACES[column], run })),
    3,
  );
  return [...INTERFACES.map((column) => milliseconds(times[column])), String(megabytes)];
}

/** Each feature through each interface, on a small input and on one ten times as large. */
export async function scaling(): Promise<void> {
  const chromium = await ChromiumHost.open();
  const folder = mkdtempSync(join(tmpdir(), 'sunflurry-bench-'));
  const rows: string[][] = [];
  try {
    for (const { name, count, script } of FEATURES) {
      const small = await timeEverywhere(name, script(count), chromium, folder);
      const large = await timeEverywhere(name, script(10 * count), chromium, folder);
      rows.push([name, count.toLocaleString('en'), ...small.map((cell, column) => `${cell} → ${large[column]}`)]);
    }
  } finally {
    await chromium.close();
    rmSync(folder, { recursive: true });
  }
  printTable(
    'A whole run at a count → at ten times the count, ms',
    ['Work', 'Count', ...INTERFACES, "Command's memory at exit, MB"],
    rows,
  );
}
