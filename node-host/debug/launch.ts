// What a launch request asks for. Its options are those of `run`, and `run`'s own parser reads them.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, type Option } from 'commander';
import * as v from 'valibot';
import { validateSettings } from '../../interpreter/schema/validate.ts';
import { yesOrNo } from '../../interpreter/schema/values.ts';
import { addRunCommand, type RunFlags } from '../cli/run-command.ts';
import { type RunInput, readRunInput } from '../cli/run-input.ts';
import { moduleOf } from '../project/module-of.ts';
import { projectFileAt } from '../project/project.ts';
import { UsageError } from '../usage-error.ts';

/** A script has a debugger or a profiler, and an editor restarts a launch by itself. */
const NOT_FOR_DEBUGGING = ['profile', 'profileOut', 'watch'];
const PROGRAM = "a project's folder, a script, or a list of scripts";

const launch = v.looseObject(
  {
    program: v.union([v.string(), v.pipe(v.array(v.string()), v.nonEmpty(PROGRAM))], PROGRAM),
    cwd: v.optional(v.string('the path of a folder')),
    stopOnEntry: v.optional(yesOrNo),
    noDebug: v.optional(yesOrNo),
    window: v.optional(yesOrNo),
    /** The client shows the window's page, and passes its messages on. */
    relaysPage: v.optional(yesOrNo),
  },
  `It needs "program": ${PROGRAM}.`,
);

export type Launch = v.InferOutput<typeof launch>;

export function readLaunch(args: unknown): Launch {
  return validateSettings(launch, 'The launch', args);
}

function runCommand(): Command {
  const program = new Command().exitOverride().configureOutput({
    outputError(text) {
      throw new UsageError(text.replace(/^error: option '--([\w-]+).*?'/, 'The launch: "$1":').trim());
    },
  });
  addRunCommand(program);
  return program.commands[0];
}

/** The options of `run` that a launch takes, each under its `attributeName`. */
export function launchOptions(): Option[] {
  return runCommand().options.filter((option) => !NOT_FOR_DEBUGGING.includes(option.attributeName()));
}

/** An object gives a NAME=VALUE for each field. */
function wordsFor(option: Option, value: unknown): string[] {
  const { long = '' } = option;
  if (value === undefined || value === null || value === false) return [];
  if (NOT_FOR_DEBUGGING.includes(option.attributeName()))
    throw new UsageError(`A launch cannot have "${option.attributeName()}". Use: sunflurry run ${long}`);
  if (option.isBoolean()) return [long];
  if (typeof value !== 'object') return [`${long}=${value}`];
  if (Array.isArray(value)) return value.map((each) => `${long}=${each}`);
  // In JSON the quotes have already said which variables are strings.
  const written = (each: unknown): unknown => (long === '--set' && typeof each === 'string' ? `"${each}"` : each);
  return Object.entries(value).map(([name, each]) => `${long}=${name}=${written(each)}`);
}

function flagsOf(given: Launch): RunFlags {
  const command = runCommand();
  const fields: Launch = { ...given, clock: given.clock ?? (given.window ? 'real' : undefined) };
  command.parseOptions(command.options.flatMap((option) => wordsFor(option, fields[option.attributeName()])));
  return command.opts();
}

/** One script stands for the module that it is part of, as it does in the language server. */
function readProgram(given: Launch): Promise<RunInput> {
  const flags = flagsOf(given);
  const paths = [given.program].flat().map((path) => resolve(path));
  const [first] = paths;
  if (paths.length > 1 || projectFileAt(first) || !statSync(first, { throwIfNoEntry: false })?.isFile())
    return readRunInput(paths, flags);
  const { file, scripts, settings } = moduleOf(first);
  if (file) return readRunInput([file], flags);
  return readRunInput(
    scripts.map(({ path }) => resolve(path)),
    { encoding: settings.encoding, ...flags, set: { ...settings.set, ...flags.set } },
  );
}

export function inputOf(given: Launch): Promise<RunInput> {
  return readProgram(given).catch((error) => {
    if (!(error instanceof UsageError && error.message.includes('--host'))) throw error;
    throw new UsageError(`${error.message}\nIn a launch, that is the field "host".`);
  });
}
