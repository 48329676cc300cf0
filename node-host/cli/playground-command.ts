import type { Command } from 'commander';
import { UsageError } from '../usage-error.ts';
import { wholeArgument } from './options.ts';
import { note } from './terminal.ts';

const USUAL_PORT = 5281;

async function playground({ port }: { port: number }): Promise<void> {
  const { startPlayground } = await import('../playground-server.ts');
  // No other port is taken unasked: the browser would show none of the user's projects there.
  const { url } = await startPlayground(port).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new UsageError(
      `Port ${port} is in use, perhaps by a playground at http://127.0.0.1:${port}/. ` +
        'Choose another with --port; the browser keeps the projects of each port apart.',
    );
  });
  note(`The playground is at ${url} (Ctrl-C stops)`);
}

export function addPlaygroundCommand(program: Command): void {
  program
    .command('playground')
    .description("edit and run the samples and your own projects in this machine's browser")
    .option('--port <number>', 'the port on 127.0.0.1', wholeArgument(0, 65535), USUAL_PORT)
    .action(playground);
}
