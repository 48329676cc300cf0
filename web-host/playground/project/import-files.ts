// Files from the user's disk become a project, or part of one.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { PROJECT_FILE } from '../../../gi-bindings/project/project-file.ts';
import { withModules } from './file-changes.ts';
import { type Project, type ProjectFiles, pathFinder, sameBytes, withFiles } from './project.ts';
import { inRunningOrder } from './script-order.ts';
import { isScriptName, type ScriptEntry, settingsIfValid, withEncoding, withScripts } from './settings.ts';
import { textOf } from './text-file.ts';

/** Asks which encoding a file is in. Rejects when the user gives up. */
export type EncodingQuestion = (path: string, bytes: Uint8Array) => Promise<string>;

const OTHER_LANGUAGE = /\.(json|[cm]?[jt]s|md|html?|xml|svg|css|glsl|frag|vert|bak|conflict)$/i;
/** An assignment, the end of a function, or a line that is a call. */
const SCRIPT_TEXT = /:=|\bEndFunction\b|^[ \t]*[\w.\x80-\xff]+\(.*\);/im;
const SHADER_TEXT = /\bvoid\s+main\b/;
const BYTES_SAMPLED = 65_536;

/** Old scripts have any extension, and so has their data. */
function looksLikeScript(path: string, bytes: Uint8Array): boolean {
  if (isScriptName(path) || /\.sfm$/i.test(path)) return true;
  if (OTHER_LANGUAGE.test(path)) return false;
  const text = getBOMEncoding(bytes)
    ? (textOf(bytes, 'utf-8') ?? '')
    : latin1toString(bytes.subarray(0, BYTES_SAMPLED));
  return !text.includes('\0') && SCRIPT_TEXT.test(text) && !SHADER_TEXT.test(text);
}

/** In name order, but with a file called `main` last. */
function scriptsAmong(files: ProjectFiles): string[] {
  const isMain = (path: string): number => Number(/(^|\/)main\.\w+$/i.test(path));
  const paths = [...files].filter(([path, bytes]) => looksLikeScript(path, bytes)).map(([path]) => path);
  return paths.sort().sort((a, b) => isMain(a) - isMain(b));
}

/** Asks once for all the scripts that are not UTF-8. Gives the answer too. */
async function withEncodings(
  paths: readonly string[],
  files: ProjectFiles,
  known: string,
  ask: EncodingQuestion,
): Promise<{ scripts: ScriptEntry[]; encoding: string }> {
  const bytesOf = (path: string): Uint8Array => files.get(path) as Uint8Array;
  const unread = paths.find((path) => textOf(bytesOf(path), 'utf-8') === undefined);
  const encoding = unread === undefined || known !== 'utf-8' ? known : await ask(unread, bytesOf(unread));
  const scripts = paths.map((path) => {
    const asUtf8 = textOf(bytesOf(path), 'utf-8');
    return { path, encoding: asUtf8 === undefined || asUtf8 === textOf(bytesOf(path), encoding) ? encoding : 'utf-8' };
  });
  return { scripts, encoding };
}

/** A project of these files. It gets a `sunflurry.json` when it has none and needs one. */
export async function projectOf(
  name: string | undefined,
  files: ProjectFiles,
  ask: EncodingQuestion,
): Promise<Project> {
  if (files.has(PROJECT_FILE)) return { name: name ?? 'untitled', files };
  const found = await withEncodings(scriptsAmong(files), files, 'utf-8', ask);
  const scripts = inRunningOrder(found.scripts, files);
  const project = { name: name ?? scripts.at(-1)?.path ?? 'untitled', files };
  const listed = withScripts(
    project,
    scripts.map(({ path }) => ({ path, encoding: 'utf-8' })),
  );
  return found.encoding === 'utf-8' ? listed : withScripts(withEncoding(listed, found.encoding), scripts);
}

/** Adds files to a project; those that are scripts become its modules. */
export async function addFiles(project: Project, files: ProjectFiles, ask: EncodingQuestion): Promise<Project> {
  const settings = settingsIfValid(project);
  const joined = withFiles(project, files);
  if (settings === undefined || files.has(PROJECT_FILE)) return joined;
  const find = pathFinder(project.files);
  const added = scriptsAmong(files).filter((path) => find(path) === undefined);
  const { scripts } = await withEncodings(added, files, settings.encoding, ask);
  return withScripts(joined, withModules(settings.scripts, scripts));
}

/** The files of `project` that adding `files` would change. */
export function replacedBy(project: Project, files: ProjectFiles): string[] {
  const find = pathFinder(project.files);
  return [...files].flatMap(([path, bytes]) => {
    const present = find(path);
    return present === undefined || sameBytes(project.files.get(present), bytes) ? [] : [present];
  });
}

/** Whether the files could be a project of their own. */
export function holdsScripts(files: ProjectFiles): boolean {
  return files.has(PROJECT_FILE) || scriptsAmong(files).length > 0;
}

/** What loose files are to the open project: more of it, another version of its scripts, or a project of their own. */
export function relationTo(project: Project, files: ProjectFiles): 'part' | 'version' | 'separate' {
  const find = pathFinder(project.files);
  const scripts = scriptsAmong(files);
  if (files.has(PROJECT_FILE) || scripts.some((path) => find(path) === undefined)) return 'separate';
  const replaced = replacedBy(project, files);
  return scripts.some((path) => replaced.includes(find(path) as string)) ? 'version' : 'part';
}
