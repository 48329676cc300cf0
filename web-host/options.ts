import type { HostOptions } from '../gi-bindings/embedding/host-options.ts';
import type { Clock } from '../interpreter/host.ts';
import type { ScriptInput } from '../interpreter/options.ts';
import type { Parser, Program } from '../lang/syntax.ts';
import type { CanvasSize } from './canvas-surface.ts';
import type { FileAddresses } from './url-files.ts';

export interface WebOptions extends Omit<HostOptions, 'clock'>, CanvasSize, FileAddresses {
  /** Default `real`. */
  clock?: Clock | 'virtual' | 'real';
  /** Shows the first window, or the picture of a script that has none. Without it, nothing is shown. */
  canvas?: HTMLCanvasElement | OffscreenCanvas;
  /** The canvas for each further form element that the script draws on; `undefined` refuses it. */
  openCanvas?(name: string): HTMLCanvasElement | OffscreenCanvas | undefined;
  /** Receives what the script assigns to `Form.Caption`. */
  onCaption?(caption: string): void;
}

/** A script parsed at build time, with what it needs. `import game from './game.sf'` gives one. */
export interface ScriptModule extends Program {
  assets: Record<string, string>;
  /** Of its text files. */
  encoding?: string;
  /** Present when the script uses `Eval` or `Exec`. */
  parser?: Parser;
}

/** Adds what the modules in `input` bring with them. */
export function withModuleOptions(input: ScriptInput, options: WebOptions): WebOptions {
  let merged = options;
  for (const part of [input].flat() as Partial<ScriptModule>[]) {
    const { encoding = part.encoding, parser = part.parser } = merged;
    merged = { ...merged, encoding, parser, assets: { ...part.assets, ...merged.assets } };
  }
  return merged;
}
