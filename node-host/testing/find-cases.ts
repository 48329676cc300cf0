import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, normalize, resolve } from 'node:path';
import { isHidden } from '../../gi-bindings/project/file-tree.ts';
import { overridden, PROJECT_FILE } from '../../gi-bindings/project/project-file.ts';
import { describeError } from '../describe-error.ts';
import { type Project, projectFileAbove, projectFileAt, readProject } from '../project/project.ts';
import { UsageError } from '../usage-error.ts';
import type { CaseSettings, TestCase } from './case.ts';
import { readSettings } from './read-settings.ts';

const SETTINGS_FILE = /\.test\.json$/i;

/** A script or a project, its settings, or both. */
interface Found {
  stem: string;
  script?: string;
  settings?: string;
  /** The project file that it lies under. */
  project?: string;
}

/** Sorts the files that it meets by their stems. */
class Search {
  readonly byStem = new Map<string, Found>();
  private readonly extensions: readonly string[];

  constructor(extensions: readonly string[]) {
    this.extensions = extensions;
  }

  addPath(path: string): void {
    if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
    if (basename(path) === PROJECT_FILE) this.addFolder(dirname(path));
    else if (statSync(path).isDirectory()) this.addFolder(path);
    else this.addNamed(normalize(path));
  }

  /** A script that is named stands alone, as for `run`; a settings file without one belongs to its project. */
  private addNamed(file: string): void {
    const stem = this.stemOf(file);
    if (stem === undefined) throw new UsageError(`${file} is not a folder, a .sf script or a .test.json file.`);
    const project = SETTINGS_FILE.test(file) ? projectFileAbove(dirname(file)) : undefined;
    for (const part of [`${stem}.sf`, `${stem}.test.json`, file]) if (existsSync(part)) this.addFile(part, project);
  }

  private addFolder(folder: string, outer?: string): void {
    const own = projectFileAt(folder);
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !isHidden(name))
      .sort((first, second) => (first.name < second.name ? -1 : 1));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) this.addFolder(path, own ?? outer);
      else if (SETTINGS_FILE.test(path)) this.addFile(path, own ?? outer ?? projectFileAbove(folder));
      else if (own === undefined && outer === undefined) this.addFile(path);
    }
    if (own === undefined || [...this.byStem.values()].some(({ project }) => project === own)) return;
    const stem = own.replace(/\.json$/, '');
    this.byStem.set(resolve(stem), { stem, project: own });
  }

  private addFile(file: string, project?: string): void {
    const stem = this.stemOf(file);
    if (stem === undefined) return;
    const kind = SETTINGS_FILE.test(file) ? 'settings' : 'script';
    this.byStem.set(resolve(stem), { stem, project, ...this.byStem.get(resolve(stem)), [kind]: file });
  }

  private stemOf(file: string): string | undefined {
    const ending = ['.test.json', ...this.extensions].find((one) => file.toLowerCase().endsWith(one));
    // Otherwise `game.sf` would hide `game.txt`.
    return ending === '.sf' || ending === '.test.json' ? file.slice(0, -ending.length) : ending && file;
  }
}

function casesOf(found: Found, flags: CaseSettings, projectOf: (file: string) => Project): TestCase[] {
  const { stem, script = `${stem}.sf`, settings: file } = found;
  const name = found.project === undefined && existsSync(script) ? script : (file ?? found.project ?? script);
  try {
    const project = found.project === undefined ? undefined : projectOf(found.project);
    return (file === undefined ? [{}] : readSettings(file)).map((own: CaseSettings) => {
      const scripts = own.scripts?.map((path) => ({ path })) ?? project?.scripts ?? [{ path: script }];
      return {
        name: own.name ? `${name} (${own.name})` : name,
        stem: own.name ? `${stem}.${own.name}` : stem,
        folder: project?.folder ?? dirname(scripts[0].path),
        file: project?.file,
        scripts,
        settings: {
          ...overridden(overridden(project?.settings ?? {}, flags), own),
          tolerance: { ...flags.tolerance, ...own.tolerance },
        },
      };
    });
  } catch (error) {
    return [{ name, stem, folder: dirname(stem), scripts: [], settings: {}, fault: describeError(error) }];
  }
}

/**
 * The tests under some folders or files, skipped ones included, in the same order on every machine.
 * Outside projects, a script is a file with one of the `extensions`.
 */
export function findCases(paths: readonly string[], flags: CaseSettings, extensions = ['.sf']): TestCase[] {
  const search = new Search(extensions);
  for (const path of paths) search.addPath(path);
  const projects = new Map<string, Project>();
  const projectOf = (file: string): Project =>
    projects.get(file) ?? (projects.set(file, readProject(file)).get(file) as Project);
  const found = [...search.byStem.values()].map((files) => ({ files, cases: casesOf(files, flags, projectOf) }));
  const parts = new Set(
    found.flatMap(({ cases }) => cases.flatMap(({ settings }) => settings.scripts ?? [])).map((path) => resolve(path)),
  );
  return found
    .filter(({ files: { settings, script } }) => settings !== undefined || !script || !parts.has(resolve(script)))
    .flatMap(({ cases }) => cases);
}
