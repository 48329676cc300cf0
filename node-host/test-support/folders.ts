import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export type FolderContents = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: FolderContents): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: FolderContents): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sunflurry-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}
