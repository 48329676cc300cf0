// Changes to a project's files, each of which keeps `sunflurry.json` true.

import { PROJECT_FILE } from '../../../gi-bindings/project/project-file.ts';
import { pathParts } from '../../../gi-bindings/script/paths.ts';
import { type Project, pathFinder, withFile, withoutFile } from './project.ts';
import {
  encodingOf,
  isScriptName,
  readSettings,
  type ScriptEntry,
  settingsIfValid,
  withEncoding,
  withScripts,
} from './settings.ts';

/** `after`, with the scripts of `before` as `change` leaves them. A project file with a mistake is left alone. */
function changingScripts(before: Project, after: Project, change: (scripts: ScriptEntry[]) => ScriptEntry[]): Project {
  const scripts = settingsIfValid(before)?.scripts;
  const isSettingsChange = before.files.get(PROJECT_FILE) !== after.files.get(PROJECT_FILE);
  return scripts && !isSettingsChange ? withScripts(after, change(scripts)) : after;
}

/** New modules go before the last script, whose body may never end. */
export function withModules(scripts: readonly ScriptEntry[], added: readonly ScriptEntry[]): ScriptEntry[] {
  return [...scripts.slice(0, -1), ...added, ...scripts.slice(-1)];
}

/** A path that the user typed, as the project will hold it. Throws when it cannot be used, or is another file's. */
export function freePath(project: Project, typed: string, renamed?: string): string {
  const path = pathParts(typed.trim()).join('/');
  const taken = pathFinder(project.files)(path);
  if (taken !== undefined && taken !== renamed) throw new Error(`The project already has ${taken}.`);
  return path;
}

export function createFile(project: Project, path: string): Project {
  const added = isScriptName(path) ? [{ path, encoding: encodingOf(settingsIfValid(project), path) }] : [];
  return changingScripts(project, withFile(project, path, new Uint8Array()), (all) => withModules(all, added));
}

export function renameFile(project: Project, from: string, to: string): Project {
  const renamed = withFile(withoutFile(project, from), to, project.files.get(from) as Uint8Array);
  return changingScripts(project, renamed, (all) =>
    all.map((each) => (each.path === from ? { ...each, path: to } : each)),
  );
}

export function removeFile(project: Project, path: string): Project {
  return changingScripts(project, withoutFile(project, path), (all) => all.filter((each) => each.path !== path));
}

export function setIsScript(project: Project, path: string, isScript: boolean): Project {
  const { scripts, encoding } = readSettings(project);
  const others = scripts.filter((script) => script.path !== path);
  return withScripts(project, isScript ? withModules(others, [{ path, encoding }]) : others);
}

/** Reads the file in another encoding, and with it all the files that share the project's. No bytes change. */
export function setEncoding(project: Project, path: string, encoding: string): Project {
  const settings = readSettings(project);
  if (encodingOf(settings, path) === settings.encoding) return withEncoding(project, encoding);
  return withScripts(
    project,
    settings.scripts.map((script) => (script.path === path ? { path, encoding } : script)),
  );
}
