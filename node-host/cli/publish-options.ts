// The options that `serve` and `build` share.
import type { Command } from 'commander';
import type { Size } from '../../gi-bindings/project/settings.ts';
import type { PublishOptions } from '../publish/publication.ts';
import { encodingOption, seedOption, sizeOption } from './options.ts';

export interface PublishFlags {
  assets?: string[];
  size?: Size;
  seed?: number;
  encoding?: string;
}

export function addPublishOptions(command: Command): Command {
  const assets = "publish these files of the script's folder, in place of those that it names; repeatable";
  return command
    .argument('<files...>', 'script files, run in order as one module')
    .option('--assets <glob>', assets, (glob: string, before: string[] = []) => [...before, glob.replaceAll('\\', '/')])
    .addOption(sizeOption())
    .addOption(seedOption())
    .addOption(encodingOption());
}

export function publishOptions({ assets, size, seed, encoding }: PublishFlags): PublishOptions {
  return { assets, ...size, seed, encoding };
}
