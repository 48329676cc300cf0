// A process that runs out of memory cannot say so itself. Under a tight cap, the work is done in a second one.
import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { endWithThisProcess, watchForCrash } from '../child-processes.ts';
import { heapCap, systemMemoryCap } from '../heap-limits.ts';
import { note } from './terminal.ts';

const SUPERVISED = 'SUNFLURRY_SUPERVISED';
/** `test` has processes of its own, and servers outlive any one script. */
const COMMANDS = ['run', 'check', 'build', 'format'];

async function runAgain(cap: string): Promise<number> {
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: ['inherit', 'inherit', 'pipe'],
    env: { ...process.env, [SUPERVISED]: '1' },
  });
  endWithThisProcess(child);
  const crash = await watchForCrash(child, note);
  if (crash === undefined) return child.exitCode ?? 1;
  note(`error: The process ${crash}\nIts memory is capped: ${cap}. Raise that, or have the script keep less.`);
  return 1;
}

/** A hook to run before a command's action. It does not return when another process has done the action. */
export async function superviseUnderMemoryCap(_program: Command, command: Command): Promise<void> {
  const cap = COMMANDS.includes(command.name()) && !process.env[SUPERVISED] && (systemMemoryCap() ?? heapCap());
  if (!cap) return;
  const code = await runAgain(cap);
  await new Promise((flushed) => process.stderr.write('', flushed));
  process.exit(code);
}
