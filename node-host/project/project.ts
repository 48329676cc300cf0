// What a command is asked to run: a folder with a project file, or script files.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  overridden,
  PROJECT_FILE,
  type ProjectSettings,
  parseProjectFile,
  type ScriptFile,
} from '../../gi-bindings/project/project-file.ts';
import { expandScripts } from '../../gi-bindings/project/script-files.ts';
import type { Source } from '../../lang/source.ts';
import { quote } from '../command-text.ts';
import { readDataText, readSources } from '../sources.ts';
import { UsageError } from '../usage-error.ts';
import { diskTree } from './disk-tree.ts';

export interface Project<Settings extends ProjectSettings = ProjectSettings> {
  /** The root of the script's files. */
  folder: string;
  /** The project file, unless scripts were named. */
  file?: string;
  /** One module, in order. The paths start with `folder` as it was given. */
  scripts: ScriptFile[];
  settings: ProjectSettings & Settings;
}

/** The project file that `path` is or holds. */
export function projectFileAt(path: string): string | undefined {
  const file = basename(path) === PROJECT_FILE ? path : join(path, PROJECT_FILE);
  return existsSync(file) ? file : undefined;
}

/** The nearest project file in `folder` or above it. */
export function projectFileAbove(folder: string): string | undefined {
  const parent = join(folder, '..');
  return projectFileAt(folder) ?? (resolve(parent) === resolve(folder) ? undefined : projectFileAbove(parent));
}

/** Reads a project file; `flags` override it. Throws a `SettingsError`. */
export function readProject<Flags extends ProjectSettings>(file: string, flags = {} as Flags): Project<Flags> {
  const folder = dirname(file);
  const { scripts, ...settings } = parseProjectFile(readDataText(file), file);
  const found = expandScripts(scripts, diskTree(folder, { confined: false }), file);
  return {
    folder,
    file,
    scripts: found.map(({ path, encoding }) => ({ path: join(folder, path), encoding })),
    settings: overridden(settings, flags),
  };
}

/** The project that a command's paths stand for: one folder or project file, or else the scripts of one module. */
export function openProject<Flags extends ProjectSettings>(
  paths: readonly string[],
  flags = {} as Flags,
): Project<Flags> {
  const whole = paths.find((path) => projectFileAt(path) || (existsSync(path) && statSync(path).isDirectory()));
  if (whole === undefined)
    return { folder: dirname(paths[0]), scripts: paths.map((path) => ({ path })), settings: flags };
  if (paths.length > 1) throw new UsageError(`Name either one project or script files, not ${whole} among others.`);
  const file = projectFileAt(whole);
  if (file) return readProject(file, flags);
  throw new UsageError(
    `The folder ${whole} has no ${PROJECT_FILE}. Name its scripts, or run: sunflurry check ${quote(whole)}`,
  );
}

/** One of the project's scripts, read in its own encoding. */
export function readScript({ path, encoding }: ScriptFile, settings: ProjectSettings): Source {
  return readSources(path, { encoding: encoding ?? settings.encoding, limits: settings.limit })[0];
}

export function readScripts({ scripts, settings }: Project): Source[] {
  return scripts.map((script) => readScript(script, settings));
}

/** What to tell a user who has named no host module for a project that needs one. */
export function hostReminder(
  { file, folder, settings }: Omit<Project, 'scripts'>,
  host: string | undefined,
): string | undefined {
  if (settings.needsHost === undefined || host !== undefined) return undefined;
  return `${file} needs its host module. Add: --host ${quote(join(folder, settings.needsHost))}`;
}

export function requireHost(project: Project, host: string | undefined): void {
  const reminder = hostReminder(project, host);
  if (reminder) throw new UsageError(reminder);
}
