import type { Command } from 'commander';
import { UsageError } from '../usage-error.ts';
import { wholeArgument } from './options.ts';
import { addPublishOptions, type PublishFlags, publishOptions } from './publish-options.ts';
import { note } from './terminal.ts';

const USUAL_PORT = 5280;

async function serve(files: string[], flags: PublishFlags & { port?: number }): Promise<void> {
  // A wrong name or encoding is told here; later mistakes show in the page.
  (await import('../sources.ts')).readSources(files, flags);
  const { startServer } = await import('../publish/server.ts');
  const options = publishOptions(flags);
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
