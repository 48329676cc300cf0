import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { Limits } from '../../interpreter/budget.ts';
import type { NodeOptions } from '../create-script.ts';
import {
  encodingOption,
  framesOption,
  limitOption,
  type Size,
  seedOption,
  setOption,
  sizeOption,
  timeoutOption,
  type Variables,
} from './options.ts';

/** What `run` and `test` both let the user say about a script's run. */
export interface ScriptFlags {
  frames?: number;
  size?: Size;
  set?: Variables;
  seed?: number;
  encoding?: string;
  timeout?: number;
  limit?: Partial<Limits>;
}

export function addScriptFlags(command: Command): Command {
  const options = [framesOption, sizeOption, setOption, seedOption, encodingOption, timeoutOption, limitOption];
  for (const option of options) command.addOption(option());
  return command;
}

export function scriptOptions(files: readonly string[], flags: ScriptFlags): NodeOptions {
  const { frames, size, set, seed, encoding, timeout, limit } = flags;
  return { frames, ...size, globals: set, seed, encoding, timeout, limits: limit, folder: dirname(files[0]) };
}
