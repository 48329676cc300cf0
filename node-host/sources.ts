import { isUtf8 } from 'node:buffer';
import { fileURLToPath } from 'node:url';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS, type Limits } from '../interpreter/budget.ts';
import { ScriptFailure } from '../interpreter/errors.ts';
import { locate, type Source } from '../lang/source.ts';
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

function readSource(name: string, { encoding = 'utf-8', limits }: LoadOptions): Source {
  const characters = limits?.sourceSize ?? LIMITS.sourceSize.default;
  const bytes = readBounded(name, MOST_BYTES_PER_CHARACTER * (characters + 1), `the limit sourceSize (${characters})`);
  const source = { name, text: legacyHookDecode(bytes, encoding) };
  const start = source.text.indexOf('\uFFFD');
  if (start < 0 || isUtf8(bytes)) return source;
  const message = `This file is not ${encoding} text. Name its encoding, such as --encoding windows-1251.`;
  const place = { ...locate(source, { start, end: start + 1 }) };
  // The rest of the line would be garbled.
  place.lineText = place.lineText.slice(0, place.column - 1);
  throw new ScriptFailure([{ severity: 'error', code: 'encoding', message, place }]);
}

/** Reads script files, which together are one module. */
export function readSources(files: FilePath | readonly FilePath[], options: LoadOptions = {}): Source[] {
  return [files].flat().map((file) => readSource(pathOf(file), options));
}

/** Reads settings, recorded input or expected output: UTF-8, or UTF-16 with a byte-order mark. */
export function readDataText(path: string): string {
  return legacyHookDecode(readBounded(path, LARGEST_DATA_FILE));
}
