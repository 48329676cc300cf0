import { extname } from 'node:path';
import type { Command } from 'commander';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { UsageError } from '../usage-error.ts';
import { writeWhole } from '../write-whole.ts';
import { addPublishOptions, type PublishFlags, publishOptions } from './publish-options.ts';
import { note } from './terminal.ts';

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1000)} KB`;
}

async function build(files: string[], flags: PublishFlags & { out: string }): Promise<void> {
  // This also keeps a slip from overwriting the script or one of its pictures.
  if (!/^\.html?$/i.test(extname(flags.out))) throw new UsageError('--out must name an .html file.');
  const { buildPage } = await import('../publish/build-page.ts');
  const { html, assets, warnings } = buildPage(files, publishOptions(flags));
  for (const warning of warnings) note(formatDiagnostic(warning));
  if (flags.assets && assets.length === 0) note("warning: --assets matches no file in the script's folder.");
  for (const { path, size } of assets) note(`Embedded ${path} (${kilobytes(size)})`);
  writeWhole(flags.out, html);
  note(`Saved ${flags.out} (${kilobytes(Buffer.byteLength(html))})`);
}

export function addBuildCommand(program: Command): void {
  addPublishOptions(program.command('build').description('make one HTML file that runs a script with no network'))
    .requiredOption('--out <page>', 'the HTML file to write')
    .action(build);
}
