// A framework assigns fresh options at every render, with fresh closures. They restart a script only when their data
// differs; until then the script calls the latest closures.

import * as v from 'valibot';
import { keyCode } from '../../gi-bindings/scene/input/key-code-schema.ts';
import type { HostFunction } from '../../interpreter/options.ts';
import { WEB_OPTIONS, type WebOptions } from '../options.ts';

export interface ElementOptions extends WebOptions {
  /** The keys to offer as buttons on a touch screen, by `KeyboardEvent.code`. */
  keys?: readonly string[];
}

export const ELEMENT_OPTIONS = { ...WEB_OPTIONS, keys: v.array(keyCode, 'a list of keys') };

type Callbacks = Record<string, (...args: never[]) => unknown>;

function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  // Another frame has an Object of its own.
  return Array.isArray(value) || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
}

function mapValues(object: object, map: (value: unknown, name: string) => unknown): Record<string, unknown> {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, map(value, name)]));
}

/** A copy that later changes to the options do not reach. Any function in place of another counts as the same. */
export function fingerprintOf(options: ElementOptions): unknown {
  const copy = (value: unknown): unknown => {
    if (value instanceof URL) return value.href;
    return isPlain(value) ? mapValues(value, copy) : value;
  };
  const { functions = {}, libraries = [], ...rest } = options;
  const data = mapValues(rest, (value) => typeof value === 'function' || copy(value));
  return { ...data, functions: mapValues(functions, () => true), libraries: [...libraries] };
}

export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => isSame(a[name], b[name]));
}

function following(latest: () => object): Record<string, unknown> {
  return mapValues(latest(), (value, name) =>
    typeof value === 'function'
      ? function (this: unknown, ...args: never[]): unknown {
          return (latest() as Callbacks)[name]?.apply(this, args);
        }
      : value,
  );
}

/** The options as they are now, but with each callback and host function looked up when it is called. */
export function withLatestCallbacks(latest: () => ElementOptions): ElementOptions {
  const functions = following(() => latest().functions ?? {}) as Record<string, HostFunction>;
  return { ...following(latest), ...(latest().functions && { functions }) };
}
