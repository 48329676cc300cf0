import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ScriptError } from '../interpreter/errors.ts';
import { reasonOf } from './system-errors.ts';

/** Writes a file whole or not at all, making its folder if need be. A link in its place is replaced, not followed. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  const draft = join(dirname(path), `.sunflurry-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content, { flag: 'wx' });
      renameSync(draft, path);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  } catch (cause) {
    throw new ScriptError('file', `Cannot write ${path}: ${reasonOf(cause)}.`, { cause });
  }
}
