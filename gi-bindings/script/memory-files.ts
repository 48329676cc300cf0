import type { Files } from '../../interpreter/host.ts';
import { checkFileSize, fileNotFound, pathKey, pathParts } from './paths.ts';

/** Files by path, as bytes or as text to be stored in UTF-8. */
export type FileContents = Record<string, Uint8Array | string>;

/** Receives each file that a script saves, by its path with forward slashes and no drive. */
export type SaveListener = (path: string, bytes: Uint8Array) => void;

export function isFiles(files: Files | FileContents | undefined): files is Files {
  return typeof files?.read === 'function';
}

/** Files kept in memory, in front of a host's own if it has any. */
export class MemoryFiles implements Files {
  private readonly contents = new Map<string, Uint8Array>();
  private readonly behind: Partial<Files>;
  private readonly onSave: SaveListener | undefined;

  /** What `behind` cannot take is kept here, so a script can always read back what it saved. */
  constructor(contents: FileContents = {}, behind: Partial<Files> = {}, onSave?: SaveListener) {
    for (const [path, content] of Object.entries(contents)) {
      this.contents.set(pathKey(path), typeof content === 'string' ? new TextEncoder().encode(content) : content);
    }
    this.behind = behind;
    this.onSave = onSave;
  }

  read(path: string, maxBytes: number): Uint8Array | Promise<Uint8Array> {
    const bytes = this.contents.get(pathKey(path));
    if (bytes === undefined) {
      if (this.behind.read) return this.behind.read(path, maxBytes);
      throw fileNotFound(path, ' among the files given to the script');
    }
    checkFileSize(path, bytes.length, maxBytes);
    return bytes;
  }

  write(path: string, bytes: Uint8Array): void | Promise<void> {
    const copy = new Uint8Array(bytes);
    const announce = (): void => this.onSave?.(pathParts(path).join('/'), copy);
    if (this.behind.write) this.contents.delete(pathKey(path));
    else this.contents.set(pathKey(path), copy);
    const writing = this.behind.write?.(path, copy);
    return writing ? writing.then(announce) : announce();
  }
}
