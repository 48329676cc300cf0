// The options that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  parseEncoding,
  parseFrames,
  parseLimit,
  parseSeconds,
  parseSeed,
  parseSize,
  parseVariable,
  wholeNumber,
} from '../settings/values.ts';

/** Has commander report a refused value as a wrong use of its option. */
export function argument<T>(parse: (text: string, before?: T) => T): (text: string, before?: T) => T {
  return (text, before) => {
    try {
      return parse(text, before);
    } catch (error) {
      throw error instanceof RangeError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export function wholeArgument(least: number, most?: number): (text: string) => number {
  return argument(wholeNumber(least, most));
}

function framesOption(): Option {
  return new Option('--frames <count>', 'stop after this many frames').argParser(argument(parseFrames));
}

export function sizeOption(): Option {
  return new Option('--size <WxH>', "the size of the script's window").argParser(argument(parseSize));
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'seed Random').argParser(argument(parseSeed));
}

export function setOption(): Option {
  return new Option('--set <NAME=VALUE>', 'give the script a variable; repeatable').argParser(argument(parseVariable));
}

export function limitOption(): Option {
  return new Option('--limit <NAME=VALUE>', 'change a limit, such as memory; repeatable').argParser(
    argument(parseLimit),
  );
}

export function encodingOption(): Option {
  const description = 'the encoding of files with no byte-order mark, such as windows-1251';
  return new Option('--encoding <label>', description).argParser(argument(parseEncoding));
}

function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'fail a script that runs longer').argParser(argument(parseSeconds));
}

/** The options that give `RunSettings`. */
export function addRunSettings(command: Command): Command {
  const options = [framesOption, sizeOption, setOption, seedOption, encodingOption, timeoutOption, limitOption];
  for (const option of options) command.addOption(option());
  return command;
}
