import type { Command } from 'commander';
import type { Variables } from '../../gi-bindings/project/settings.ts';
import type { Limits } from '../../interpreter/budget.ts';
import { encodingOption, limitOption, setOption } from './options.ts';

export interface CheckFlags {
  json?: boolean;
  each?: boolean;
  encoding?: string;
  set?: Variables;
  limit?: Partial<Limits>;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .summary('find what will break, without running anything')
    .description(
      'Report every problem that shows without running, then a porting summary. ' +
        'The files named are one module, as for run. In a folder, each .sf file is a script of its own.',
    )
    .argument('<paths...>', 'script files, or folders to search')
    .option('--json', 'write the report to standard output as JSON')
    .option('--each', 'check each named file as a script of its own')
    .addOption(encodingOption())
    .addOption(setOption())
    .addOption(limitOption())
    .action(async (paths: string[], flags: CheckFlags) => (await import('./check.ts')).checkPaths(paths, flags));
}
