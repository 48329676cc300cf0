import { type ChildProcess, spawn } from 'node:child_process';
import type { Writable } from 'node:stream';

// A child that is stuck in a native call cannot notice that its parent was killed. This shell does: each line
// that it reads lists the live children, and its input closes however the parent ends.
const REAPER = 'while read line; do children=$line; done; [ -z "$children" ] || kill -KILL $children';

/** How V8, the C++ runtime and Xlib begin their last words. */
export const CRASH_DUMP = /^(<--- |# ?$|# Fatal|FATAL ERROR|terminate called|XIO: |X connection to|LLVM ERROR)/m;
const OUT_OF_MEMORY = /out of memory|\bOOM\b|bad_alloc|Allocation failed/i;

const children = new Set<number>();
let reaper: Writable | undefined;

function startReaper(): Writable {
  const shell = spawn('/bin/sh', ['-c', REAPER], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  shell.on('error', () => {}).unref();
  return shell.stdin.on('error', () => {});
}

/** Windows does this by itself. */
export function endWithThisProcess(child: ChildProcess, platform = process.platform): void {
  const { pid } = child;
  if (pid === undefined || platform === 'win32') return;
  reaper ??= startReaper();
  const tell = (): unknown => reaper?.write(`${[...children].join(' ')}\n`);
  children.add(pid);
  tell();
  child.on('exit', () => children.delete(pid) && tell());
}

/** Completes "The process ...", given what it last wrote to standard error. */
export function howItDied(
  { exitCode, signalCode }: Pick<ChildProcess, 'exitCode' | 'signalCode'>,
  lastWords: string,
): string {
  if (OUT_OF_MEMORY.test(lastWords)) return 'ran out of memory.';
  if (/^(XIO: |X connection to)/m.test(lastWords)) return 'lost its X server.';
  if (signalCode === 'SIGKILL') return 'was killed, as happens when the system runs out of memory.';
  const [beforeDump] = lastWords.split(CRASH_DUMP);
  return `died (${signalCode ?? `exit code ${exitCode}`}). ${beforeDump.trim()}`.trim();
}
