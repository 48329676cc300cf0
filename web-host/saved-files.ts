// Keeps what a script saves in IndexedDB, so that it is there after a reload. Visitors' data lies in this layout.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { checkFileSize, pathKey } from '../gi-bindings/script/paths.ts';
import type { Files } from '../interpreter/host.ts';

interface Layout extends DBSchema {
  files: { key: [saves: string, path: string]; value: Uint8Array };
}

let opened: Promise<IDBPDatabase<Layout>> | undefined;

/** Rejects where the browser refuses storage, as in a sandboxed frame. */
async function database(): Promise<IDBPDatabase<Layout>> {
  const forget = (): void => {
    opened?.then((old) => old.close());
    opened = undefined;
  };
  opened ??= openDB<Layout>('sunflurry-saves', 1, {
    upgrade: (created) => void created.createObjectStore('files'),
    blocking: forget,
    terminated: forget,
  });
  return opened;
}

/** A list sorts after every string. */
function allOf(saves: string): IDBKeyRange {
  return IDBKeyRange.bound([saves], [saves, []]);
}

/** Deletes the files that were saved under this name. */
export async function clearSaves(saves: string): Promise<void> {
  await (await database()).delete('files', allOf(saves));
}

/** Puts the saves of earlier visits in front of a script's other files, which keep those of this one. */
export class SavedFiles implements Files {
  hasFailed = false;
  private readonly saves: string;
  private readonly files: Files;
  private readonly onFailure: (error: Error) => void;
  private readonly asked = new Set<string>();
  private readonly written = new Set<string>();
  private readonly unstored = new Map<string, Uint8Array>();
  /** The files of earlier visits, once a read has looked them up. */
  private earlier: Set<string> | undefined;

  constructor(saves: string, files: Files, onFailure: (error: Error) => void) {
    this.saves = saves;
    this.files = files;
    this.onFailure = onFailure;
  }

  /** Whether the script has looked for this file, so that saving it is for its own sake. */
  wasAskedFor(path: string): boolean {
    return this.asked.has(pathKey(path));
  }

  read(path: string, maxBytes: number): Uint8Array | Promise<Uint8Array> {
    const key = pathKey(path);
    this.asked.add(key);
    if (this.written.has(key) || this.earlier?.has(key) === false) return this.files.read(path, maxBytes);
    return this.stored(key).then((bytes) => {
      if (bytes === undefined) return this.files.read(path, maxBytes);
      checkFileSize(path, bytes.length, maxBytes);
      return bytes;
    });
  }

  /** The script does not wait for the disk. All that it saves before it next pauses is stored together. */
  write(path: string, bytes: Uint8Array): void | Promise<void> {
    const key = pathKey(path);
    if (this.unstored.size === 0) this.store().catch((error) => this.fail(error));
    this.unstored.set(key, bytes.slice());
    this.written.add(key);
    return this.files.write(path, bytes);
  }

  private async stored(key: string): Promise<Uint8Array | undefined> {
    this.earlier ??= await database()
      .then((storage) => storage.getAllKeys('files', allOf(this.saves)))
      .then(
        (keys) => new Set(keys.map(([, path]) => path)),
        () => new Set<string>(),
      );
    return this.earlier.has(key) ? (await database()).get('files', [this.saves, key]) : undefined;
  }

  private async store(): Promise<void> {
    const transaction = (await database()).transaction('files', 'readwrite');
    const files = [...this.unstored];
    this.unstored.clear();
    const requests = files.map(([key, bytes]) => transaction.store.put(bytes, [this.saves, key]));
    // A page may be closed before the transaction would end by itself.
    transaction.commit();
    await Promise.all([...requests, transaction.done]);
  }

  private fail(error: Error): void {
    this.unstored.clear();
    if (!this.hasFailed) this.onFailure(error);
    this.hasFailed = true;
  }
}
