// Release 0.1.0 kept a script and its files as one JSON object, in links and in localStorage.
import { PROJECT_FILE } from '../../../gi-bindings/project/project-file.ts';
import { type Project, usablePath, withFile, withFiles } from './project.ts';
import { isScriptName, withScripts } from './settings.ts';

interface Version1 {
  name: string;
  text: string;
  /** The sample whose assets it uses. */
  sample?: string;
  /** `data:` addresses by name. */
  files?: Record<string, string>;
}

/** Reads JSON that anybody may have written. Throws when it holds no script. */
export async function fromVersion1(json: string, samples: readonly Project[]): Promise<Project> {
  const { name, text, sample, files }: Version1 = JSON.parse(json);
  if (typeof name !== 'string' || typeof text !== 'string') throw new TypeError('It holds no script.');
  const sampleFiles = [...(samples.find((each) => each.name === sample)?.files ?? [])];
  const own = new Map<string, Uint8Array>();
  for (const [written, url] of Object.entries(files ?? {})) {
    const path = usablePath(written);
    // Any other address would let a link make the page fetch from elsewhere.
    if (path && url?.startsWith?.('data:')) own.set(path, new Uint8Array(await (await fetch(url)).arrayBuffer()));
  }
  const assets = withFiles(
    { name, files: new Map(sampleFiles.filter(([path]) => !isScriptName(path) && path !== PROJECT_FILE)) },
    own,
  );
  const path = usablePath(name) ?? 'script.sf';
  return withScripts(withFile(assets, path, new TextEncoder().encode(text)), [{ path, encoding: 'utf-8' }]);
}
