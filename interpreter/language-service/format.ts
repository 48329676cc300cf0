// Indentation and spacing. Only what lies between tokens changes, and never a line break.
import {
  blockRole,
  endsOperand,
  endsPiece,
  isClosing,
  isKeyword,
  isOpening,
  startsOperand,
  type Token,
  tokensOf,
} from '../../lang/editing.ts';
import type { Program } from '../../lang/syntax.ts';
import type { Edit } from './analysis.ts';

const DEFAULT_INDENT = '  ';
const LINE_BREAKS = /\r\n?|\n/g;

/** Follows the tokens in order, and tells how many levels deep a line that starts with each one lies. */
class Depth {
  private blocks = 0;
  /** The level of the line on which each open bracket stands. */
  private readonly brackets: number[] = [];
  private line = 0;
  /** The first token of the statement or head that is under way. */
  private head: Token | undefined;

  of(token: Token, startsLine: boolean): number {
    const role = blockRole(token);
    if (role === 'continues' || role === 'closes') this.blocks--;
    if (role) this.head = undefined;
    const opened = this.brackets.at(-1);
    if (startsLine && opened !== undefined) this.line = isClosing(token) ? opened : opened + 1;
    else if (startsLine) this.line = this.head && !endsPiece(token) ? this.base + 1 : this.base;
    this.pass(token);
    return this.line;
  }

  /** A block's head lies outside it. */
  private get base(): number {
    return this.head && blockRole(this.head) ? this.blocks - 1 : this.blocks;
  }

  private pass(token: Token): void {
    const { kind } = token;
    if (kind === 'comment') return;
    const role = blockRole(token);
    if (role === 'opens' || role === 'continues') this.blocks++;
    if (isOpening(token)) this.brackets.push(this.line);
    if (isClosing(token)) this.brackets.pop();
    const endsFunctionHead = this.head?.kind === 'function' && kind === 'close' && this.brackets.length === 0;
    const ends = kind === 'semicolon' || kind === 'gap' || endsPiece(token) || endsFunctionHead;
    this.head = ends ? undefined : (this.head ?? token);
  }
}

/** What stands between two tokens on one line. `written` is what stands there now. */
function spacing(previous: Token, token: Token, written: string): string {
  // Comments after code are often lined up.
  if (token.kind === 'comment') return /^[ \t]+$/.test(written) ? written : isOpening(previous) ? '' : ' ';
  if (token.kind === 'semicolon' || token.kind === 'comma' || isClosing(token)) return '';
  // Spaces after some of the commas group a list of numbers, so that choice is the author's.
  if (previous.kind === 'comma' || previous.kind === 'comment') return written === '' ? '' : ' ';
  if (previous.kind === 'semicolon' || isKeyword(previous)) return ' ';
  return endsOperand(previous) && (isKeyword(token) || startsOperand(token)) ? ' ' : '';
}

/**
 * The edits that format a file, or nothing if it has a syntax error. One level is `indent`, or else what the file's
 * first line of that level has.
 */
export function format({ source, diagnostics }: Program, indent?: string): Edit[] | undefined {
  if (diagnostics.some(({ severity }) => severity === 'error')) return undefined;
  const { text } = source;
  const tokens = tokensOf(source);
  const depth = new Depth();
  const gaps = [...tokens, undefined].map((token, at) => {
    const previous: Token | undefined = tokens[at - 1];
    // A line comment takes in the spaces at its end.
    const start = previous ? previous.start + previous.text.trimEnd().length : Number(text.startsWith('\uFEFF'));
    const end = token?.start ?? text.length;
    const written = text.slice(start, end);
    const breaks = written.match(LINE_BREAKS) ?? [];
    const startsLine = previous === undefined || breaks.length > 0;
    const level = token ? depth.of(token, startsLine) : 0;
    return {
      start,
      end,
      written,
      breaks,
      level,
      inLine: token && !startsLine ? spacing(previous, token, written) : undefined,
    };
  });
  const first = gaps.find(({ inLine, level }) => inLine === undefined && level === 1);
  const unit = indent ?? /(?:^|[\r\n])(\t| {2,4})$/.exec(first?.written.slice(-6) ?? '')?.[1] ?? DEFAULT_INDENT;
  return gaps.flatMap(({ start, end, written, breaks, level, inLine }) => {
    const wanted = inLine ?? breaks.join('') + unit.repeat(level);
    return wanted === written ? [] : { source, start, end, text: wanted };
  });
}
