import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ScriptError } from '../interpreter/errors.ts';
import { reasonOf } from './system-errors.ts';

const DRAFT_NAME = /^\.sunflurry-\d+-[a-z\d]+$/;

const swept = new Set<string>();

/** A process that is killed while it writes leaves its draft. The next one to write in that folder removes it. */
function sweepDrafts(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of readdirSync(folder)) if (DRAFT_NAME.test(name)) rmSync(join(folder, name), { force: true });
  } catch {
    // What belongs to another user is no reason to refuse this write.
  }
}

/** Tells whether the draft became the file. A draft that another process swept away has to be written again. */
function writeThroughDraft(path: string, content: Uint8Array | string): boolean {
  const draft = join(dirname(path), `.sunflurry-${process.pid}-${Math.random().toString(36).slice(2)}`);
  let written = false;
  try {
    writeFileSync(draft, content, { flag: 'wx' });
    written = true;
    renameSync(draft, path);
    return true;
  } catch (error) {
    if (written && !existsSync(draft)) return false;
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Writes a file whole or not at all, making its folder if need be. A link in its place is replaced, not followed. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    sweepDrafts(resolve(dirname(path)));
    while (!writeThroughDraft(path, content));
  } catch (cause) {
    throw new ScriptError('file', `Cannot write ${path}: ${reasonOf(cause)}.`, { cause });
  }
}
