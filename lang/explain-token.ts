// Mistakes that show in a single token.
import { findKeyword } from './keywords.ts';
import { MARKS, SPELLING as S } from './lexicon.generated.ts';
import { foldCase } from './source.ts';
import { SyntaxProblem, type Token } from './token.ts';

const FOREIGN_SYMBOLS = new Map([
  ['!=', 'Inequality is written <>.'],
  ['!', `Negation is written ${S.not}.`],
  ['&&', `Write ${S.and}, or _And(a,b).`],
  ['&', `Write ${S.and}.`],
  ['||', `Write ${S.or}, or _Or(a,b).`],
  ['|', `Write ${S.or}.`],
  ['^', `Write Power(a,b), or ${S.xor}.`],
  [':', `Assignment is written ${S.assign}, with no space inside.`],
  ['{', `A block ends with a word such as ${S.endif}, and a comment starts with ${MARKS.lineComment}.`],
  ['#', `A comment starts with ${MARKS.lineComment}.`],
  [S.gap, 'It is allowed only alone on a line.'],
]);

const FOREIGN_WORDS = new Map([
  ['return', S.exit],
  ['procedure', S.function],
  ['endprocedure', S.endfunction],
  ['endfor', S.enddo],
  ['endwhile', S.enddo],
  ['elsif', S.elseif],
  ['elif', S.elseif],
  ['catch', S.except],
  ['throw', S.raise],
  ['repeat', S.while],
  ['until', S.while],
  ['если', S.if],
  ['иначеесли', S.elseif],
  ['иначе', S.else],
  ['конецесли', S.endif],
  ['пока', S.while],
  ['для', S.for],
  ['конеццикла', S.enddo],
  ['функция', S.function],
  ['процедура', S.function],
  ['конецфункции', S.endfunction],
  ['конецпроцедуры', S.endfunction],
  ['возврат', S.exit],
  ['перем', S.var],
  ['end', `${S.endif}, ${S.enddo}, ${S.endtry} or ${S.endfunction}`],
]);

export function unclosedString({ start }: Token): SyntaxProblem {
  const message = `The closing ${MARKS.string} is missing for this string.`;
  return new SyntaxProblem({ start, end: start + 1 }, message, 'unclosed-string');
}

export function reservedAsName(token: Token): SyntaxProblem {
  return new SyntaxProblem(token, `${findKeyword(token.text)?.text} is a keyword and cannot be used as a name.`);
}

export function explainInvalid(token: Token): SyntaxProblem {
  const { kind, text } = token;
  const problem = (message: string, code = 'bad-character'): SyntaxProblem => new SyntaxProblem(token, message, code);
  if (kind === 'number') {
    return problem('This is not a number. Numbers look like 255, 0.5, 1e-3, $FF, 0xFF, 0o17 or 0b101.', 'bad-number');
  }
  if (kind === 'date') {
    const message = `Single quotes hold a date, such as '31.12.2024' or '31.12.2024 23:59:59'. A string takes double quotes.`;
    return problem(message, 'bad-date');
  }
  if (text.startsWith(MARKS.string)) return unclosedString(token);
  if (text.startsWith(MARKS.blockComment)) {
    return problem(`The closing ${MARKS.blockCommentEnd} is missing for this comment.`, 'unclosed-comment');
  }
  if (text === MARKS.date) {
    return problem(`The closing ${text} is missing for this date. A string takes double quotes.`, 'bad-date');
  }
  if (/^[“”„«»‘’]/.test(text)) {
    const advice = `Use straight quotes: ${MARKS.string} for a string, ${MARKS.date} for a date.`;
    return problem(`${text[0]} is a typographic quote. ${advice}`, 'typographic-quote');
  }
  if (/^[‐-―−]/.test(text)) return problem(`${text} is a typographic dash. Use the minus sign -.`);
  const advice = FOREIGN_SYMBOLS.get(text);
  if (advice) return problem(`${text} cannot be used here. ${advice}`);
  const code = `U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = /[\p{C}\p{Z}]/u.test(text) ? `invisible character ${code}` : `character ${text} (${code})`;
  return problem(`The ${shown} cannot be used outside a string or a comment.`);
}

/** Advice for a statement that starts with another language's keyword. */
export function foreignWord(token: Token): SyntaxProblem | undefined {
  const ours = FOREIGN_WORDS.get(foldCase(token.text));
  return ours ? new SyntaxProblem(token, `${token.text} is not a keyword here. Write ${ours}.`) : undefined;
}

/** Advice for the `==` of other languages. */
export function doubledEquals(tokens: Token[]): SyntaxProblem | undefined {
  const isEquals = (token: Token | undefined): boolean => token?.text === S.equals;
  const at = tokens.findIndex(
    (token, index) => isEquals(token) && isEquals(tokens[index + 1]) && token.end === tokens[index + 1].start,
  );
  if (at < 0) return undefined;
  const message = `${S.equals.repeat(2)} cannot be used here. Equality is written ${S.equals}.`;
  return new SyntaxProblem({ start: tokens[at].start, end: tokens[at + 1].end }, message, 'bad-character');
}
