import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

// A child that is stuck in a native call cannot notice that its parent was killed. This shell does: each line
// that it reads lists the live children, and its input closes however the parent ends.
const REAPER = 'while read line; do children=$line; done; [ -z "$children" ] || kill -KILL $children';

/** How V8, the C++ runtime and Xlib begin their last words. */
const CRASH_DUMP = /^(<--- Last few|# Fatal|FATAL ERROR|terminate called|XIO: |X connection to|LLVM ERROR)/;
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

/**
 * Passes on what a child writes to standard error, up to any crash dump. Resolves when it has ended: with words that
 * complete "The process ...", or with nothing if it exited by its own choice.
 */
export function watchForCrash(child: ChildProcess, onLine: (line: string) => void): Promise<string | undefined> {
  let dump = '';
  createInterface(child.stderr as Readable).on('line', (line) => {
    if (dump !== '' || CRASH_DUMP.test(line)) dump += `${line}\n`;
    // V8 draws a frame round its dump.
    else if (line !== '#') onLine(line);
  });
  return new Promise((resolve) => child.on('close', (code, signal) => resolve(describeCrash(dump, code, signal))));
}

function describeCrash(dump: string, code: number | null, signal: NodeJS.Signals | null): string | undefined {
  if (code === 0) return undefined;
  if (OUT_OF_MEMORY.test(dump)) return 'ran out of memory.';
  if (/^(XIO: |X connection to)/.test(dump)) return 'lost its X server.';
  if (signal === 'SIGKILL') return 'was killed, as happens when the system runs out of memory.';
  return signal === null && dump === '' ? undefined : `crashed (${signal ?? `exit code ${code}`}).`;
}
