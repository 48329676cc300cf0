import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_FRAMES } from '../default-frames.ts';
import { warmUp } from '../gl/contexts.ts';
import { type RunSettings, scriptOptions } from '../settings/run-settings.ts';
import { readSources } from '../sources.ts';
import { addRunSettings, wholeArgument } from './options.ts';

export interface RunFlags extends RunSettings {
  out?: string;
  every: number;
  outDir: string;
  input?: string;
  clock: 'virtual' | 'real';
  font?: { family: string; path: string }[];
  systemFonts?: boolean;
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

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .summary('run a script without a display')
    .description(`Run a script without a display, until it ends or its window draws frame ${DEFAULT_FRAMES}.`)
    .argument('<files...>', 'script files, run in order as one module')
    .option('--out <picture>', 'save the last frame; every frame with f-%03d.png or f.gif', parseOut)
    .option('--every <count>', 'in a sequence or GIF, keep one frame of each so many', wholeArgument(1), 1)
    .option('--out-dir <folder>', 'the only folder that the script writes to', 'out')
    .option('--input <events.json>', 'replay recorded input')
    .addOption(new Option('--clock <kind>', 'how time passes').choices(['virtual', 'real']).default('virtual'));
  addRunSettings(command)
    .option('--font <FAMILY=FILE>', 'supply a font; repeatable', parseFont)
    .option('--system-fonts', "also draw with this machine's fonts")
    .action(async (files: string[], flags: RunFlags) => {
      const sources = readSources(files, scriptOptions(files, flags));
      // Xvfb then starts on another core while the interpreter loads.
      if (sources.some(({ text }) => /\bGI\.Init\b/i.test(text))) warmUp();
      await (await import('./run.ts')).run(sources, flags);
    });
}
