import { fail, type Place } from '../errors.ts';

export interface Token extends Place {
  /** `other` is a character outside GLSL, which is an error only if it survives preprocessing. */
  kind: 'name' | 'number' | 'symbol' | 'other' | 'end';
  text: string;
  /** White space stands before it. */
  spaced: boolean;
}

const PIECE =
  /(\n)|([^\S\n]+|\\\n|\/\/(?:[^\n\\]+|\\\n?)*|\/\*[\s\S]*?(?:\*\/|$))|([A-Za-z_]\w*)|(0[xX]\w*|\.?\d(?:[eE][-+]|[\w.])*)|(<<=?|>>=?|\+\+|--|&&|\|\||\^\^|##|[-+*/%&|^<>=!]=?|[~?:;,.(){}[\]#])|./suy;

/** Cuts text into logical lines of tokens, without comments and empty lines. Line ends must be `\n`. */
export function scan(source: string): Token[][] {
  const pattern = new RegExp(PIECE);
  const lines: Token[][] = [];
  let tokens: Token[] = [];
  let line = 1;
  let lineStart = 0;
  let spaced = false;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [text, newline, blank, name, number, symbol] = match;
    const column = match.index - lineStart + 1;
    if (newline || blank) {
      if (text.startsWith('/*') && (text.length < 4 || !text.endsWith('*/'))) {
        fail({ line, column, source }, 'this comment is never closed');
      }
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
        line++;
        lineStart = match.index + at + 1;
      }
      if (newline && tokens.length > 0) tokens = [];
      spaced = true;
      continue;
    }
    if (tokens.length === 0) lines.push(tokens);
    const kind = name ? 'name' : number ? 'number' : symbol ? 'symbol' : 'other';
    tokens.push({ kind, text, spaced, line, column, source });
    spaced = false;
  }
  return lines;
}
