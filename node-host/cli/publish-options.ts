// The options that `serve` and `build` share.
import type { Command } from 'commander';
import { pixelRatio } from '../../gi-bindings/project/settings.ts';
import { argument, encodingOption, hostOption, limitOption, seedOption, setOption, sizeOption } from './options.ts';

export function addPublishOptions(command: Command): Command {
  const assets = "publish these files of the script's folder, in place of those that it names; repeatable";
  command
    .argument('<files...>', "a project's folder, or script files to run in order as one module")
    .option('--assets <glob>', assets, (glob: string, before: string[] = []) => [
      ...before,
      glob.replaceAll('\\', '/').replace(/^\.\//, ''),
    ])
    .option('--pixel-ratio <number|device>', 'script pixels for each CSS pixel', argument(pixelRatio))
    .option('--messages', 'show what Message prints (default)')
    .option('--no-messages', 'do not show it');
  for (const option of [sizeOption, setOption, seedOption, encodingOption, hostOption, limitOption])
    command.addOption(option());
  return command;
}
