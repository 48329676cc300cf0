import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { openProject, readScripts, requireHost } from '../project/project.ts';
import type { Asset, Publication, PublishOptions } from '../publish/publication.ts';
import { UsageError } from '../usage-error.ts';
import { wholeArgument } from './options.ts';
import { addPublishOptions } from './publish-options.ts';
import { note } from './terminal.ts';

const USUAL_PORT = 5280;

/** Says what goes out, and again when that changes. */
function lister(describe: (asset: Asset) => string): (publication: Publication) => void {
  let shown = new Set<string>();
  return ({ assets, warnings }) => {
    const lines = [...warnings.map(formatDiagnostic), ...assets.map((asset) => `Publishing ${describe(asset)}`)];
    const news = lines.filter((line) => !shown.has(line));
    if (news.length > 0) note(news.join('\n'));
    shown = new Set(lines);
  };
}

async function serve(files: string[], flags: PublishOptions & { port?: number }): Promise<void> {
  // A wrong name or encoding is told here; later mistakes show in the page.
  const project = openProject(files, { ...flags, assets: undefined });
  readScripts(project);
  requireHost(project, flags.host);
  if (flags.host !== undefined && !existsSync(flags.host))
    throw new UsageError(`There is no host module ${flags.host}.`);
  const [{ startServer }, { describeFile }] = await Promise.all([
    import('../publish/server.ts'),
    import('../publish/publication.ts'),
  ]);
  const options = { ...flags, onPublish: lister(describeFile) };
  const { url } = await startServer(files, { ...options, port: flags.port ?? USUAL_PORT }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (flags.port !== undefined) throw new UsageError(`Port ${flags.port} is in use. Choose another with --port.`);
    return startServer(files, { ...options, port: 0 });
  });
  note(`Serving at ${url} (the page reloads when you save; Ctrl-C stops)`);
}

export function addServeCommand(program: Command): void {
  addPublishOptions(program.command('serve').description("show a script in this machine's browser, reloading on save"))
    .option('--port <number>', `the port on 127.0.0.1 (default: ${USUAL_PORT}, or a free one)`, wholeArgument(0, 65535))
    .action(serve);
}
