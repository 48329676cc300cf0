import { extname } from 'node:path';
import type { Command } from 'commander';
import type { PublishOptions } from '../publish/publication.ts';
import { UsageError } from '../usage-error.ts';
import { addPublishOptions } from './publish-options.ts';

export function addBuildCommand(program: Command): void {
  addPublishOptions(program.command('build').description('make one HTML file that runs a script with no network'))
    .requiredOption('--out <page>', 'the HTML file to write')
    .action(async (paths: string[], { out, ...options }: PublishOptions & { out: string }) => {
      // This also keeps a slip from overwriting the script or one of its pictures.
      if (!/^\.html?$/i.test(extname(out))) throw new UsageError('--out must name an .html file.');
      await (await import('./build.ts')).build(paths, options, out);
    });
}
