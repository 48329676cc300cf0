import { createRequire } from 'node:module';

// biome-ignore lint/suspicious/noExplicitAny: the addon has no declarations, and takes and gives plain numbers
export type NativeMethod = (...args: any[]) => any;

/** A context of the `gl` addon: ANGLE's calls under WebGL's names, with numbers for objects. */
export type Native = Record<string, NativeMethod>;

export interface Addon {
  createContext(): Native;
  /** Lets go of the display, so that another can be tried. */
  disconnect(): void;
  /** Records an error for `getError`. */
  setError(native: Native, error: number): void;
}

/**
 * Loads the addon without the package's JavaScript layer. That layer was written for WebGL 1: it refuses much
 * of WebGL 2 and links each program twice, while ANGLE below it already validates every call.
 */
export function loadAddon(): Addon {
  const addon = createRequire(import.meta.url)('gl/build/Release/webgl.node');
  process.once('exit', addon.cleanup);
  return {
    // Width, height, eight attributes that the addon ignores, and whether to ask for WebGL 2.
    createContext: () => new addon.WebGLRenderingContext(1, 1, ...Array(8).fill(false), true),
    disconnect: () => addon.cleanup(),
    setError: (native, error) => addon.setError.call(native, error),
  };
}
