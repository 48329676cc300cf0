import { dirname } from 'node:path';
import type { Limits } from '../../interpreter/budget.ts';
import type { NodeOptions } from '../create-script.ts';
import type { Size, Variables } from './values.ts';

/** What `run` and `test` both let the user say about a script's run. */
export interface RunSettings {
  frames?: number;
  size?: Size;
  set?: Variables;
  seed?: number;
  encoding?: string;
  timeout?: number;
  limit?: Partial<Limits>;
}

export function scriptOptions(files: readonly string[], settings: RunSettings): NodeOptions {
  const { frames, size, set, seed, encoding, timeout, limit } = settings;
  return { frames, ...size, globals: set, seed, encoding, timeout, limits: limit, folder: dirname(files[0]) };
}
