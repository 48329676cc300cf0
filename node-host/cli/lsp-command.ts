import { type Command, Option } from 'commander';
import { hostOption } from './options.ts';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .summary('the language server, for editors')
    .description('Speak the Language Server Protocol on standard input and output. An editor starts it.')
    .addOption(hostOption())
    // Clients add these of their own accord.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async ({ host }: { host?: string }) => (await import('../lsp/server.ts')).serveStandardStreams(host));
}
