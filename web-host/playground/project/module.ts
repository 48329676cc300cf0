import { decodeSource } from '../../../gi-bindings/script/decode-source.ts';
import { ScriptFailure } from '../../../interpreter/errors.ts';
import type { Diagnostic } from '../../../lang/diagnostic.ts';
import type { Source } from '../../../lang/source.ts';
import type { Project } from './project.ts';
import { readSettings, type Settings } from './settings.ts';

/** A project's scripts, which run as one module. */
export interface ProjectModule {
  settings: Settings;
  sources: Source[];
}

/** Throws when the project file has a mistake, or a script is not text. */
export function loadModule(project: Project): ProjectModule {
  const settings = readSettings(project);
  if (settings.scripts.length === 0) throw new Error('The project has no script. Show a file and tick "Script".');
  const sources = settings.scripts.map(({ path, encoding }) =>
    decodeSource(path, project.files.get(path) as Uint8Array, encoding),
  );
  return { settings, sources };
}

/** What `loadModule` threw, as problems to show. */
export function diagnosticsOf(error: unknown): Diagnostic[] {
  if (error instanceof ScriptFailure) return [...error.diagnostics];
  return [{ severity: 'error', code: 'project', message: (error as Error).message }];
}

/** What to tell the user of a project that needs JavaScript of its own, which the playground never loads. */
export function missingHost({ needsHost }: Settings): string | undefined {
  return (
    needsHost &&
    `The project needs the host module ${needsHost}, and the playground loads none. Use the command line's --host.`
  );
}
