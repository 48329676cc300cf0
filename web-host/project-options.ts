// A project's settings as a browser takes them.
import type { ProjectSettings } from '../gi-bindings/project/project-file.ts';
import type { Limits } from '../interpreter/budget.ts';
import type { WebOptions } from './options.ts';

/** Plain JSON, so that a build can store it. */
export interface StoredOptions {
  width?: number;
  height?: number;
  encoding?: string;
  seed?: number;
  /** Script pixels per CSS pixel, or `device` for the display's own. Default 1. */
  pixelRatio?: number | 'device';
  /** The keys to offer as buttons on a touch screen, by `KeyboardEvent.code`. */
  keys?: readonly string[];
  /** A whole number past 2^53 is kept as its digits. */
  globals?: Record<string, number | string | { digits: string }>;
  limits?: Partial<Limits>;
}

export function storedOptions({
  size,
  encoding,
  seed,
  pixelRatio,
  keys,
  set = {},
  limit,
}: ProjectSettings): StoredOptions {
  const globals = Object.entries(set).map(([name, value]) => [
    name,
    typeof value === 'bigint' ? { digits: `${value}` } : value,
  ]);
  return { ...size, encoding, seed, pixelRatio, keys, globals: Object.fromEntries(globals), limits: limit };
}

/** `options` win where they have a value; variables and limits one by one. */
export function withStoredOptions(options: WebOptions, stored: StoredOptions = {}): WebOptions {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const globals = Object.entries(stored.globals ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? BigInt(value.digits) : value,
  ]);
  return {
    ...stored,
    ...given,
    globals: { ...Object.fromEntries(globals), ...options.globals },
    limits: { ...stored.limits, ...options.limits },
  };
}
