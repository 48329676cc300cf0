import { type Command, InvalidArgumentError } from 'commander';
import { encodingOption } from './options.ts';

export interface FormatFlags {
  check?: boolean;
  indent?: string;
  encoding?: string;
}

function parseIndent(text: string): string {
  if (text === 'tab') return '\t';
  if (/^[1-8]$/.test(text)) return ' '.repeat(Number(text));
  throw new InvalidArgumentError('It must be tab, or a number of spaces from 1 to 8.');
}

export function addFormatCommand(program: Command): void {
  program
    .command('format')
    .summary('tidy indentation and spacing')
    .description(
      'Tidy the indentation and spacing of scripts in place. Comments, encoding and line ends stay as they are.',
    )
    .argument('<paths...>', 'script files, projects, or folders to search')
    .option('--check', 'change nothing, and fail if a file is not formatted')
    .option('--indent <tab|N>', "one level of indentation; by default the file's own, or 2 spaces", parseIndent)
    .addOption(encodingOption())
    .action(async (paths: string[], flags: FormatFlags) => (await import('./format.ts')).formatPaths(paths, flags));
}
