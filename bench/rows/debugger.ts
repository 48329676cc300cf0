import { readFileSync } from 'node:fs';
import { packagePath } from '../../node-host/package-root.ts';
import { builtCore } from '../built.ts';
import { race } from '../measure.ts';
import { milliseconds, printTable, ratio } from '../report.ts';

const { attachDebugger, createInterpreter, Profiler } = await builtCore();

type Script = ReturnType<typeof createInterpreter>;

const WAYS: Record<string, (script: Script) => unknown> = {
  Plain: () => {},
  'After a debugger has left': (script) => attachDebugger(script).detach(),
  'With a debugger': (script) => attachDebugger(script),
  'With the profiler': (script) => new Profiler(script),
};

/** What a debugger and the profiler cost a script. The row `compute` has the speed of a process that never had one. */
export async function debuggerCost(): Promise<void> {
  const rows: string[][] = [];
  for (const program of ['calls', 'game', 'lists']) {
    const text = readFileSync(packagePath('bench', 'programs', `${program}.sf`), 'utf8');
    const contenders = Object.entries(WAYS).map(([name, prepare]) => ({
      name,
      run: () => {
        const script = createInterpreter(text);
        prepare(script);
        return script.call('Main').finally(() => script.dispose());
      },
    }));
    const times = await race(program, contenders, 4);
    rows.push([program, ...Object.values(times).map((time) => `${milliseconds(time)} (${ratio(time / times.Plain)})`)]);
  }
  printTable('Time with a debugger or the profiler, ms', ['Program', ...Object.keys(WAYS)], rows);
}
