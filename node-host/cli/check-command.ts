import { type Command, InvalidArgumentError } from 'commander';
import type { CheckSettings } from '../project/check-paths.ts';
import { encodingOption, hostOption, limitOption, setOption } from './options.ts';

export interface CheckFlags extends CheckSettings {
  json?: boolean;
  host?: string;
  stubs?: string;
}

function parseExtensions(text: string, before: string[] = []): string[] {
  const names = text.split(',').map((name) =>
    name
      .trim()
      .replace(/^\*?\./, '')
      .toLowerCase(),
  );
  if (names.every((name) => /^[^.*/\\]+$/.test(name))) return [...before, ...names.map((name) => `.${name}`)];
  throw new InvalidArgumentError('It must be extensions, such as sfm,txt.');
}

function parseStubs(file: string): string {
  if (/\.m?[jt]s$/i.test(file)) return file;
  throw new InvalidArgumentError('It must end in .js, .mjs, .ts or .mts.');
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .summary('find what will break, without running anything')
    .description(
      'Report every problem that shows without running, then a porting summary. ' +
        'The files named are one module, as for run. In a folder with no project file, .sf files that need each other are joined.',
    )
    .argument('<paths...>', 'projects, script files, or folders to search')
    .option('--json', 'write the report to standard output as JSON')
    .option('--each', 'check each file as a script of its own')
    .option('--ext <extensions>', 'in a folder, also take files such as sfm,txt for scripts', parseExtensions)
    .option('--stubs <module>', 'write a host module with an entry for all that is missing', parseStubs)
    .addOption(hostOption())
    .addOption(encodingOption())
    .addOption(setOption())
    .addOption(limitOption())
    .action(async (paths: string[], flags: CheckFlags) => (await import('./check.ts')).check(paths, flags));
}
