import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_FRAMES } from '../default-frames.ts';
import { warmUp } from '../gl/contexts.ts';
import type { RunSettings } from '../settings/run-settings.ts';
import type { Inputs } from '../watching.ts';
import { addRunSettings, browserOption, wholeArgument } from './options.ts';
import { readRunInput } from './run-input.ts';

export interface RunFlags extends RunSettings {
  eval?: string;
  watch?: boolean;
  browser?: boolean;
  out?: string;
  every: number;
  outDir: string;
  input?: string;
  clock: 'virtual' | 'real';
  font?: { family: string; path: string }[];
  systemFonts?: boolean;
  traceFrame?: number;
  profile?: boolean;
  profileOut?: string;
}

function parseOut(path: string): string {
  if (/\.(png|jpe?g|bmp|gif)$/i.test(path)) return path;
  throw new InvalidArgumentError('It must end in .png, .jpg, .bmp or .gif.');
}

function parseFont(text: string, before: RunFlags['font'] = []): RunFlags['font'] {
  const pair = /^([^=]+)=(.+)$/.exec(text);
  if (!pair) throw new InvalidArgumentError('It must be FAMILY=FILE, such as Tahoma=fonts/tahoma.ttf.');
  return [...before, { family: pair[1], path: pair[2] }];
}

async function start(paths: string[], flags: RunFlags, inputs?: Inputs, signal?: AbortSignal): Promise<void> {
  const input = await readRunInput(paths, flags, inputs);
  // Xvfb then starts on another core while the interpreter loads.
  if (!flags.browser && input.sources.some(({ text }) => /\bGI\.Init\b/i.test(text))) warmUp();
  await (await import('./run.ts')).run(input, { inputs, signal });
}

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .summary('run a script without a display')
    .description(`Run a script without a display, until it ends or its window draws frame ${DEFAULT_FRAMES}.`)
    .argument('[files...]', "a project's folder, or script files to run in order as one module; - is standard input")
    .option('-e, --eval <text>', 'run this text, after the files if there are any')
    .option('--out <picture>', 'save the last frame; every frame with f-%03d.png or f.gif', parseOut)
    .option('--every <count>', 'in a sequence or GIF, keep one frame of each so many', wholeArgument(1), 1)
    .option('--out-dir <folder>', 'the only folder that the script writes to', 'out')
    .option('--input <events.json>', 'replay recorded input')
    .addOption(new Option('--clock <kind>', 'how time passes').choices(['virtual', 'real']).default('virtual'));
  addRunSettings(command)
    .option('--font <FAMILY=FILE>', 'supply a font; repeatable', parseFont)
    .option('--system-fonts', "also draw with this machine's fonts")
    .addOption(browserOption())
    .option('--trace-frame <number>', "list that frame's calls, and the draws that they merged into", wholeArgument(1))
    .addOption(new Option('--profile', 'list the time and calls of each function and line').conflicts('browser'))
    .addOption(
      new Option('--profile-out <file.cpuprofile>', 'save a profile for Chrome or VS Code').conflicts('browser'),
    )
    .option('--watch', 'run again whenever a file changes')
    .action(async (paths: string[], flags: RunFlags) => {
      if (flags.watch)
        await (await import('./watch.ts')).watch((inputs, signal) => start(paths, flags, inputs, signal));
      else await start(paths, flags);
    });
}
