import * as v from 'valibot';
import { filesFor, type HostOptions } from '../gi-bindings/script/host-options.ts';
import { HOST_OPTIONS } from '../gi-bindings/script/option-schemas.ts';
import { type Keeping, type RunResult, runOnce } from '../gi-bindings/script/run-once.ts';
import { Script } from '../gi-bindings/script/script.ts';
import type { Clock } from '../interpreter/host.ts';
import type { ScriptInput } from '../interpreter/options.ts';
import { aFunction, checkOptions, type OptionSchemas } from '../interpreter/schema/options.ts';
import { parser } from '../lang/parser.ts';
import { DEFAULT_FRAMES } from './default-frames.ts';
import { diskFiles, type Folders } from './disk-files.ts';
import { headlessHost } from './headless-host.ts';
import { limitsForHeap } from './heap-limits.ts';
import { realClock } from './real-clock.ts';

/** With neither `folder` nor `outDir`, the script's files are in memory only. */
export interface NodeOptions extends Omit<HostOptions, 'clock'>, Folders {
  /** Default `virtual`: time passes only when the script waits, so every run gives the same result. */
  clock?: Clock | 'virtual' | 'real';
}

export interface RunOptions extends NodeOptions {
  /** False leaves `picture` out of the result, which is quicker when only saved files are wanted. */
  picture?: boolean;
}

export const NODE_OPTIONS = {
  ...HOST_OPTIONS,
  folder: v.string('the path of a folder'),
  outDir: v.string('the path of a folder'),
  onRead: aFunction,
  onWrite: aFunction,
} satisfies OptionSchemas<NodeOptions>;

/** Makes a script that lives until `dispose`. Throws a `ScriptFailure` when it has syntax errors. */
export function createScript(input: ScriptInput, options: NodeOptions = {}): Script {
  checkOptions(NODE_OPTIONS, options);
  const clock = options.clock === 'real' ? realClock : (options.clock ?? 'virtual');
  const settings = { parser, ...options, clock, limits: limitsForHeap(options.limits) };
  return new Script(input, headlessHost(settings), { ...settings, files: filesFor(settings, diskFiles(options)) });
}

export function runHeadless(input: ScriptInput, options: NodeOptions, keeping?: Keeping): Promise<RunResult> {
  const capped: NodeOptions = { ...options, frameCap: options.frameCap ?? DEFAULT_FRAMES };
  return runOnce((all) => createScript(input, all), capped, { files: options.outDir === undefined, ...keeping });
}

export function splitRunOptions({ picture = true, ...options }: RunOptions): [NodeOptions, Keeping] {
  checkOptions({ ...NODE_OPTIONS, picture: v.boolean('true or false') }, { ...options, picture });
  return [options, { picture }];
}

/** Runs a script to its end, or until its window has drawn 600 frames. Rejects with a `ScriptFailure`. */
export async function runScript(input: ScriptInput, given: RunOptions = {}): Promise<RunResult> {
  return runHeadless(input, ...splitRunOptions(given));
}
