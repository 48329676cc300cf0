import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

const START_TIMEOUT_MS = 20_000;

// The shell ends Xvfb when its standard input closes, which happens however Node ends.
// Xvfb picks a free display itself and writes its number to descriptor 3, so that runs never collide.
const KEEPER = `
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 16x16x24 &
exec 3>&- 2>&-
read _
kill $!
wait`;

/** Starts an X server that ends with this process and does not keep it alive. Gives its name, such as `:1`. */
export function startPrivateDisplay(): Promise<string> {
  // Detached, so that Ctrl-C reaches only Node: a program that handles it would lose its display.
  const keeper = spawn('/bin/sh', ['-c', KEEPER], { stdio: ['pipe', 'ignore', 'pipe', 'pipe'], detached: true });
  const [input, , errors, answer] = keeper.stdio as unknown as Socket[];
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
      resolve(`:${number.trim()}`);
    });
  });
}
