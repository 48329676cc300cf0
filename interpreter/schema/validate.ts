// Checks what users write as data: project files, test settings, recordings and options.
// A schema's message says what the value must be, such as `a number`; a whole sentence stands as it is.
import * as v from 'valibot';
import { didYouMean } from '../tables/near-name.ts';

/** A mistake in a file of settings or of recorded input. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** The values that `fits` accepts, unchanged. */
export function valueThat<Output>(
  fits: (value: unknown) => boolean,
  expects: v.ErrorMessage<v.CustomIssue>,
): Schema<Output> {
  return v.custom<Output>(fits, expects);
}

/** Valibot's own object schemas take a list too. */
export function anObject(expects = 'an object'): v.GenericSchema<Record<string, unknown>> {
  return v.custom((value) => typeof value === 'object' && value !== null && !Array.isArray(value), expects);
}

/** An object with only these fields. `noun` is what a field is called in messages. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
  noun = 'setting',
): Schema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const explain = ({ expected, input }: v.StrictObjectIssue): string =>
    expected === 'never'
      ? `There is no ${noun} "${input}".${didYouMean(String(input), names) || ` There are: ${names.join(', ')}.`}`
      : `The ${noun} ${expected} is missing.`;
  return v.pipe(anObject(), v.strictObject(entries, explain)) as never;
}

/** The path of the value at fault, such as `scripts[2].encoding`. For a wrong or missing name, that of its object. */
function fieldOf({ path }: v.BaseIssue<unknown>): string {
  const steps = (path ?? []).filter(({ origin }) => origin === 'value');
  return steps.map(({ key }, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}

/** Gives what `schema` makes of `value`, or throws what `fail` makes of a sentence that names the first mistake. */
export function validate<Output>(
  schema: Schema<Output>,
  value: unknown,
  fail: (problem: string) => Error,
  subject = (field: string): string => `"${field}"`,
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  // A misspelt name also leaves the right one missing, and says more.
  const { issues = result.issues } = v.safeParse(schema, value);
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  const field = fieldOf(issue);
  if (!/[.?]$/.test(issue.message)) throw fail(`${field ? subject(field) : 'It'} must be ${issue.message}.`);
  throw fail(field ? `${subject(field)}: ${issue.message}` : issue.message);
}

/** Reads the JSON text of the file `name`. Throws a `SettingsError`. */
export function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const hint = /\\[^"\\/bfnrtu]/.test(text.replaceAll('\\\\', '')) ? ' Write paths with / in place of \\.' : '';
    const lineAt = (position: string): number => text.slice(0, Number(position)).split('\n').length;
    const problem = (cause as Error).message.replace(
      /(in JSON )?at position (\d+).*/,
      (...[, , position]) => `on line ${lineAt(position)}`,
    );
    throw new SettingsError(`${name} is not valid JSON: ${problem}.${hint}`, { cause });
  }
}

/** Checks what was read from the file `name`. Throws a `SettingsError`. */
export function validateSettings<Output>(schema: Schema<Output>, name: string, value: unknown): Output {
  return validate(schema, value, (problem) => new SettingsError(`${name}: ${problem}`));
}
