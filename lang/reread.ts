// Reading part of a file again, for editors. Outside all blocks, what came before a statement does not affect it.
import { SPELLING } from './lexicon.generated.ts';
import { DEFAULT_PARSE_LIMITS, emptyProgram, parser, readInto } from './parser.ts';
import { TOKEN_BYTES } from './pieces.ts';
import { foldCase, offsetAt, type Source, type Span } from './source.ts';
import type { ParseLimits, Program } from './syntax.ts';
import type { Token } from './token.ts';

function startsLine(text: string, offset: number): boolean {
  let at = offset;
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at === 0 || text[at - 1] === '\n' || text[at - 1] === '\r';
}

/** The last place before `offset` from which the text can be read afresh. */
function restartBefore({ source, body, functions }: Program, offset: number): number {
  const last = (items: Span[]): number =>
    items.findLast(({ start }) => start < offset && startsLine(source.text, start))?.start ?? 0;
  return Math.max(last(body), last(functions));
}

/** Every token and comment of a text, each with the kind that it has where it stands. */
export function tokensOf(source: Source): Token[] {
  return tokensIn(emptyProgram(source), { start: 0, end: source.text.length });
}

/** The tokens of a stretch of a parsed file, and of the rest of the outermost blocks that it touches. */
export function tokensIn(program: Program, { start, end }: Span): Token[] {
  const record: Token[] = [];
  const options = { from: restartBefore(program, start), record };
  readInto(
    emptyProgram(program.source),
    DEFAULT_PARSE_LIMITS,
    (reader) => reader.readModule((first) => first.start > end),
    options,
  );
  return record;
}

/** The span of `before` that `after` has replaced. */
function changedSpan(before: string, after: string): Span {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  let kept = 0;
  while (
    start + kept < shorter &&
    before.charCodeAt(before.length - 1 - kept) === after.charCodeAt(after.length - 1 - kept)
  )
    kept++;
  return { start, end: before.length - kept };
}

function shift(node: unknown, by: number): void {
  if (Array.isArray(node)) {
    for (const item of node) shift(item, by);
  } else if (typeof node === 'object' && node !== null) {
    const fields = node as Record<string, unknown> & Partial<Span>;
    if (fields.start !== undefined) fields.start += by;
    if (fields.end !== undefined) fields.end += by;
    for (const key in fields) if (typeof fields[key] === 'object') shift(fields[key], by);
  }
}

/** Two functions of one name, or one called `Raise`, change how the rest of the file reads. */
function hasFarEffects({ functions }: Program): boolean {
  const names = new Set(functions.map(({ name }) => foldCase(name.text)));
  return names.size < functions.length || names.has(foldCase(SPELLING.raise));
}

/**
 * What `parser.parse` gives for a new text of a file, reading only the stretch that holds the change and the old
 * diagnostics. The nodes outside it move to the new program, so `previous` must not be used again.
 */
export function reparse(previous: Program, source: Source, limits: ParseLimits = DEFAULT_PARSE_LIMITS): Program {
  const old = previous.source;
  const isCutShort = ({ diagnostics }: Program): boolean =>
    diagnostics.some(({ code }) => code === 'limit' || code === 'too-many-errors');
  // The limit on memory counts the tokens of the whole file.
  if (source.text.length * TOKEN_BYTES > limits.memory || isCutShort(previous) || hasFarEffects(previous)) {
    return parser.parse(source, limits);
  }
  const changed = changedSpan(old.text, source.text);
  const marks = previous.diagnostics.flatMap(({ place }) => (place ? offsetAt(old, place.line, place.column) : []));
  // From one statement further back, since the parser looks ahead.
  const from = restartBefore(previous, restartBefore(previous, Math.min(changed.start, ...marks)));
  const to = Math.max(changed.end, ...marks);
  const growth = source.text.length - old.text.length;
  const resumable = new Set<number>();
  for (const items of [previous.body, previous.functions])
    for (const { start } of items) if (start > to) resumable.add(start);

  const isBefore = ({ start }: Span): boolean => start < from;
  const program = {
    ...emptyProgram(source),
    body: previous.body.filter(isBefore),
    functions: previous.functions.filter(isBefore),
  };
  let resumed = Infinity;
  const resumes = ({ start }: Token): boolean => {
    if (resumable.has(start - growth)) resumed = start - growth;
    return resumed < Infinity;
  };
  readInto(program, limits, (reader) => reader.readModule(resumes), { from });
  const moved = <T extends Span>(items: T[]): T[] => {
    const kept = items.filter(({ start }) => start >= resumed);
    if (growth !== 0) shift(kept, growth);
    return kept;
  };
  const whole = {
    ...program,
    body: program.body.concat(moved(previous.body)),
    functions: program.functions.concat(moved(previous.functions)),
  };
  return isCutShort(whole) || hasFarEffects(whole) ? parser.parse(source, limits) : whole;
}
