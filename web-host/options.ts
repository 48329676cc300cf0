import * as v from 'valibot';
import type { HostOptions } from '../gi-bindings/script/host-options.ts';
import { HOST_OPTIONS } from '../gi-bindings/script/option-schemas.ts';
import { type HostModule, withHost } from '../interpreter/embedding/host-module.ts';
import type { Clock } from '../interpreter/host.ts';
import type { ScriptInput } from '../interpreter/options.ts';
import { aFunction, type OptionSchemas, withMethod } from '../interpreter/schema/options.ts';
import { numberThat } from '../interpreter/schema/values.ts';
import { formatDiagnostic } from '../lang/diagnostic.ts';
import type { Parser, Program } from '../lang/syntax.ts';
import type { CanvasSize } from './canvas-surface.ts';
import { type StoredOptions, withStoredOptions } from './project-options.ts';
import type { FileAddresses } from './url-files.ts';

export interface WebOptions extends Omit<HostOptions, 'clock'>, CanvasSize, FileAddresses {
  /** Default `real`. */
  clock?: Clock | 'virtual' | 'real';
  /** Shows the first window, or the picture of a script that has none. Without it, nothing is shown. */
  canvas?: HTMLCanvasElement | OffscreenCanvas;
  /** The canvas for each further form element that the script draws on; `undefined` refuses it. */
  openCanvas?(name: string): HTMLCanvasElement | OffscreenCanvas | undefined;
  /** Keeps the files that the script saves in IndexedDB, under this name. */
  saves?: string | false;
  /** Receives what the script assigns to `Form.Caption`. */
  onCaption?(caption: string): void;
}

const address = v.union([v.string(), v.instance(URL)], 'an address');

export const WEB_OPTIONS = {
  ...HOST_OPTIONS,
  pixelRatio: v.union([v.literal('device'), numberThat((ratio) => ratio > 0, '')], "a number above 0, or 'device'"),
  canvas: withMethod('getContext', 'a canvas'),
  openCanvas: aFunction,
  assets: v.record(v.string(), address, 'addresses by path'),
  baseUrl: address,
  saves: v.union([v.string(), v.literal(false)], 'a name, or false'),
  onCaption: aFunction,
} satisfies OptionSchemas<WebOptions>;

/** A script parsed at build time, with what it needs. `import game from './game.sf'` gives one. */
export interface ScriptModule extends Program {
  assets: Record<string, string>;
  /** Of its text files. */
  encoding?: string;
  /** Present when the script uses `Eval` or `Exec`. */
  parser?: Parser;
  /** The settings of its project. */
  options?: StoredOptions;
  /** The plugin's host module. */
  host?: HostModule;
  /** Under Vite's development server, shows an error on the page. */
  onError?(message: string): void;
}

function modulesIn(input: ScriptInput): Partial<ScriptModule>[] {
  return [input].flat() as Partial<ScriptModule>[];
}

/** Adds the settings of the projects in `input`. */
export function withModuleSettings(input: ScriptInput, options: WebOptions): WebOptions {
  return modulesIn(input).reduce(
    (merged, part) => (part.options ? withStoredOptions(merged, part.options) : merged),
    options,
  );
}

/** Adds all that the modules in `input` bring with them. */
export function withModuleOptions(input: ScriptInput, options: WebOptions): WebOptions {
  const parts = modulesIn(input);
  let merged = withModuleSettings(input, options);
  for (const host of new Set(parts.flatMap((part) => part.host ?? []))) merged = withHost(merged, host);
  for (const part of parts) {
    const { encoding = part.encoding, parser = part.parser } = merged;
    merged = { ...merged, encoding, parser, assets: { ...part.assets, ...merged.assets } };
  }
  const onError = parts.find((part) => part.onError)?.onError;
  if (onError === undefined) return merged;
  return {
    ...merged,
    onDiagnostic(found): void {
      if (found.severity === 'error') onError(formatDiagnostic(found));
      options.onDiagnostic?.(found);
    },
  };
}
