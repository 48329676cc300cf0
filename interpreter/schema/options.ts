import * as v from 'valibot';
import { fields, type Schema, validate } from './validate.ts';

/** A schema for each option of `Options`, so that one cannot be added without the other. */
export type OptionSchemas<Options> = Record<keyof Options, v.GenericSchema>;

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
