// What `run` runs: a project or files, then standard input, then the text of `-e`.
import { buffer } from 'node:stream/consumers';
import { decodeSource } from '../../gi-bindings/script/decode-source.ts';
import type { Source } from '../../lang/source.ts';
import { openProject, readScripts, requireHost } from '../project/project.ts';
import { UsageError } from '../usage-error.ts';
import type { Inputs } from '../watching.ts';
import type { RunFlags } from './run-command.ts';

export interface RunInput {
  sources: Source[];
  folder: string;
  /** The flags, over the project's settings. */
  settings: RunFlags;
}

const STANDARD_INPUT = '-';

let piped: Promise<Uint8Array> | undefined;

export async function readRunInput(paths: string[], flags: RunFlags, inputs?: Inputs): Promise<RunInput> {
  const named = paths.filter((path) => path !== STANDARD_INPUT);
  const unnamed = paths.length === 0 && flags.eval === undefined;
  if (named.length < paths.length || (unnamed && !process.stdin.isTTY)) piped ??= buffer(process.stdin);
  const bytes = await piped;
  if (unnamed && !bytes?.length)
    throw new UsageError('Name a script or a project, or give a script with -e or on standard input.');
  if (named.length > 0) inputs?.addSearch(() => openProject(named));
  const project = named.length > 0 ? openProject(named, flags) : { folder: '.', scripts: [], settings: flags };
  inputs?.add(...project.scripts.map(({ path }) => path), flags.input);
  requireHost(project, flags.host);
  const sources = readScripts(project);
  if (bytes) sources.push(decodeSource('<stdin>', bytes, project.settings.encoding));
  if (flags.eval !== undefined) sources.push({ name: '<-e>', text: flags.eval });
  return { sources, folder: project.folder, settings: project.settings };
}
