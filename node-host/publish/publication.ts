import { dirname, relative, resolve, sep } from 'node:path';
import { ScriptFailure } from '../../interpreter/errors.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { parser } from '../../lang/parser.ts';
import type { Program } from '../../lang/syntax.ts';
import type { PageSettings } from '../../web-host/page/page-data.ts';
import { readSources } from '../sources.ts';
import { type Asset, matchingAssets, mentionedAssets } from './assets.ts';
import { stringLiterals } from './program-facts.ts';

export interface PublishOptions extends PageSettings {
  /** Globs for the files to publish, in place of those that the script names. */
  assets?: readonly string[];
}

/** A script with all that a browser needs to run it. */
export interface Publication {
  /** The first script's folder. */
  folder: string;
  programs: Program[];
  assets: Asset[];
  warnings: Diagnostic[];
}

/** Throws a `ScriptFailure` for syntax errors. */
export function preparePublication(paths: readonly string[], options: PublishOptions): Publication {
  const folder = dirname(resolve(paths[0]));
  const parsed = readSources(paths, { encoding: options.encoding }).map((source) => parser.parse(source));
  const diagnostics = parsed.flatMap((program) => program.diagnostics);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new ScriptFailure(errors);
  const programs = parsed.map((program, index) => renamed(program, relative(folder, paths[index])));
  const strings = stringLiterals(programs);
  const assets = options.assets ? matchingAssets(folder, options.assets) : mentionedAssets(folder, strings);
  return { folder, programs, assets, warnings: diagnostics };
}

/** A page should not tell where its script lay on the author's machine. */
function renamed(program: Program, path: string): Program {
  const name = path
    .split(sep)
    .join('/')
    .replace(/^\.\.\/.*\/|^\.\.\//, '');
  return {
    ...program,
    source: { name, text: program.source.text },
    diagnostics: program.diagnostics.map((found) => ({
      ...found,
      place: found.place && { ...found.place, file: name },
    })),
  };
}
