// What `check` makes of the paths that it is given.
import { statSync } from 'node:fs';
import { basename, dirname, extname, relative, resolve, sep } from 'node:path';
import { checkModule } from '../../gi-bindings/project/check-module.ts';
import { joinFiles } from '../../gi-bindings/project/join-files.ts';
import { PROJECT_FILE, type ProjectSettings } from '../../gi-bindings/project/project-file.ts';
import { NamedFiles } from '../../gi-bindings/project/published-files.ts';
import { Budget } from '../../interpreter/budget.ts';
import type { Finding } from '../../interpreter/checker/findings.ts';
import type { CheckedScript } from '../../interpreter/checker/summary.ts';
import { type HostModule, withHost } from '../../interpreter/embedding/host-module.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import { parser } from '../../lang/parser.ts';
import type { Program } from '../../lang/syntax.ts';
import { limitsForHeap } from '../heap-limits.ts';
import type { TestCase } from '../testing/case.ts';
import { findCases } from '../testing/find-cases.ts';
import { UsageError } from '../usage-error.ts';
import { diskTree } from './disk-tree.ts';
import { hostReminder, projectFileAt, readProject, readScript } from './project.ts';

export interface CheckSettings extends Pick<ProjectSettings, 'encoding' | 'set' | 'limit'> {
  /** Each named file is a module of its own. */
  each?: boolean;
  /** Besides `.sf`, in folders without a project file. */
  ext?: string[];
  /** The file of the host module. */
  host?: string;
  /** Is told of a project that lacks its host module, and of files that are passed over. */
  onNote?(text: string): void;
}

export interface CheckedModule extends CheckedScript {
  /** Empty when a file could not be read. */
  programs: Program[];
  /** All that the host adds to it. */
  additions: HostModule;
  /** Its project file. */
  project?: string;
  /** The project file that it should have, when it was joined from loose files. */
  proposal?: { file: string; content: { scripts: string[]; encoding?: string; set?: ProjectSettings['set'] } };
}

type Module = Pick<TestCase, 'scripts' | 'settings' | 'fault' | 'file'>;

function unreadable(message: string): Finding {
  return { severity: 'error', code: 'unreadable', message };
}

function checkOne({ scripts, settings, fault, file }: Module, host: HostModule): CheckedModule {
  const { limits } = new Budget(limitsForHeap(settings.limit));
  const programs: Program[] = [];
  const failures = fault === undefined ? [] : [unreadable(fault.replace(/^error: /, ''))];
  for (const script of scripts) {
    try {
      programs.push(parser.parse(readScript(script, { ...settings, limit: limits }), limits));
    } catch (error) {
      if (error instanceof ScriptFailure) failures.push(...error.diagnostics);
      else if (error instanceof UsageError) failures.push(unreadable(error.message));
      else throw error;
    }
  }
  const additions = withHost({ globals: settings.set }, host);
  const module = { files: scripts.map(({ path }) => path), additions, project: file };
  if (failures.length === 0) return { ...module, programs, findings: checkModule(programs, additions) };
  // What an unread file declares would seem unknown in the others.
  return { ...module, programs: [], findings: [...failures, ...programs.flatMap((each) => each.diagnostics)] };
}

function proposalFor(files: readonly string[], { encoding, set }: CheckSettings): CheckedModule['proposal'] {
  let folder = dirname(files[files.length - 1]);
  while (files.some((file) => relative(folder, file).startsWith(`..${sep}`))) folder = dirname(folder);
  const scripts = files.map((file) => relative(folder, file).split(sep).join('/'));
  return { file: `${folder === '.' ? '' : folder + sep}${PROJECT_FILE}`, content: { scripts, encoding, set } };
}

function noScripts(folder: string): UsageError {
  const extensions = new Set(
    diskTree(folder, { confined: false })
      .glob('**')
      .map((file) => extname(file).slice(1).toLowerCase()),
  );
  const seen = [...extensions].filter((extension) => extension !== '').slice(0, 12);
  const advice = seen.length > 0 ? `, which has ${seen.join(', ')}. Name the extensions of its scripts with --ext` : '';
  return new UsageError(`There are no .sf files in "${folder}"${advice}.`);
}

/** Levels and the like often share an extension with scripts. They do not parse, and a script names them. */
function dataFilesAmong(loose: readonly CheckedModule[], modules: readonly CheckedModule[]): CheckedModule[] {
  const parses = ({ programs }: CheckedModule): boolean =>
    programs.every(({ diagnostics }) => diagnostics.every(({ severity }) => severity !== 'error'));
  const suspects = loose.filter((each) => extname(each.files[0]).toLowerCase() !== '.sf' && !parses(each));
  if (suspects.length === 0) return [];
  const named = new Set(
    modules.filter(parses).flatMap(({ programs, files, project, proposal }) => {
      const folder = dirname(project ?? proposal?.file ?? files[0]);
      const { paths } = new NamedFiles(programs).publish(diskTree(folder, { confined: false }));
      return paths.map((path) => resolve(folder, path));
    }),
  );
  return suspects.filter(({ files }) => named.has(resolve(files[0])));
}

/** A folder is searched as `test` searches it. Files that stand alone there, and need each other, are checked as one. */
function checkFolder(
  folder: string,
  { each, ext = [], host: hostFile, onNote, ...settings }: CheckSettings,
  host: HostModule,
): CheckedModule[] {
  const cases = findCases([folder], settings, ['.sf', ...ext]);
  if (cases.length === 0) throw noScripts(folder);
  for (const reminder of new Set(cases.flatMap((found) => hostReminder(found, hostFile) ?? [])))
    onNote?.(`Skipped: ${reminder}`);
  const distinct = new Map(
    cases.map((found) => [found.scripts.map(({ path }) => path).join('\0') || found.name, found]),
  );
  const checked = [...distinct.values()]
    .filter((found) => !hostReminder(found, hostFile))
    .map((found) => checkOne(found, host));
  const loose = checked.filter(({ programs, project }) => programs.length === 1 && project === undefined && !each);
  const joined = joinFiles(loose.map(({ programs, findings }) => ({ program: programs[0], findings }))).map((parts) => {
    const programs = parts.map(({ program }) => program);
    const files = programs.map(({ source }) => source.name);
    const { additions } = loose.find(({ files: [file] }) => file === files[files.length - 1]) as CheckedModule;
    return {
      files,
      programs,
      additions,
      findings: checkModule(programs, additions),
      proposal: proposalFor(files, settings),
    };
  });
  const taken = new Set(joined.flatMap(({ programs }) => programs));
  const modules = [...joined, ...checked.filter(({ programs }) => !taken.has(programs[0]))];
  const data = new Set(
    dataFilesAmong(
      loose.filter(({ programs }) => !taken.has(programs[0])),
      modules,
    ),
  );
  if (data.size > 0) onNote?.(`Passed over as the scripts' data: ${[...data].map(({ files }) => files[0]).join(', ')}`);
  return modules.filter((module) => !data.has(module));
}

export function checkPaths(paths: readonly string[], options: CheckSettings, host: HostModule = {}): CheckedModule[] {
  const { each, encoding, set, limit, ext, host: hostFile, onNote } = options;
  const settings = { encoding, set, limit };
  const missing = paths.find((path) => !statSync(path, { throwIfNoEntry: false }));
  if (missing !== undefined) throw new UsageError(`There is no file or folder ${missing}.`);
  const wholes = paths.filter((path) => statSync(path).isDirectory() || basename(path) === PROJECT_FILE);
  const files = paths.filter((path) => !wholes.includes(path)).map((path) => ({ path }));
  const modules = each || files.length === 0 ? files.map((file) => [file]) : [files];
  return [
    ...modules.map((scripts) => checkOne({ scripts, settings }, host)),
    ...wholes.flatMap((path) => {
      const file = projectFileAt(path);
      if (file === undefined) return checkFolder(path, { ...settings, each, ext, host: hostFile, onNote }, host);
      const project = readProject(file, settings);
      const reminder = hostReminder(project, hostFile);
      if (reminder) onNote?.(reminder);
      return checkOne(project, host);
    }),
  ];
}
