// A project that lies on a web server.

import { FileTree, isGlob } from '../../gi-bindings/project/file-tree.ts';
import { PROJECT_FILE, parseProjectFile } from '../../gi-bindings/project/project-file.ts';
import { expandScripts } from '../../gi-bindings/project/script-files.ts';
import { decodeSettings, decodeSource } from '../../gi-bindings/script/decode-source.ts';
import { SettingsError } from '../../interpreter/schema/validate.ts';
import type { Source } from '../../lang/source.ts';
import { type StoredOptions, storedOptions } from '../project-options.ts';

type Load = (url: URL, name: string) => Promise<Uint8Array>;

function under(base: URL, path: string): URL {
  return new URL(path.split('/').map(encodeURIComponent).join('/'), base);
}

/** The files that the server's index pages show for `folder`, down to `depth` levels. */
async function listed(base: URL, folder: string, depth: number, signal: AbortSignal): Promise<string[]> {
  const address = under(base, folder || './');
  const response = await fetch(address, { signal });
  const index = new DOMParser().parseFromString(response.ok ? await response.text() : '', 'text/html');
  const names = [...index.links].flatMap((link) => {
    const { href, search } = new URL(link.getAttribute('href') as string, address);
    const name = href.startsWith(address.href) && !search ? decodeURIComponent(href.slice(address.href.length)) : '';
    return /^[^./][^/]*\/?$/.test(name) ? folder + name : [];
  });
  const inner = depth > 1 ? names.filter((name) => name.endsWith('/')) : [];
  const deeper = await Promise.all(inner.map((name) => listed(base, name, depth - 1, signal)));
  return [...names.filter((name) => !name.endsWith('/')), ...deeper.flat()];
}

const DEEPEST_FOLDER = 16;

async function candidates(base: URL, path: string, name: string, signal: AbortSignal): Promise<string[]> {
  if (path.startsWith('!')) return [];
  if (!isGlob(path)) return [path];
  const steps = path.split('/');
  const fixed = steps.slice(0, steps.findIndex(isGlob));
  const depth = path.includes('**') ? DEEPEST_FOLDER : steps.length - fixed.length;
  const files = await listed(base, fixed.map((step) => `${step}/`).join(''), depth, signal);
  if (files.length > 0) return files;
  const cure = 'Name each script in the project file, or use sunflurry build.';
  throw new SettingsError(`${name}: The server does not list its folders, so ${path} cannot be expanded. ${cure}`);
}

/** `src` is the address of a project file, or of its folder. `encoding` overrides the project's. */
export async function loadProject(
  src: string,
  encoding: string | undefined,
  load: Load,
  signal: AbortSignal,
): Promise<{ input: Source[]; settings: StoredOptions }> {
  const name = src.endsWith('/') ? src + PROJECT_FILE : src;
  const base = new URL(name, document.baseURI);
  const project = parseProjectFile(decodeSettings(name, await load(base, name)), name);
  const paths = await Promise.all(project.scripts.map(({ path }) => candidates(base, path, name, signal)));
  const sources = expandScripts(project.scripts, FileTree.of(paths.flat()), name).map(async (script) => {
    const called = name.replace(/[^/]*$/, '') + script.path;
    return decodeSource(
      called,
      await load(under(base, script.path), called),
      script.encoding ?? encoding ?? project.encoding,
    );
  });
  return { input: await Promise.all(sources), settings: storedOptions(project) };
}
