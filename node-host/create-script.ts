import { filesFor, type HostOptions } from '../gi-bindings/embedding/host-options.ts';
import { type RunResult, runOnce } from '../gi-bindings/embedding/run-once.ts';
import { Script } from '../gi-bindings/embedding/script.ts';
import type { Clock } from '../interpreter/host.ts';
import type { ScriptInput } from '../interpreter/options.ts';
import { parser } from '../lang/parser.ts';
import { DEFAULT_FRAMES } from './default-frames.ts';
import { diskFiles, type Folders } from './disk-files.ts';
import { headlessHost } from './headless-host.ts';
import { realClock } from './real-clock.ts';

/** With neither `folder` nor `outDir`, the script's files are in memory only. */
export interface NodeOptions extends Omit<HostOptions, 'clock'>, Folders {
  /** Default `virtual`: time passes only when the script waits, so every run gives the same result. */
  clock?: Clock | 'virtual' | 'real';
}

export interface NodeRunResult extends RunResult {
  /** What the script saved, by path with forward slashes and no drive. Empty when `outDir` takes the files. */
  files: Record<string, Uint8Array>;
}

/** Makes a script that lives until `dispose`. Throws a `ScriptFailure` when it has syntax errors. */
export function createScript(input: ScriptInput, options: NodeOptions = {}): Script {
  const clock = options.clock === 'real' ? realClock : (options.clock ?? 'virtual');
  const settings = { parser, ...options, clock };
  return new Script(input, headlessHost(settings), { ...settings, files: filesFor(settings, diskFiles(options)) });
}

/** Runs a script to its end, or to frame 600 when `frames` is not given. Rejects with a `ScriptFailure`. */
export async function runScript(input: ScriptInput, options: NodeOptions = {}): Promise<NodeRunResult> {
  const files = new Map<string, Uint8Array>();
  const result = await runOnce((shared) => createScript(input, { ...options, ...shared }), {
    onMessage: options.onMessage,
    onDiagnostic: options.onDiagnostic,
    frames: options.frames ?? DEFAULT_FRAMES,
    onSave: (path: string, bytes: Uint8Array): void => {
      if (options.outDir === undefined) files.set(path, bytes);
      options.onSave?.(path, bytes);
    },
  });
  return { ...result, files: Object.fromEntries(files) };
}
