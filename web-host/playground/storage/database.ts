// Projects in IndexedDB. Each version of a file is a record of its own, so a keystroke rewrites one file, and another
// tab reads only that one.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Project } from '../project/project.ts';

export interface DraftEntry {
  id: string;
  name: string;
}

interface Schema extends DBSchema {
  projects: { key: string; value: DraftEntry & { versions: Map<string, string> } };
  contents: { key: [project: string, version: string]; value: Uint8Array };
}

const NAME = 'sunflurry-playground';

/** Ids sort by age. */
export function newId(): string {
  const random = crypto.getRandomValues(new Uint32Array(1))[0];
  return Date.now().toString(36) + random.toString(36);
}

/** Every method rejects when storage is blocked or full. */
export class ProjectDatabase {
  private readonly versions = new WeakMap<Uint8Array, string>();
  private readonly otherTabs = new BroadcastChannel(NAME);
  private connection: IDBPDatabase<Schema> | undefined;

  constructor(onChangeElsewhere: (id: string) => void) {
    this.otherTabs.onmessage = ({ data }): void => onChangeElsewhere(data);
  }

  async list(): Promise<DraftEntry[]> {
    return (await (await this.connect()).getAll('projects')).map(({ id, name }) => ({ id, name }));
  }

  /**
   * Stores what `change` makes of the stored project, with no other tab in between; `undefined` removes it. Whatever is
   * still as in `known` is not read again, and `change` gets those same objects.
   */
  async update(
    id: string,
    known: Project | undefined,
    change: (stored: Project | undefined) => Project | undefined,
  ): Promise<Project | undefined> {
    const transaction = (await this.connect()).transaction(['projects', 'contents'], 'readwrite');
    const projects = transaction.objectStore('projects');
    const contents = transaction.objectStore('contents');
    // A failure is reported by the request that it stops, or below.
    transaction.done.catch(() => {});

    const record = await projects.get(id);
    const read = (version: string): Promise<Uint8Array | undefined> => contents.get([id, version]);
    const stored = record && (await this.assemble(record, known, read));
    const changed = change(stored);
    if (changed === stored) return stored;

    const [before, after] = [this.contentsOf(stored), this.contentsOf(changed)];
    const versions = new Map([...(changed?.files ?? [])].map(([path, bytes]) => [path, this.versionOf(bytes)]));
    await Promise.all([
      ...[...after].map(([version, bytes]) => before.has(version) || contents.put(bytes, [id, version])),
      ...[...before.keys()].map((version) => after.has(version) || contents.delete([id, version])),
      changed ? projects.put({ id, name: changed.name, versions }) : projects.delete(id),
      transaction.done,
    ]);
    this.otherTabs.postMessage(id);
    return changed;
  }

  private async assemble(
    { name, versions }: Schema['projects']['value'],
    known: Project | undefined,
    read: (version: string) => Promise<Uint8Array | undefined>,
  ): Promise<Project> {
    const held = this.contentsOf(known);
    const entries = await Promise.all(
      [...versions].map(async ([path, version]): Promise<[string, Uint8Array]> => {
        const bytes = held.get(version) ?? ((await read(version)) as Uint8Array);
        this.versions.set(bytes, version);
        return [path, bytes];
      }),
    );
    const sameOutline = known?.name === name && known.files.size === entries.length;
    if (sameOutline && entries.every(([path, bytes]) => known.files.get(path) === bytes)) return known;
    return { name, files: new Map(entries) };
  }

  private contentsOf(project: Project | undefined): Map<string, Uint8Array> {
    return new Map([...(project?.files.values() ?? [])].map((bytes) => [this.versionOf(bytes), bytes]));
  }

  private versionOf(bytes: Uint8Array): string {
    const version = this.versions.get(bytes) ?? newId();
    this.versions.set(bytes, version);
    return version;
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.connection?.close();
      this.connection = undefined;
    };
    this.connection ??= await openDB<Schema>(NAME, 1, {
      upgrade(database): void {
        database.createObjectStore('projects', { keyPath: 'id' });
        database.createObjectStore('contents');
      },
      blocking: forget,
      terminated: forget,
    });
    return this.connection;
  }
}
