// Users store these files: what is read here must be read alike by every later release.
import { dirname, isAbsolute, join } from 'node:path';
import { checkRecording } from '../../gi-bindings/scene/input/recording.ts';
import { asOption, entriesOf, must, type Readers, readFields } from '../settings/fields.ts';
import {
  parseEncoding,
  parseFrames,
  parseLimit,
  parseSeconds,
  parseSeed,
  parseSize,
  wholeNumber,
} from '../settings/values.ts';
import { readDataText } from '../sources.ts';
import { UsageError } from '../usage-error.ts';
import type { CaseSettings } from './case.ts';

function readersFor(folder: string): Readers {
  const path = (value: unknown): string => {
    must(typeof value === 'string' && value !== '', 'a file name');
    return isAbsolute(value) ? value : join(folder, value.replaceAll('\\', '/'));
  };
  return {
    name: (value) => {
      must(typeof value === 'string' && /^[\p{L}\p{N}_-]+$/u.test(value), 'made of letters, digits, - and _');
      return value;
    },
    scripts: (value) => {
      must(Array.isArray(value) && value.length > 0, 'a list of file names');
      return value.map(path);
    },
    frames: asOption(parseFrames),
    size: asOption(parseSize),
    input: (value) => (typeof value === 'string' ? path(value) : checkRecording(value)),
    set: (value) => {
      const isPlain = ([, variable]: [string, unknown]): boolean => ['number', 'string'].includes(typeof variable);
      must(entriesOf(value).every(isPlain), 'an object of numbers and strings');
      return value;
    },
    seed: asOption(parseSeed),
    encoding: asOption(parseEncoding),
    timeout: asOption(parseSeconds),
    limit: (value) => entriesOf(value).reduce((limits, [name, amount]) => parseLimit(`${name}=${amount}`, limits), {}),
    tolerance: (value) =>
      readFields(value, { channel: asOption(wholeNumber(0, 255)), pixels: asOption(wholeNumber(0)) }),
    skip: (value) => {
      must(typeof value === 'boolean', 'true or false');
      return value;
    },
  };
}

/** Reads a `.test.json` file: the settings of one test, or a list of them. */
export function readSettings(path: string): CaseSettings[] {
  const text = readDataText(path);
  try {
    const list: CaseSettings[] = [JSON.parse(text)].flat().map((one) => readFields(one, readersFor(dirname(path))));
    must(list.length > 0, 'an object, or a list with at least one');
    must(
      new Set(list.map(({ name }) => name?.toLowerCase())).size === list.length,
      'a list of tests whose "name"s differ',
    );
    return list;
  } catch (cause) {
    throw new UsageError(`${path}: ${(cause as Error).message}`, { cause });
  }
}
