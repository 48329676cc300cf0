// What an element's attributes and content say.
import * as v from 'valibot';
import { decodeSource } from '../../gi-bindings/embedding/decode-source.ts';
import { keyCode } from '../../gi-bindings/scene/input/key-code-schema.ts';
import { Budget } from '../../interpreter/budget.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { validateSettings } from '../../interpreter/schema/validate.ts';
import type { Source } from '../../lang/source.ts';
import { fetchBytes } from '../fetch-bytes.ts';
import type { WebOptions } from '../options.ts';
import type { ElementOptions } from './live-options.ts';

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
    baseUrl: element.getAttribute('base') ?? element.getAttribute('src') ?? undefined,
  };
}

export function checkedKeys(keys: readonly string[]): string[] {
  return validateSettings(v.array(keyCode, 'a list of keys'), 'keys', keys);
}

/** The script at `src`, or else the one in a `<script type="text/sunflurry">` child. */
export async function sourceFromMarkup(
  element: Element,
  { encoding, limits }: WebOptions,
  signal: AbortSignal,
): Promise<Source | undefined> {
  const src = element.getAttribute('src');
  if (src) {
    const name = src.length > 200 ? 'script' : src;
    // Two bytes a character is as wide as an ordinary script gets.
    const checkSize = (size: number): void => new Budget(limits).check('sourceSize', size / 2);
    return decodeSource(name, await fetchBytes(src, name, checkSize, signal), encoding);
  }
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true, signal }));
  }
  const inline = element.querySelector('script[type="text/sunflurry"]');
  return inline ? { name: element.id || 'script', text: inline.textContent ?? '' } : undefined;
}
