import { ModuleReader } from './module-reader.ts';
import type { ScanOptions } from './scanner.ts';
import { locate, type Source } from './source.ts';
import type { ParseLimits, Parser, Program } from './syntax.ts';
import { LimitProblem } from './token.ts';
import { matcher } from './tree-builder.ts';

export const DEFAULT_PARSE_LIMITS: ParseLimits = {
  sourceSize: 16 * 1024 * 1024,
  nesting: 100,
  memory: 512 * 1024 * 1024,
};

/** Any deeper, and walking the tree could overflow the native stack. */
const DEEPEST_NESTING = 250;
const START = { start: 0, end: 0 };

export function emptyProgram(source: Source): Program {
  return { source, functions: [], body: [], diagnostics: [] };
}

/** Adds to a program what `read` takes from its source. */
export function readInto(
  program: Program,
  limits: ParseLimits,
  read: (reader: ModuleReader) => void,
  options?: ScanOptions,
): Program {
  const { sourceSize } = limits;
  const { source } = program;
  if (source.text.length > sourceSize) {
    const { code, message } = new LimitProblem(START, 'sourceSize', `${sourceSize} characters in a source file`);
    // Not `locate`, which would index every line of the text that is being refused.
    const place = { file: source.name, line: 1, column: 1, length: 1, lineText: '' };
    program.diagnostics.push({ severity: 'error', code, message, place });
    return program;
  }
  matcher.interrupt = limits.interrupt;
  try {
    read(new ModuleReader(program, { ...limits, nesting: Math.min(limits.nesting, DEEPEST_NESTING) }, options));
  } catch (thrown) {
    if (!(thrown instanceof LimitProblem)) throw thrown;
    const { code, message, span } = thrown;
    program.diagnostics.push({ severity: 'error', code, message, place: locate(source, span) });
  } finally {
    matcher.interrupt = undefined;
  }
  program.diagnostics.sort(({ place: a }, { place: b }) => (a && b ? a.line - b.line || a.column - b.column : 0));
  return program;
}

export const parser: Parser = {
  parse: (source, limits = DEFAULT_PARSE_LIMITS) =>
    readInto(emptyProgram(source), limits, (reader) => reader.readModule()),
  parseExpression: (source, limits = DEFAULT_PARSE_LIMITS) =>
    readInto(emptyProgram(source), limits, (reader) => reader.readExpression()),
};
