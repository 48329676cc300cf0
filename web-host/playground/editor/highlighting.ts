import { StreamLanguage, type StringStream } from '@codemirror/language';
import type { Builtins } from '../../../interpreter/tables/builtins.ts';
import { KEYWORD_SPELLINGS } from '../../../lang/keywords.ts';
import { foldCase } from '../../../lang/source.ts';

interface State {
  /** The string or comment that carries on from the line before. */
  inside: 'string' | 'comment' | undefined;
  afterDot: boolean;
}

const KEYWORDS = new Set(KEYWORD_SPELLINGS.map(foldCase));
const NAME_AHEAD = /^[\p{L}_][\p{L}\p{N}_]*/u;
const ENDS = { string: /^[^"]*"/, comment: /^.*?\*\// };

function nameStyle(name: string, stream: StringStream, afterDot: boolean, builtins: Builtins): string | null {
  if (afterDot) return /^(GL|OP)_/i.test(name) ? 'variableName.constant' : 'propertyName';
  if (KEYWORDS.has(foldCase(name))) return 'keyword';
  if (stream.match(/^\s*\(/, false)) return 'variableName.standard';
  if (builtins.values.find(name)) return 'variableName.constant';
  return builtins.findType(name) && stream.peek() === '.' ? 'typeName' : null;
}

function token(stream: StringStream, state: State, builtins: Builtins): string | null {
  const { afterDot } = state;
  state.afterDot = false;
  state.inside ??= stream.eat('"') ? 'string' : stream.match('/*') ? 'comment' : undefined;
  const { inside } = state;
  if (inside) {
    if (stream.match(ENDS[inside])) state.inside = undefined;
    else stream.skipToEnd();
    return inside;
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^(\$\w+|\d[\w.]*((?<=e)[+-]\d+)?|'[^']*')/i)) return 'number';
  if (stream.match(NAME_AHEAD)) return nameStyle(stream.current(), stream, afterDot, builtins);
  state.afterDot = stream.next() === '.';
  return 'operator';
}

export function sunflurryLanguage(builtins: Builtins): StreamLanguage<State> {
  return StreamLanguage.define<State>({
    name: 'sunflurry',
    startState: () => ({ inside: undefined, afterDot: false }),
    token: (stream, state) => token(stream, state, builtins),
    languageData: { commentTokens: { line: '//' } },
  });
}
