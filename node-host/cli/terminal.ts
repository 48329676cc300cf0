import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { reasonOf } from '../system-errors.ts';

const OUTPUT = 1;
const RETRY_MS = 2;
const outputIsTerminal = isatty(OUTPUT);

/** Keeps a script from sending escape sequences to a terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]/gu, '\uFFFD');
}

/** Writes a line to standard error, where everything goes but a script's own messages. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** A reader such as `head` may leave early. Whether that is a failure depends on the work that is left. */
export function handleLostOutput(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'EOF') return;
  note(`error: Cannot write the output: ${reasonOf(error)}.`);
  process.exit(1);
}

/** Waits for a slow reader, where `process.stdout` would queue the text without bound. */
function writeOutput(bytes: Uint8Array): boolean {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(OUTPUT, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') {
        handleLostOutput(error as NodeJS.ErrnoException);
        return false;
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
  return true;
}

/** Writes a line to standard output: unchanged to a file or pipe. Tells whether the reader is still there. */
export function print(text: string): boolean {
  if (!outputIsTerminal) return writeOutput(Buffer.from(`${text}\n`));
  process.stdout.write(`${printable(text)}\n`);
  return true;
}
