import type { Source } from '../../lang/source.ts';
import type { ParseLimits, Parser, Program } from '../../lang/syntax.ts';
import type { ScriptInput } from '../options.ts';

export function toPrograms(input: ScriptInput, parser: Parser | undefined, limits: ParseLimits): Program[] {
  return ([input].flat() as (string | Source | Program)[]).map((file) => {
    if (typeof file !== 'string' && 'body' in file) return file;
    if (parser === undefined) throw new TypeError('Script text needs the `parser` option.');
    return parser.parse(typeof file === 'string' ? { name: 'script.sf', text: file } : file, limits);
  });
}
