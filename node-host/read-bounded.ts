import { closeSync, openSync, readSync } from 'node:fs';
import { reasonOf } from './system-errors.ts';
import { UsageError } from './usage-error.ts';

const CHUNK = 256 * 1024;

/** Reads a file that the user named, which may be a pipe. Stops soon after `maxBytes`; `limit` names that bound. */
export function readBounded(path: string, maxBytes: number, limit = `${maxBytes} bytes`): Uint8Array {
  const chunks: Uint8Array[] = [];
  const chunk = Buffer.allocUnsafe(CHUNK);
  let size = 0;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    while (size <= maxBytes) {
      const count = readSync(file, chunk);
      if (count === 0) return Buffer.concat(chunks);
      // Copied, since a pipe may give only a few bytes at a time.
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      size += count;
    }
  } catch (cause) {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(cause)}.`, { cause });
  } finally {
    if (file !== undefined) closeSync(file);
  }
  throw new UsageError(`Cannot read ${path}: it is larger than ${limit}.`);
}
