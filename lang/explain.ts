// Syntax errors in a person's words. The grammar says only where a piece stopped making sense.
import { outline, type Term } from './brackets.ts';
import { doubledEquals, foreignWord, reservedAsName } from './explain-token.ts';
import { isJump, isReserved, spellingOf } from './keywords.ts';
import { BLOCKS, SPELLING as S } from './lexicon.generated.ts';
import {
  belongsInExpression,
  endsOperand,
  isComparison,
  isLiteral,
  isName,
  oneOf,
  SyntaxProblem,
  startsOperand,
  type Token,
} from './token.ts';

const LONGEST_QUOTE = 60;

export const isLogical = oneOf('and', 'or', 'xor');
const comesBeforeName = oneOf('function', 'for', 'byref');
const isDirection = oneOf('to', 'downto');
const HEADS = BLOCKS.flatMap(({ parts }) => parts);
const endsHead = oneOf(...HEADS.map(({ last }) => last));

/** Terms as they were written, on one line and cut short. */
export function quote(terms: Term[]): string {
  const spaced = terms.map(({ text, start }, at) => (at > 0 && terms[at - 1].end < start ? ` ${text}` : text));
  const text = spaced.join('');
  return (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text).replace(/\s+/g, ' ');
}

/** Refuses a comparison that people and the precedence table would read differently. `terms` is one expression. */
export function bracketAdvice(terms: Term[]): SyntaxProblem | undefined {
  const comparisons = terms.filter(isComparison);
  const logical = terms.find(isLogical);
  if (comparisons.length < (logical ? 1 : 2)) return undefined;
  const problem = (at: Token, message: string): SyntaxProblem => new SyntaxProblem(at, message, 'needs-brackets');
  if (logical === undefined) {
    return problem(comparisons[1], `Comparisons cannot be chained. Put each in brackets, as in (a<b) ${S.and} (b<c).`);
  }
  const readings = [bracketParts(terms, isLogical, isComparison)];
  if (comparisons.length === 1) readings.push(bracketParts(terms, isComparison, isLogical));
  const advice = readings.every((reading) => reading.length < 2 * LONGEST_QUOTE) ? readings : [`(a=1) ${S.or} (b=2)`];
  return problem(logical, `A comparison beside "${logical.text}" needs brackets. Write ${advice.join(', or else ')}.`);
}

/** Cuts at one kind of operator and brackets the parts that hold the other kind. */
function bracketParts(terms: Term[], cuts: (term: Term) => boolean, binds: (term: Term) => boolean): string {
  const written: string[] = [];
  let from = 0;
  for (let at = 0; at <= terms.length; at++) {
    if (at < terms.length && !cuts(terms[at])) continue;
    const part = terms.slice(from, at);
    written.push(part.some(binds) ? `(${quote(part)})` : quote(part), terms[at]?.text ?? '');
    from = at + 1;
  }
  return written.join(' ').trim();
}

/** Words the failure of a rule at an offset, inside whichever brackets hold it. */
export function explainFailure(source: string, rule: string, tokens: Token[], offset: number): SyntaxProblem {
  const doubled = doubledEquals(tokens);
  if (doubled) return doubled;
  const terms = outline(source, tokens);
  const found = terms.findIndex(({ end }) => end > offset);
  const at = found < 0 ? terms.length : found;
  const brackets: Term | undefined = terms[at];
  if (brackets?.items === undefined || offset <= brackets.start) return explainAt(rule, terms, at);

  const commas = brackets.commas as Token[];
  const isGroup = brackets.kind === 'brackets' && !isName(terms[at - 1]) && terms[at - 1]?.kind !== 'choice';
  const isParameters = rule === 'FunctionHead';
  const index = commas.filter(({ start }) => start < offset).length;
  const item = brackets.items[index] ?? [];
  if (item.length === 0) {
    const what = isParameters ? 'A parameter' : isGroup ? 'A value' : 'An index';
    return new SyntaxProblem(brackets, `${what} is missing in these brackets.`);
  }
  if (isGroup && commas[index]?.start === offset && endsOperand(item.at(-1))) {
    return new SyntaxProblem(brackets, 'These brackets hold one value, with no commas. A fraction is written 0.5.');
  }
  return explainFailure(source, isParameters ? 'Parameter' : 'Expression', item, offset);
}

/** `at` is the index of the term that does not fit, or the length when the terms ran out. */
function explainAt(rule: string, terms: Term[], at: number): SyntaxProblem {
  const found: Term | undefined = terms[at];
  const previous: Term | undefined = terms[at - 1];
  const problem = (message: string): SyntaxProblem => new SyntaxProblem(found ?? previous, message);
  if (terms[0].kind === 'var' || (rule === 'Parameter' && at === 0) || comesBeforeName(previous)) {
    if (isName(previous)) return problem(`${S.var} takes only names, with commas between: ${S.var} a,b;`);
    return isReserved(found) ? reservedAsName(found) : problem('A name is needed here.');
  }
  if (found?.kind === 'dot' && !endsOperand(previous)) {
    return problem('A dot needs an object before it. A number starts with a digit: 0.5.');
  }
  if (previous === undefined) {
    return problem(`${rule === 'Simple' ? 'A statement' : 'A value'} cannot start with ${quote([found])}.`);
  }
  if (previous.kind === 'dot') {
    const isNumber = isLiteral(terms[at - 2]);
    return problem(isNumber ? 'A digit is missing after the point.' : 'The name of a member is missing after the dot.');
  }
  if (previous.kind === 'choice')
    return problem(`${S.choice} needs its arguments in brackets: ${S.choice}(condition,a,b).`);
  if (rule === 'FunctionHead') return problem('A function needs brackets after its name, even with no parameters.');
  if (isJump(previous)) return problem(`A ${S.semicolon} is missing after ${previous.text}.`);
  if (endsOperand(previous)) return explainAfterOperand(rule, terms, at);
  if (at < terms.length - 1 && !belongsInExpression(found) && isReserved(found)) return reservedAsName(found);
  return new SyntaxProblem(previous, `A value is missing after ${previous.text}.`);
}

function explainAfterOperand(rule: string, terms: Term[], at: number): SyntaxProblem {
  const found: Term | undefined = terms[at];
  const previous = terms[at - 1];
  const problem = (message: string): SyntaxProblem => new SyntaxProblem(found ?? previous, message);
  const before = terms.slice(0, at);
  if (rule === 'ForHead' && !before.some(isDirection)) {
    return problem(`A ${S.for} loop is written ${S.for} i${S.assign}1 ${S.to} 10 ${S.do}.`);
  }
  if (rule === 'Parameter' && !before.some(isComparison)) {
    return problem(`A parameter is written p, ${S.byref} p or p=1.`);
  }
  if (rule === 'Simple' && before.every(belongsInExpression)) {
    if (found?.text === S.equals) return problem(`${S.equals} only compares. Assignment is written ${S.assign}.`);
    const advice = foreignWord(terms[0]);
    if (advice) return advice;
    if (found && !startsOperand(found) && belongsInExpression(found) && found.items === undefined) {
      return problem(`A statement must be an assignment or a call. To change a variable, write x${S.assign}x+1.`);
    }
  }
  if (isComparison(found)) {
    const from = before.findLastIndex((term) => !belongsInExpression(term)) + 1;
    const to = terms.findIndex((term, index) => index > at && !belongsInExpression(term));
    const advice = bracketAdvice(terms.slice(from, to < 0 ? undefined : to));
    if (advice) return advice;
  }
  if (found?.kind === 'assign') {
    return problem(`${S.assign} assigns, and cannot stand inside an expression. To compare, write ${S.equals}.`);
  }
  if (found?.kind === 'comma') return problem('A comma cannot stand here. A fraction is written 0.5.');
  if (found?.kind === 'brackets') return problem('An operator is missing before this bracket.');
  const head = HEADS.find(({ word }) => word === terms[0].kind);
  if (head && !(belongsInExpression(found) && endsHead(terms.at(-1)))) {
    return problem(`${spellingOf(head.last)} is missing for this ${spellingOf(head.word)}.`);
  }
  if (found === undefined || !startsOperand(found)) return problem(`${quote([found ?? previous])} cannot stand here.`);
  const missing = rule === 'Simple' ? `A ${S.semicolon} or an` : rule === 'Expression' ? 'A comma or an' : 'An';
  return problem(`${missing} operator is missing between ${quote([previous])} and ${quote([found])}.`);
}
