// Users store these files: what is read here must be read alike by every later release.
import { dirname, isAbsolute, join } from 'node:path';
import * as v from 'valibot';
import {
  filePath,
  frames,
  limits,
  seconds,
  seed,
  size,
  variables,
  written,
} from '../../gi-bindings/project/settings.ts';
import { checkRecording } from '../../gi-bindings/scene/input/recording.ts';
import { fields, parseJson, SettingsError, validateSettings } from '../../interpreter/schema/validate.ts';
import { encodingLabel, textLike, wholeNumber, yesOrNo } from '../../interpreter/schema/values.ts';
import { readDataText } from '../sources.ts';
import type { CaseSettings } from './case.ts';

const FILE_NAMES = 'a list of file names';

const oneTest = fields({
  name: v.optional(textLike(/^[\p{L}\p{N}_-]+$/u, 'made of letters, digits, - and _')),
  scripts: v.optional(v.pipe(v.array(filePath, FILE_NAMES), v.nonEmpty(FILE_NAMES))),
  frames: v.optional(frames),
  size: v.optional(size),
  input: v.optional(v.union([filePath, v.array(v.unknown())], 'a file name or a list of events')),
  set: v.optional(variables),
  seed: v.optional(seed),
  encoding: v.optional(encodingLabel),
  timeout: v.optional(seconds),
  limit: v.optional(limits),
  tolerance: v.optional(
    fields({ channel: v.optional(written(wholeNumber(0, 255))), pixels: v.optional(written(wholeNumber(0))) }),
  ),
  skip: v.optional(yesOrNo),
});

const severalTests = v.pipe(
  v.array(oneTest),
  v.nonEmpty('an object, or a list with at least one'),
  v.check(
    (tests) => new Set(tests.map(({ name }) => name?.toLowerCase())).size === tests.length,
    'a list of tests whose "name"s differ',
  ),
);

const settingsFile = v.lazy((value) => (Array.isArray(value) ? severalTests : oneTest));

/** Reads a `.test.json` file: the settings of one test, or a list of them. */
export function readSettings(file: string): CaseSettings[] {
  const place = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  const inputFault = (problem: string): Error => new SettingsError(`${file}: "input": ${problem}`);
  const tests = [validateSettings(settingsFile, file, parseJson(file, readDataText(file)))].flat();
  return tests.map(({ scripts, input, ...rest }) => ({
    ...rest,
    ...(scripts && { scripts: scripts.map(place) }),
    ...(input && { input: typeof input === 'string' ? place(input) : checkRecording(input, inputFault) }),
  }));
}
