// `npm run bench` runs every row, and `npm run bench -- compute frames` the named ones.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

const ROWS: Record<string, () => Promise<void>> = {
  compute: async () => (await import('./rows/compute.ts')).compute(),
  cold: async () => (await import('./rows/cold.ts')).cold(),
  debugger: async () => (await import('./rows/debugger.ts')).debuggerCost(),
  'gl-calls': async () => (await import('./rows/gl-calls.ts')).glCalls(),
  frames: async () => (await import('./rows/frames.ts')).frames(),
  programs: async () => (await import('./rows/programs.ts')).programs(),
  elements: async () => (await import('./rows/elements.ts')).elements(),
  parsing: async () => (await import('./rows/parsing.ts')).parsing(),
  keystroke: async () => (await import('./rows/keystroke.ts')).keystroke(),
  headless: async () => (await import('./rows/headless.ts')).headless(),
  browser: async () => (await import('./rows/browser.ts')).browser(),
  pool: async () => (await import('./rows/pool.ts')).pool(),
  projects: async () => (await import('./rows/projects.ts')).projects(),
  allocation: async () => (await import('./rows/allocation.ts')).allocation(),
  warnings: async () => (await import('./rows/warnings.ts')).warnings(),
  scaling: async () => (await import('./rows/scaling.ts')).scaling(),
  growth: async () => (await import('./rows/growth.ts')).growth(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(ROWS, name));
if (unknown !== undefined) {
  console.error(`There is no row ${unknown}. The rows are: ${Object.keys(ROWS).join(', ')}.`);
  process.exitCode = 2;
} else if (asked.length === 1) {
  await ROWS[asked[0]]();
} else {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  // A process for each row, so that one row's compiled code and garbage do not touch the next.
  for (const name of asked.length > 0 ? asked : Object.keys(ROWS)) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], name], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}
