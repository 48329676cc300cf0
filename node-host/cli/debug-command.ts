import type { Command } from 'commander';

export function addDebugCommand(program: Command): void {
  program
    .command('debug')
    .summary('the debug adapter, for editors')
    .description('Speak the Debug Adapter Protocol on standard input and output. An editor starts it.')
    .action(async () => (await import('../debug/server.ts')).serveStandardStreams());
}
