import type { Source } from '../../lang/source.ts';
import type { ParseLimits, Parser, Program } from '../../lang/syntax.ts';
import type { ScriptInput } from '../options.ts';

export function toPrograms(input: ScriptInput, parser: Parser | undefined, limits: ParseLimits): Program[] {
  return ([input].flat() as (string | Source | Program)[]).map((file) => {
    const given = typeof file === 'string' ? { name: 'script.sf', text: file } : Object(file);
    if (Array.isArray(given.body)) return given as Program;
    if (typeof given.text !== 'string')
      throw new TypeError('A script must be a string, { name, text } or a parsed program.');
    if (parser === undefined) throw new TypeError('Script text needs the `parser` option.');
    return parser.parse(given, limits);
  });
}
