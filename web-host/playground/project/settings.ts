// A project's `sunflurry.json`, read and changed. Without one, its `.sf` files are its scripts, in UTF-8.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { FileTree } from '../../../gi-bindings/project/file-tree.ts';
import {
  PROJECT_FILE,
  type ProjectSettings,
  parseProjectFile,
  type ScriptFile,
} from '../../../gi-bindings/project/project-file.ts';
import { expandScripts } from '../../../gi-bindings/project/script-files.ts';
import { decodeSettings } from '../../../gi-bindings/script/decode-source.ts';
import { parseJson } from '../../../interpreter/schema/validate.ts';
import { type Project, withFile } from './project.ts';

export type ScriptEntry = Required<ScriptFile>;

export interface Settings extends ProjectSettings {
  /** With the globs expanded. */
  scripts: ScriptEntry[];
  encoding: string;
  needsHost?: string;
}

export function isScriptName(path: string): boolean {
  return /\.sf$/i.test(path);
}

function standardName(encoding = 'utf-8'): string {
  return normalizeEncoding(encoding) ?? encoding;
}

function projectFileText({ files }: Project): string | undefined {
  const bytes = files.get(PROJECT_FILE);
  return bytes && decodeSettings(PROJECT_FILE, bytes);
}

/** As they are written. */
function fieldsOf(project: Project): { scripts?: unknown[]; encoding?: string } {
  return parseJson(PROJECT_FILE, projectFileText(project) ?? '{}') ?? {};
}

/** Throws when `sunflurry.json` has a mistake. */
export function readSettings(project: Project): Settings {
  const text = projectFileText(project);
  const paths = [...project.files.keys()];
  if (text === undefined) {
    const scripts = paths.filter(isScriptName).sort();
    return { scripts: scripts.map((path) => ({ path, encoding: 'utf-8' })), encoding: 'utf-8' };
  }
  const written = fieldsOf(project);
  // The list is empty between unticking one script and ticking another.
  if (written.scripts?.length === 0) return { scripts: [], encoding: standardName(written.encoding) };
  const file = parseProjectFile(text);
  const scripts = expandScripts(file.scripts, FileTree.of(paths));
  return {
    ...file,
    scripts: scripts.map(({ path, encoding }) => ({ path, encoding: standardName(encoding ?? file.encoding) })),
    encoding: standardName(file.encoding),
  };
}

/** `undefined` while `sunflurry.json` has a mistake. */
export function settingsIfValid(project: Project): Settings | undefined {
  try {
    return readSettings(project);
  } catch {
    return undefined;
  }
}

export function encodingOf(settings: Settings | undefined, path: string): string {
  if (settings === undefined || path === PROJECT_FILE) return 'utf-8';
  return settings.scripts.find((script) => script.path === path)?.encoding ?? settings.encoding;
}

function withFields(project: Project, changed: object): Project {
  const json = `${JSON.stringify({ ...fieldsOf(project), ...changed }, undefined, 2)}\n`;
  return withFile(project, PROJECT_FILE, new TextEncoder().encode(json));
}

function withListedScripts(project: Project, scripts: readonly ScriptEntry[]): Project {
  const shared = standardName(fieldsOf(project).encoding);
  return withFields(project, {
    scripts: scripts.map(({ path, encoding }) => (encoding === shared ? path : { path, encoding })),
  });
}

/** The same project, with a `sunflurry.json` if it had none. */
export function withProjectFile(project: Project): Project {
  return project.files.has(PROJECT_FILE) ? project : withListedScripts(project, readSettings(project).scripts);
}

/** Makes these the project's scripts. Globs that already give them stay, and a lone `.sf` file needs no list. */
export function withScripts(project: Project, scripts: readonly ScriptEntry[]): Project {
  const present = new Map(settingsIfValid(project)?.scripts.map(({ path, encoding }) => [path, encoding]));
  const areGiven =
    present.size === scripts.length && scripts.every(({ path, encoding }) => present.get(path) === encoding);
  const suffices = project.files.has(PROJECT_FILE) ? scripts.length > 0 : scripts.length < 2;
  return areGiven && suffices ? project : withListedScripts(project, scripts);
}

/** Sets the encoding of text files, and of the scripts that name none of their own. */
export function withEncoding(project: Project, encoding: string): Project {
  return withFields(withProjectFile(project), { encoding });
}
