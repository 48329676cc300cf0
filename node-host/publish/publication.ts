import { readFileSync, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import type { ProjectSettings } from '../../gi-bindings/project/project-file.ts';
import { listedFiles, NamedFiles, type Published } from '../../gi-bindings/project/published-files.ts';
import { Budget } from '../../interpreter/budget.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { parser } from '../../lang/parser.ts';
import type { Program } from '../../lang/syntax.ts';
import { diskTree } from '../project/disk-tree.ts';
import { openProject, type Project, readScript } from '../project/project.ts';
import type { Inputs } from '../watching.ts';

export interface PublishOptions extends Omit<ProjectSettings, 'assets'> {
  /** Globs for the files to publish, in place of those that the scripts and the project file name. */
  assets?: readonly string[];
  /** The file of the host module. */
  host?: string;
  /** A script's text as an editor has it, in place of the file's. */
  unsaved?(path: string): string | undefined;
}

export interface Asset {
  /** Under the project's folder, with forward slashes. */
  path: string;
  file: string;
  size: number;
}

/** A module with all that a browser needs to run it. */
export interface Publication {
  project: Project;
  /** With their names as the author gave them, for messages on this machine. */
  programs: Program[];
  names: NamedFiles;
  assets: Asset[];
  /** About the files; each program has its own. */
  warnings: Diagnostic[];
}

/** Throws a `ScriptFailure` for syntax errors. */
export function parseProject(project: Project, unsaved?: PublishOptions['unsaved']): Program[] {
  const { limits } = new Budget(project.settings.limit);
  const programs = project.scripts.map((script) => {
    const text = unsaved?.(script.path);
    return parser.parse(
      text === undefined ? readScript(script, project.settings) : { name: script.path, text },
      limits,
    );
  });
  const errors = programs.flatMap(({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error'));
  if (errors.length > 0) throw new ScriptFailure(errors);
  return programs;
}

export function assetAt(folder: string, path: string): Asset {
  const file = join(resolve(folder), path);
  return { path, file, size: statSync(file).size };
}

/** `paths` are a project or the scripts of one module. `inputs` is told what the result depends on, even if it throws. */
export function preparePublication(paths: readonly string[], options: PublishOptions, inputs?: Inputs): Publication {
  const { assets: only, host: _, unsaved, ...flags } = options;
  inputs?.addSearch(() => openProject(paths));
  const project = openProject(paths, flags);
  const { folder, scripts, settings } = project;
  inputs?.add(...scripts.map(({ path }) => path));
  const programs = parseProject(project, unsaved);
  const names = new NamedFiles(programs, Object.keys(settings.set ?? {}));
  const choose = (): Published => {
    const tree = diskTree(folder, { confined: true });
    return only ? listedFiles(tree, only) : names.publish(tree, settings.assets);
  };
  inputs?.addSearch(() => choose().paths);
  const { paths: chosen, warnings } = choose();
  const assets = chosen.map((path) => assetAt(folder, path));
  for (const { file } of assets) inputs?.add(file);
  return { project, programs, names, assets, warnings };
}

/** An address that holds the file itself. */
export function inlineAddress({ file }: Asset): string {
  return `data:;base64,${readFileSync(file, 'base64')}`;
}

/** A script loads its files one after another, so a request for each small one would take most of its time. */
export function isSmall({ size }: Asset): boolean {
  return size < 4096;
}

export function titleOf({ file, folder, scripts }: Project): string {
  return file ? basename(resolve(folder)) : basename(scripts[0].path).replace(/\.sf$/i, '');
}

/** The programs as they go out: a page should not tell where they lay on the author's machine. */
export function publicPrograms({ programs, project }: Publication): Program[] {
  return programs.map((program) => {
    const name = relative(project.folder, program.source.name)
      .split(sep)
      .join('/')
      .replace(/^(\.\.|\w:)\/(.*\/)?/, '');
    return {
      ...program,
      source: { name, text: program.source.text },
      diagnostics: program.diagnostics.map((found) => ({
        ...found,
        place: found.place && { ...found.place, file: name },
      })),
    };
  });
}

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1000)} KB`;
}

/** A file with its size, as the commands list it. */
export function describeFile({ path, size }: Pick<Asset, 'path' | 'size'>): string {
  return `${path} (${kilobytes(size)})`;
}
