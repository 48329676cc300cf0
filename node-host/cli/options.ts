// The options that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import * as settings from '../../gi-bindings/project/settings.ts';
import type { Limits } from '../../interpreter/budget.ts';
import { type Schema, validate } from '../../interpreter/schema/validate.ts';
import { encodingLabel, wholeNumber } from '../../interpreter/schema/values.ts';
import { isValidName } from '../../lang/keywords.ts';
import { readNumber } from '../../lang/number.ts';

/** Reads an option's value as a settings file would, and has commander report a refusal. */
export function argument<T>(schema: Schema<T>): (value: unknown) => T {
  return (value) => validate(schema, value, (problem) => new InvalidArgumentError(problem));
}

export function wholeArgument(least: number, most?: number): (text: string) => number {
  return argument(settings.written(wholeNumber(least, most)));
}

function splitPair(text: string): [name: string, value: string] {
  const pair = /^([^=]*)=(.*)$/s.exec(text);
  if (!pair || !isValidName(pair[1])) throw new InvalidArgumentError('It must be NAME=VALUE.');
  return [pair[1], pair[2]];
}

/** A value is a number when it is written as one, and otherwise a string. Double quotes force a string. */
function parseVariable(text: string, before: settings.Variables = {}): settings.Variables {
  const [name, written] = splitPair(text);
  // A leading zero marks a code, such as 007, which a number would change.
  const size = /^-?0\d/.test(written) ? undefined : readNumber(written.replace(/^-/, ''));
  if (size === undefined || size === Number.POSITIVE_INFINITY) {
    return { ...before, [name]: written.replace(/^"(.*)"$/s, '$1') };
  }
  return { ...before, [name]: written.startsWith('-') ? -size : size };
}

function parseLimit(text: string, before: Partial<Limits> = {}): Partial<Limits> {
  return { ...before, ...argument(settings.limits)(Object.fromEntries([splitPair(text)])) };
}

function framesOption(): Option {
  return new Option('--frames <count>', 'stop after this many frames').argParser(argument(settings.frames));
}

export function sizeOption(): Option {
  return new Option('--size <WxH>', "the size of the script's window").argParser(argument(settings.size));
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'seed Random').argParser(argument(settings.seed));
}

export function setOption(): Option {
  return new Option('--set <NAME=VALUE>', 'give the script a variable; repeatable').argParser(parseVariable);
}

export function limitOption(): Option {
  return new Option('--limit <NAME=VALUE>', 'change a limit, such as memory; repeatable').argParser(parseLimit);
}

export function encodingOption(): Option {
  const description = 'the encoding of files with no byte-order mark, such as windows-1251';
  return new Option('--encoding <label>', description).argParser(argument(encodingLabel));
}

export function hostOption(): Option {
  return new Option('--host <module>', 'load JavaScript that adds functions, variables and objects');
}

function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'fail a script that runs longer').argParser(argument(settings.seconds));
}

/** The options that give `RunSettings`. */
export function addRunSettings(command: Command): Command {
  const options = [
    framesOption,
    sizeOption,
    setOption,
    seedOption,
    encodingOption,
    hostOption,
    timeoutOption,
    limitOption,
  ];
  for (const option of options) command.addOption(option());
  return command;
}

export function browserOption(): Option {
  return new Option('--browser', 'draw with an installed Chrome, Edge or Chromium, in place of the gl package');
}
