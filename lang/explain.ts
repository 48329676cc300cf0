// Syntax errors in a person's words. The grammar says only where a piece stopped making sense.
import { isReserved, spellingOf } from './keywords.ts';
import { belongsInExpression, endsOperand, isComparison, SyntaxProblem, startsOperand, type Token } from './token.ts';

const LONGEST_QUOTE = 60;

const FOREIGN_SYMBOLS = new Map([
  ['==', 'Equality is written =.'],
  ['!=', 'Inequality is written <>.'],
  ['!', 'Negation is written not.'],
  ['&&', 'Write and, or _And(a,b).'],
  ['&', 'Write and.'],
  ['||', 'Write or, or _Or(a,b).'],
  ['|', 'Write or.'],
  ['^', 'Write Power(a,b), or xor.'],
  [':', 'Assignment is written :=, with no space inside.'],
  ['{', 'A block ends with a word such as EndIf, and a comment starts with //.'],
  ['#', 'A comment starts with //.'],
  ['...', 'It is allowed only alone on a line.'],
]);

const FOREIGN_WORDS = new Map([
  ['return', 'Exit'],
  ['procedure', 'Function'],
  ['endprocedure', 'EndFunction'],
  ['endfor', 'EndDo'],
  ['endwhile', 'EndDo'],
  ['elsif', 'ElseIf'],
  ['elif', 'ElseIf'],
  ['catch', 'Except'],
  ['throw', 'Raise'],
  ['repeat', 'While'],
  ['until', 'While'],
  ['если', 'If'],
  ['иначеесли', 'ElseIf'],
  ['иначе', 'Else'],
  ['конецесли', 'EndIf'],
  ['пока', 'While'],
  ['для', 'For'],
  ['конеццикла', 'EndDo'],
  ['функция', 'Function'],
  ['процедура', 'Function'],
  ['конецфункции', 'EndFunction'],
  ['конецпроцедуры', 'EndFunction'],
  ['возврат', 'Exit'],
  ['перем', 'Var'],
  ['end', 'EndIf, EndDo, EndTry or EndFunction'],
]);

/** Tokens as they were written, on one line and cut short. */
export function quote(tokens: Token[]): string {
  const spaced = tokens.map(({ text, start }, at) => (at > 0 && tokens[at - 1].end < start ? ` ${text}` : text));
  const text = spaced.join('');
  return (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text).replace(/\s+/g, ' ');
}

export function unclosedString({ start }: Token): SyntaxProblem {
  return new SyntaxProblem({ start, end: start + 1 }, 'The closing " is missing for this string.', 'unclosed-string');
}

export function reservedAsName(token: Token): SyntaxProblem {
  return new SyntaxProblem(token, `${spellingOf(token.word)} is a keyword and cannot be used as a name.`);
}

export function explainInvalid(token: Token): SyntaxProblem {
  const { text } = token;
  const problem = (message: string, code = 'bad-character'): SyntaxProblem => new SyntaxProblem(token, message, code);
  if (text[0] === '"') return unclosedString(token);
  if (text[0] === '/') return problem('The closing */ is missing for this comment.', 'unclosed-comment');
  if (text === "'") return problem("The closing ' is missing for this date. A string takes double quotes.", 'bad-date');
  if (/^[“”„«»‘’]/.test(text)) {
    const message = `${text[0]} is a typographic quote. Use straight quotes: " for a string, ' for a date.`;
    return problem(message, 'typographic-quote');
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
  const ours = FOREIGN_WORDS.get(token.word);
  return ours ? new SyntaxProblem(token, `${token.text} is not a keyword here. Write ${ours}.`) : undefined;
}

function isLogical({ kind, word }: Token): boolean {
  return kind !== 'n' && (word === 'and' || word === 'or' || word === 'xor');
}

/** Refuses a comparison that people and the precedence table would read differently. `tokens` is one expression. */
export function bracketAdvice(tokens: Token[]): SyntaxProblem | undefined {
  const comparisons = tokens.filter(isComparison);
  const logical = tokens.find(isLogical);
  if (comparisons.length < (logical ? 1 : 2)) return undefined;
  const problem = (at: Token, message: string): SyntaxProblem => new SyntaxProblem(at, message, 'needs-brackets');
  if (logical === undefined) {
    return problem(comparisons[1], 'Comparisons cannot be chained. Put each in brackets, as in (a<b) and (b<c).');
  }
  const readings = [bracketParts(tokens, isLogical, isComparison)];
  if (comparisons.length === 1) readings.push(bracketParts(tokens, isComparison, isLogical));
  const advice = readings.every((reading) => reading.length < 2 * LONGEST_QUOTE) ? readings : ['(a=1) or (b=2)'];
  return problem(logical, `A comparison beside "${logical.text}" needs brackets. Write ${advice.join(', or else ')}.`);
}

/** Cuts at one kind of operator and brackets the parts that hold the other kind. */
function bracketParts(tokens: Token[], cuts: (token: Token) => boolean, binds: (token: Token) => boolean): string {
  const written: string[] = [];
  let from = 0;
  for (let at = 0; at <= tokens.length; at++) {
    if (at < tokens.length && !cuts(tokens[at])) continue;
    const part = tokens.slice(from, at);
    written.push(part.some(binds) ? `(${quote(part)})` : quote(part), tokens[at]?.text ?? '');
    from = at + 1;
  }
  return written.join(' ').trim();
}

export function valueMissingAfter(token: Token): SyntaxProblem {
  return new SyntaxProblem(token, `A value is missing after ${token.text}.`);
}

/** Words the failure of a rule at `tokens[at]`, or at their end. */
export function explainFailure(rule: string, tokens: Token[], at: number): SyntaxProblem {
  const found: Token | undefined = tokens[at];
  const previous: Token | undefined = tokens[at - 1];
  const problem = (message: string): SyntaxProblem => new SyntaxProblem(found ?? previous, message);
  const wantsName =
    tokens[0].kind === 'var' || (rule === 'Parameter' && at === 0) || /^(function|for|byref)$/.test(previous?.kind);
  if (wantsName) {
    if (previous?.kind === 'n') return problem('Var takes only names, with commas between: Var a,b;');
    return isReserved(found?.word) ? reservedAsName(found) : problem('A name is needed here.');
  }
  if (found?.kind === '.' && !endsOperand(previous)) {
    return problem('A dot needs an object before it. A number starts with a digit: 0.5.');
  }
  if (previous === undefined) {
    return problem(`${rule === 'Simple' ? 'A statement' : 'A value'} cannot start with ${quote([found])}.`);
  }
  if (previous.kind === '.' && tokens[at - 2]?.kind === '0') return problem('A digit is missing after the point.');
  if (previous.kind === '.') return problem('The name of a member is missing after the dot.');
  if (previous.kind === '?') return problem('? needs its arguments in brackets: ?(condition,a,b).');
  if (rule === 'FunctionHead') return problem('A function needs brackets after its name, even with no parameters.');
  if (previous.kind === 'break' || previous.kind === 'continue')
    return problem(`A ; is missing after ${previous.text}.`);
  if (!endsOperand(previous)) {
    const isName = isReserved(found?.word) && !belongsInExpression(found) && at < tokens.length - 1;
    return isName ? reservedAsName(found) : valueMissingAfter(previous);
  }
  return explainAfterOperand(rule, tokens, at);
}

function explainAfterOperand(rule: string, tokens: Token[], at: number): SyntaxProblem {
  const found: Token | undefined = tokens[at];
  const previous = tokens[at - 1];
  const problem = (message: string): SyntaxProblem => new SyntaxProblem(found ?? previous, message);
  const before = tokens.slice(0, at);
  if (rule === 'ForHead' && !before.some(({ kind }) => kind === 'to' || kind === 'downto')) {
    return problem('A For loop is written For i:=1 To 10 Do.');
  }
  if (rule === 'Parameter' && !before.some(isComparison)) return problem('A parameter is written p, ByRef p or p=1.');
  if (rule === 'Simple' && before.every(belongsInExpression)) {
    if (found?.kind === '=') return problem('= only compares. Assignment is written :=.');
    const advice = foreignWord(tokens[0]);
    if (advice) return advice;
    if (found && !startsOperand(found) && belongsInExpression(found) && found.items === undefined) {
      return problem('A statement must be an assignment or a call. To change a variable, write x:=x+1.');
    }
  }
  if (found && isComparison(found)) {
    const from = before.findLastIndex((token) => !belongsInExpression(token)) + 1;
    const to = tokens.findIndex((token, index) => index > at && !belongsInExpression(token));
    const advice = bracketAdvice(tokens.slice(from, to < 0 ? undefined : to));
    if (advice) return advice;
  }
  if (found?.kind === ':=') return problem(':= assigns, and cannot stand inside an expression. To compare, write =.');
  if (found?.kind === ',') return problem('A comma cannot stand here. A fraction is written 0.5.');
  if (found?.kind === '(n)') return problem('An operator is missing before this bracket.');
  if (
    rule.endsWith('Head') &&
    !(found && belongsInExpression(found) && /^(then|do)$/.test(tokens.at(-1)?.kind ?? ''))
  ) {
    return problem(`${rule.endsWith('IfHead') ? 'Then' : 'Do'} is missing for this ${spellingOf(tokens[0].word)}.`);
  }
  if (found === undefined || !startsOperand(found)) return problem(`${quote([found ?? previous])} cannot stand here.`);
  const missing =
    rule === 'Simple' ? 'A ; or an operator' : rule === 'Expression' ? 'A comma or an operator' : 'An operator';
  return problem(`${missing} is missing between ${quote([previous])} and ${quote([found])}.`);
}
