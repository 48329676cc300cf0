import type { ScriptInput } from '../../interpreter/options.ts';
import type { Source } from '../../lang/source.ts';
import type { Program } from '../../lang/syntax.ts';

/** What an element calls the script inside it, unless it has an `id`. */
export const INLINE_NAME = 'script';

function hash(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return sum;
}

/**
 * What a script's saves are kept under by default: the page's path and the name of the last file, which is the one
 * that stays as modules are added. A script with no name is told from others by its text.
 */
export function defaultSavesName(element: Element, input: ScriptInput): string {
  const last = ([input].flat() as (string | Source | Program)[]).at(-1) ?? '';
  const { name, text } =
    typeof last === 'string' ? { name: INLINE_NAME, text: last } : 'source' in last ? last.source : last;
  return `${location.pathname.replace(/index\.html?$/, '')} ${element.id || (name === INLINE_NAME ? hash(text) : name)}`;
}
