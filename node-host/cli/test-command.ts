import { type Command, InvalidArgumentError } from 'commander';
import type { RunSettings } from '../settings/run-settings.ts';
import { DEFAULT_TOLERANCE } from '../testing/compare-pictures.ts';
import { addRunSettings, browserOption, wholeArgument } from './options.ts';

export interface TestFlags extends RunSettings {
  update?: boolean;
  watch?: boolean;
  browser?: boolean;
  only?: string;
  outDir: string;
  channelTolerance?: number;
  pixelTolerance?: number;
  workers?: number;
  shard?: { index: number; count: number };
}

/** The command that `test` starts its workers with. */
export const WORKER_COMMAND = 'test-worker';

function parseShard(text: string): TestFlags['shard'] {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be a part and the number of parts, such as 2/4.');
}

/** Gives the options as they were typed, but for those that do not bear on a test's result. */
function recordOptions(command: Command): () => string[] {
  const words: string[] = [];
  for (const option of command.options) {
    if (['update', 'watch', 'only', 'workers', 'shard'].includes(option.name())) continue;
    command.on(`option:${option.name()}`, (value?: string) =>
      words.push(`--${option.name()}`, ...(value === undefined ? [] : [value])),
    );
  }
  return () => words;
}

export function addTestCommand(program: Command): void {
  const { channel, pixels } = DEFAULT_TOLERANCE;
  const command = program
    .command('test')
    .summary('compare scripts with their expected pictures and output')
    .description(
      'Run each NAME.sf and compare it with NAME.expected.png and NAME.expected.txt. ' +
        'Settings in NAME.test.json win over these options.',
    )
    .argument('<paths...>', 'projects, folders to search, or script files')
    .option('--update', 'write the expected files that are missing or differ')
    .option('--only <test>', 'run one test, named as its expected files are without .expected.png')
    .addOption(browserOption())
    .option('--watch', 'run again whenever a file changes')
    .option('--channel-tolerance <levels>', `a pixel differs past this (default: ${channel})`, wholeArgument(0, 255))
    .option('--pixel-tolerance <count>', `how many pixels may differ (default: ${pixels})`, wholeArgument(0))
    .option('--out-dir <folder>', 'where the report of failures goes', 'out')
    .option('--workers <count>', 'how many processes (default: one a core)', wholeArgument(1, 256))
    .option('--shard <part/parts>', 'run only this share of the tests', parseShard);
  const repeatedOptions = recordOptions(addRunSettings(command));
  command.action(async (paths: string[], flags: TestFlags) => {
    const { test } = await import('./test.ts');
    const request = { paths, flags, repeated: repeatedOptions() };
    if (flags.watch) await (await import('./watch.ts')).watch((inputs) => test(request, inputs));
    else await test(request);
  });
  program.command(WORKER_COMMAND, { hidden: true }).action(async () => {
    (await import('../testing/run-case.ts')).serveCases();
  });
}
