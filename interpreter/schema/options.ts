import * as v from 'valibot';
import { fields, type Schema, validate, valueThat } from './validate.ts';

/** A schema for each option of `Options`, so that one cannot be added without the other. */
export type OptionSchemas<Options> = Record<keyof Options, v.GenericSchema>;

export const aFunction = v.function('a function');

/** For an object of the embedder's own making. */
export function withMethod(name: string, expects: string): Schema<unknown> {
  return valueThat((value) => typeof Object(value)[name] === 'function', expects);
}

/** The options that `entries` knows. */
export function optionsAmong<Options extends object>(entries: Record<string, unknown>, options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(entries, name))) as Options;
}

const schemas = new WeakMap<object, Schema<unknown>>();

/** Refuses an option that would otherwise be ignored, or be blamed on the script later. Throws a `RangeError`. */
export function checkOptions(entries: Record<string, v.GenericSchema>, options: object): void {
  const schema =
    schemas.get(entries) ??
    fields(Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, v.optional(entry)])), 'option');
  schemas.set(entries, schema);
  validate(
    schema,
    options,
    (problem) => new RangeError(problem),
    (field) => `The option ${field}`,
  );
}
