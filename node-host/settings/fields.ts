// Reads the fields of a JSON settings file.
import { didYouMean } from '../../interpreter/tables/near-name.ts';

export type Readers = Record<string, (value: unknown) => unknown>;

export function must(condition: unknown, what: string): asserts condition {
  if (!condition) throw new Error(`It must be ${what}.`);
}

export function entriesOf(value: unknown): [string, unknown][] {
  must(typeof value === 'object' && value !== null && !Array.isArray(value), 'an object');
  return Object.entries(value);
}

export function readFields(value: unknown, readers: Readers): Record<string, unknown> {
  const names = Object.keys(readers);
  const fields = entriesOf(value).map(([name, field]) => {
    if (!names.includes(name)) {
      throw new Error(`There is no setting "${name}".${didYouMean(name, names) || ` There are: ${names.join(', ')}.`}`);
    }
    try {
      return [name, readers[name](field)];
    } catch (error) {
      throw new Error(`"${name}": ${(error as Error).message}`);
    }
  });
  return Object.fromEntries(fields);
}

/** A setting is written as its command-line option is. */
export function asOption(parse: (text: string) => unknown): (value: unknown) => unknown {
  return (value) => parse(typeof value === 'string' ? value : JSON.stringify(value));
}
