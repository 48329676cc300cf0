import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Machine } from '../machine.ts';
import { realProcess } from '../real-process.ts';
import type { Fault } from './advice.ts';
import { asciiDetour } from './ascii-path.ts';

// biome-ignore lint/suspicious/noExplicitAny: the addon has no declarations, and takes and gives plain numbers
export type NativeMethod = (...args: any[]) => any;

/** A context of the `gl` addon: ANGLE's calls under WebGL's names, with numbers for objects. */
export type Native = Record<string, NativeMethod>;

export interface Addon {
  folder: string;
  createContext(): Native;
  /** Lets go of the display, so that another can be tried. */
  disconnect(): void;
  /** Records an error for `getError`. */
  setError(native: Native, error: number): void;
}

const ADDON_FILE = 'webgl.node';

/** Where the addon is, or will be once it is built. */
export function findAddonFolder(): string | undefined {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('gl/package.json')), 'build', 'Release');
  } catch {
    return undefined;
  }
}

/**
 * Loads the addon without the package's JavaScript layer. That layer was written for WebGL 1: it refuses much
 * of WebGL 2 and links each program twice, while ANGLE below it already validates every call.
 */
export function loadAddon(folder: string | undefined, machine: Machine): Addon | Fault {
  if (folder === undefined) return { kind: 'absent' };
  if (!existsSync(join(folder, ADDON_FILE))) return { kind: 'unbuilt' };
  const detour = asciiDetour(folder, machine);
  if (detour) realProcess.once('exit', detour.remove);
  const module = { exports: {} as Record<string, NativeMethod> };
  try {
    // `require` would follow the detour back to the real folder. Elsewhere it shares the addon, which loads only once.
    if (detour) realProcess.dlopen(module, join(detour.folder, ADDON_FILE));
    else module.exports = createRequire(import.meta.url)(join(folder, ADDON_FILE));
  } catch (error) {
    const { message } = error as Error;
    return {
      kind: /NODE_MODULE_VERSION/.test(message) ? 'other-node' : 'unloadable',
      detail: message.split('\n')[0].trim(),
    };
  }
  const { WebGLRenderingContext, cleanup, setError } = module.exports;
  return {
    folder,
    // Width, height, eight attributes that the addon ignores, and whether to ask for WebGL 2.
    createContext: () => Reflect.construct(WebGLRenderingContext, [1, 1, ...Array(8).fill(false), true]),
    disconnect: () => cleanup(),
    setError: (native, error) => setError.call(native, error),
  };
}
