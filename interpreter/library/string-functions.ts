import type { Budget } from '../budget.ts';
import { ScriptError } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import { constant, type Library, type Member, method } from '../tables/member.ts';
import { int, optional, text } from '../tables/params.ts';
import { List, listParam } from './list.ts';
import { chargeScan, chargeString, cut, find, join, NEWLINE, replaceAll, split } from './strings.ts';

const LAST_CODE_POINT = 0x10ffff;

function caseChange(doc: string, change: (value: string) => string): Member<Runtime> {
  return method({
    doc,
    origin: 'ours',
    params: [text('text')],
    run: ({ budget }, value) => {
      chargeString(budget, value.length);
      const changed = change(value);
      budget.check('stringLength', changed.length);
      return changed;
    },
  });
}

function padding(side: string, pad: (value: string, width: number, fill: string) => string): Member<Runtime> {
  return method({
    doc: `Repeats \`fill\` at the ${side} until the string is \`width\` long. A longer string is unchanged.`,
    origin: 'ours',
    params: [text('text'), int('width'), text('fill', ' ')],
    run: ({ budget }, value, width, fill) => {
      if (width <= value.length) return value;
      chargeString(budget, width);
      return pad(value, width, fill);
    },
  });
}

function trim(budget: Budget, value: string): string {
  chargeScan(budget, value.length);
  return cut(budget, value, value.length - value.trimStart().length, value.trimEnd().length);
}

export const stringFunctions: Library = {
  values: { _NEWLINE: constant(NEWLINE, 'documented', 'CR LF.') },
  functions: {
    Length: method({
      doc: 'The length of a string in UTF-16 code units.',
      origin: 'ours',
      params: [text('text')],
      run: (_runtime, value) => value.length,
    }),
    Left: method({
      doc: 'The first `count` characters.',
      origin: 'ours',
      params: [text('text'), int('count')],
      run: ({ budget }, value, count) => cut(budget, value, 0, count),
    }),
    Right: method({
      doc: 'The last `count` characters.',
      origin: 'ours',
      params: [text('text'), int('count')],
      run: ({ budget }, value, count) => cut(budget, value, value.length - count, value.length),
    }),
    Mid: method({
      doc: '`count` characters, or all the rest, from the position `start`. What lies outside the string is left out.',
      origin: 'ours',
      params: [text('text'), int('start'), optional(int('count'))],
      run: ({ budget }, value, start, count) =>
        cut(budget, value, start - 1, count === undefined ? value.length : start - 1 + count),
    }),
    Pos: method({
      doc: 'The position of `part` in `text`, from `start` on, or 0. Positions count from 1.',
      origin: 'ours',
      params: [text('part'), text('text'), int('start', 1)],
      run: ({ budget }, part, value, start) => (part === '' ? 0 : find(budget, value, part, start - 1) + 1),
    }),
    Trim: method({
      doc: 'The string without white space at either end.',
      origin: 'ours',
      params: [text('text')],
      run: ({ budget }, value) => trim(budget, value),
    }),
    UpperCase: caseChange('The string in capitals.', (value) => value.toUpperCase()),
    LowerCase: caseChange('The string in small letters.', (value) => value.toLowerCase()),
    ReplaceString: method({
      doc: 'Replaces every `old` with `new`. Letter case matters.',
      origin: 'ours',
      params: [text('text'), text('old'), text('new', '')],
      run: ({ budget }, value, old, replacement) => replaceAll(budget, value, old, replacement),
    }),
    PadLeft: padding('start', (value, width, fill) => value.padStart(width, fill)),
    PadRight: padding('end', (value, width, fill) => value.padEnd(width, fill)),
    Chr: method({
      doc: 'The character with this Unicode code point.',
      origin: 'ours',
      params: [int('code')],
      run: (_runtime, code) => {
        if (code >= 0 && code <= 0xffff) return String.fromCharCode(code);
        if (code > 0 && code <= LAST_CODE_POINT) return String.fromCodePoint(code);
        throw new ScriptError('argument', `Chr needs a code from 0 to ${LAST_CODE_POINT}, not ${code}.`);
      },
    }),
    Asc: method({
      doc: 'The Unicode code point of the first character, or 0 for `""`.',
      origin: 'ours',
      params: [text('text')],
      run: ({ budget }, value) => cut(budget, value, 0, 2).codePointAt(0) ?? 0,
    }),
    Split: method({
      doc: 'A List of the pieces between separators. An empty separator gives the characters.',
      origin: 'ours',
      returns: 'List',
      params: [text('text'), text('separator')],
      run: ({ budget }, value, separator) => new List(budget, split(budget, value, separator)),
    }),
    Join: method({
      doc: "A List's values as text, with a separator between them.",
      origin: 'ours',
      params: [listParam('list'), text('separator', '')],
      run: ({ budget }, list, separator) => join(budget, list.values, separator),
    }),
  },
};
