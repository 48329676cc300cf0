import { fileURLToPath } from 'node:url';
import { decodeSettings, decodeSource } from '../gi-bindings/script/decode-source.ts';
import { LIMITS, type Limits } from '../interpreter/budget.ts';
import type { Source } from '../lang/source.ts';
import { readBounded } from './read-bounded.ts';

const MOST_BYTES_PER_CHARACTER = 3;
const LARGEST_DATA_FILE = 64 * 1024 * 1024;

export type FilePath = string | URL;

export interface LoadOptions {
  /** The encoding of files that have no byte-order mark. Default `utf-8`. */
  encoding?: string;
  limits?: Partial<Limits>;
}

export function pathOf(file: FilePath): string {
  return typeof file === 'string' ? file : fileURLToPath(file);
}

function readSource(name: string, { encoding, limits }: LoadOptions): Source {
  const characters = limits?.sourceSize ?? LIMITS.sourceSize.default;
  const bytes = readBounded(name, MOST_BYTES_PER_CHARACTER * (characters + 1), `the limit sourceSize (${characters})`);
  return decodeSource(name, bytes, encoding);
}

/** Reads script files, which together are one module. */
export function readSources(files: FilePath | readonly FilePath[], options: LoadOptions = {}): Source[] {
  return [files].flat().map((file) => readSource(pathOf(file), options));
}

/** Reads settings, recorded input or expected output: UTF-8, or UTF-16 with a byte-order mark. */
export function readDataText(path: string): string {
  return decodeSettings(path, readBounded(path, LARGEST_DATA_FILE));
}
