import * as v from 'valibot';
import { LIMITS } from '../budget.ts';
import type { InterpreterOptions } from '../options.ts';
import { aFunction, type OptionSchemas, withMethod } from '../schema/options.ts';
import { anObject, fields } from '../schema/validate.ts';
import { encodingLabel, numberThat } from '../schema/values.ts';

const limit = v.optional(numberThat((amount) => amount >= 0, 'a number from 0'));

export const INTERPRETER_OPTIONS = {
  globals: anObject(),
  functions: v.record(v.string(), aFunction, 'an object of functions'),
  libraries: v.array(anObject('a library'), 'a list of libraries'),
  parser: withMethod('parse', 'a parser'),
  files: withMethod('read', 'an object with read and write'),
  encoding: encodingLabel,
  clock: v.union(
    [v.literal('virtual'), withMethod('now', '')],
    "'virtual', a Clock or, in createScript and runScript, 'real'",
  ),
  seed: numberThat(Number.isSafeInteger, 'a whole number'),
  limits: fields(Object.fromEntries(Object.keys(LIMITS).map((name) => [name, limit])), 'limit'),
  timeout: numberThat((seconds) => seconds > 0, 'a number of seconds above 0'),
  signal: withMethod('addEventListener', 'an AbortSignal'),
  onMessage: aFunction,
  onDiagnostic: aFunction,
} satisfies OptionSchemas<InterpreterOptions>;
