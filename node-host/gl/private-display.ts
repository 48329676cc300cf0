import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';

const START_TIMEOUT_MS = 20_000;

// The subshell ends Xvfb when standard input closes, which happens however Node ends.
// Xvfb picks a free display itself and writes its number to descriptor 3, so that runs never collide.
const KEEPER = `
exec 4<&0
(read _ <&4; kill $$) 3>&- 2>&- &
exec Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "$1x24"`;

export interface PrivateDisplay {
  /** Such as `:1`. */
  name: string;
  gone: Promise<unknown>;
  /** Knows before `gone` does, which waits for the event loop. */
  isGone(): boolean;
}

function hasEnded({ pid, exitCode, signalCode }: ChildProcess): boolean {
  if (exitCode !== null || signalCode !== null) return true;
  // Z marks a process that has ended and is not yet waited for.
  return existsSync(`/proc/${pid}`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
}

/** Starts an X server that ends with this process and does not keep it alive. */
export function startPrivateDisplay(size = '16x16'): Promise<PrivateDisplay> {
  // Detached, so that Ctrl-C reaches only Node: a program that handles it would lose its display.
  const keeper = spawn('/bin/sh', ['-c', KEEPER, 'sh', size], {
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
    detached: true,
  });
  const [input, , errors, answer] = keeper.stdio as unknown as Socket[];
  const gone = new Promise((resolve) => keeper.on('exit', resolve));
  return new Promise((resolve, reject) => {
    let number = '';
    let complaints = '';
    const timer = setTimeout(() => fail('Xvfb did not start in time.'), START_TIMEOUT_MS);
    const letGo = (): void => {
      clearTimeout(timer);
      for (const handle of [keeper, input, errors, answer]) handle.unref();
    };
    const fail = (cause: string): void => {
      letGo();
      input.destroy();
      reject(new Error(cause));
    };
    keeper.on('error', (error) => fail(error.message));
    errors.on('data', (text) => {
      if (number === '') complaints += text;
    });
    errors.on('close', () =>
      fail(/not found/.test(complaints) ? 'Xvfb is not installed.' : `Xvfb did not start: ${complaints.trim()}`),
    );
    answer.on('data', (text) => {
      number += text;
      if (!number.endsWith('\n')) return;
      letGo();
      resolve({ name: `:${number.trim()}`, gone, isGone: () => hasEnded(keeper) });
    });
  });
}
