// Reads what the user chose or dropped: loose files, a folder or a zip archive.
import { unzip } from '../project/archive.ts';
import { MOST_BYTES, type ProjectFiles, usablePath } from '../project/project.ts';

export interface ChosenFile {
  path: string;
  file: File;
}

export interface Choice {
  /** The name of the folder or archive that held them all. */
  folder: string | undefined;
  files: ProjectFiles;
}

function isWanted(path: string): boolean {
  return usablePath(path) !== undefined && !/(^|\/)(node_modules|__MACOSX)(\/|$)/.test(path);
}

async function filesUnder(entry: FileSystemEntry): Promise<ChosenFile[]> {
  const path = entry.fullPath.slice(1);
  if (!isWanted(path)) return [];
  if (entry.isFile) return [{ path, file: await new Promise((...to) => (entry as FileSystemFileEntry).file(...to)) }];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: ChosenFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...to) => reader.readEntries(...to));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** Call it within the event: the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<ChosenFile[]> {
  const found = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesUnder(entry) : file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Empties the input, so that the same files can be chosen again. */
export function takeFiles(input: HTMLInputElement): ChosenFile[] {
  const chosen = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  input.value = '';
  return chosen;
}

/** The paths inside the one folder that holds everything, if there is one. */
function withinFolder(files: ProjectFiles): Choice {
  const [first = ''] = files.keys();
  const prefix = first.slice(0, first.indexOf('/') + 1);
  if (prefix === '' || [...files.keys()].some((path) => !path.startsWith(prefix))) return { folder: undefined, files };
  const inside = [...files].map(([path, bytes]) => [path.slice(prefix.length), bytes] as const);
  return { folder: prefix.slice(0, -1), files: new Map(inside) };
}

/** Leaves out hidden files, which no script may read, and `node_modules`. */
export async function readFiles(chosen: readonly ChosenFile[]): Promise<ProjectFiles> {
  const wanted = chosen.filter(({ path }) => isWanted(path));
  if (wanted.length === 0) throw new Error('Nothing was opened: there are no files there but hidden ones.');
  const size = wanted.reduce((sum, { file }) => sum + file.size, 0);
  if (size > MOST_BYTES) {
    throw new Error(`These files come to ${Math.ceil(size / 1e6)} MB, and the playground opens ${MOST_BYTES / 1e6}.`);
  }
  const read = async ({ path, file }: ChosenFile): Promise<[string, Uint8Array]> => [
    usablePath(path) as string,
    new Uint8Array(await file.arrayBuffer()),
  ];
  return new Map(await Promise.all(wanted.map(read)));
}

export async function readChoice(chosen: readonly ChosenFile[]): Promise<Choice> {
  const files = await readFiles(chosen);
  const [[name, bytes]] = files;
  if (files.size > 1 || !/^[^/]+\.zip$/i.test(name)) return withinFolder(files);
  try {
    const unpacked = withinFolder(new Map([...unzip(bytes)].filter(([path]) => isWanted(path))));
    return { ...unpacked, folder: unpacked.folder ?? name.slice(0, -'.zip'.length) };
  } catch (cause) {
    throw new Error(`${name} cannot be unpacked: ${(cause as Error).message}.`, { cause });
  }
}
