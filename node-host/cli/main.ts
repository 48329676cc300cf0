#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { SettingsError } from '../../interpreter/schema/validate.ts';
import { version } from '../../package.json' with { type: 'json' };
import { describeError } from '../describe-error.ts';
import { UsageError } from '../usage-error.ts';
import { addBuildCommand } from './build-command.ts';
import { addCheckCommand } from './check-command.ts';
import { addDebugCommand } from './debug-command.ts';
import { addFormatCommand } from './format-command.ts';
import { addLspCommand } from './lsp-command.ts';
import { addPlaygroundCommand } from './playground-command.ts';
import { addRunCommand } from './run-command.ts';
import { addServeCommand } from './serve-command.ts';
import { superviseUnderMemoryCap } from './supervise.ts';
import { handleLostOutput, note } from './terminal.ts';
import { addTestCommand } from './test-command.ts';

const WRONG_USAGE = 2;

process.stdout.on('error', handleLostOutput);
// Nobody is left to tell, and the work can go on without its notes.
process.stderr.on('error', () => {});

const program = new Command('sunflurry')
  .description('Runs, checks, tests and publishes SunFlurry-style scripts.')
  .version(version)
  .showHelpAfterError('(add --help for usage)')
  .hook('preAction', superviseUnderMemoryCap)
  .exitOverride();

for (const addCommand of [
  addRunCommand,
  addCheckCommand,
  addTestCommand,
  addServeCommand,
  addBuildCommand,
  addPlaygroundCommand,
  addFormatCommand,
  addLspCommand,
  addDebugCommand,
])
  addCommand(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  note(describeError(error));
  process.exitCode = error instanceof UsageError || error instanceof SettingsError ? WRONG_USAGE : 1;
});
