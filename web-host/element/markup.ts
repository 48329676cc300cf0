// What an element's attributes and content say.
import * as v from 'valibot';
import { keyCode } from '../../gi-bindings/scene/input/key-code-schema.ts';
import { decodeSource } from '../../gi-bindings/script/decode-source.ts';
import { Budget } from '../../interpreter/budget.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import { validateSettings } from '../../interpreter/schema/validate.ts';
import { fetchBytes } from '../fetch-bytes.ts';
import type { WebOptions } from '../options.ts';
import type { StoredOptions } from '../project-options.ts';
import type { ElementOptions } from './live-options.ts';
import { INLINE_NAME } from './saves-name.ts';

function positive(element: Element, name: string, whole: boolean): number | undefined {
  const text = element.getAttribute(name);
  if (text === null) return undefined;
  const value = Number(text);
  if (value > 0 && (whole ? Number.isInteger(value) : Number.isFinite(value))) return value;
  throw new ScriptError(
    'argument',
    `The attribute ${name} must be a ${whole ? 'whole ' : ''}number above 0, not "${text}".`,
  );
}

export function optionsFromAttributes(element: Element): ElementOptions {
  return {
    keys: element.getAttribute('keys')?.match(/[^\s,]+/g) ?? undefined,
    width: positive(element, 'width', true),
    height: positive(element, 'height', true),
    pixelRatio: element.getAttribute('pixel-ratio') === 'device' ? 'device' : positive(element, 'pixel-ratio', false),
    encoding: element.getAttribute('encoding') ?? undefined,
    saves: element.getAttribute('saves') === 'off' ? false : (element.getAttribute('saves') ?? undefined),
    baseUrl: element.getAttribute('base') ?? element.getAttribute('src') ?? undefined,
  };
}

export function checkedKeys(keys: readonly string[]): string[] {
  return validateSettings(v.array(keyCode, 'a list of keys'), 'keys', keys);
}

const PROJECT_ADDRESS = /^(?!data:|blob:)([^?#]*\/)?(sunflurry\.json([?#].*)?)?$/;

/** The script or project at `src`, or else the script in a `<script type="text/sunflurry">` child. */
export async function sourceFromMarkup(
  element: Element,
  { encoding, limits }: WebOptions,
  signal: AbortSignal,
): Promise<{ input?: ScriptInput; settings?: StoredOptions }> {
  const src = element.getAttribute('src');
  if (src) {
    // Two bytes a character is as wide as an ordinary script gets.
    const checkSize = (size: number): void => new Budget(limits).check('sourceSize', size / 2);
    const load = (url: URL | string, name: string): Promise<Uint8Array> => fetchBytes(url, name, checkSize, signal);
    if (PROJECT_ADDRESS.test(src))
      return (await import('./project-source.ts')).loadProject(src, encoding, load, signal);
    const name = src.length > 200 ? INLINE_NAME : src;
    return { input: decodeSource(name, await load(src, name), encoding) };
  }
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true, signal }));
  }
  const inline = element.querySelector('script[type="text/sunflurry"]');
  return inline ? { input: { name: element.id || INLINE_NAME, text: inline.textContent ?? '' } } : {};
}
