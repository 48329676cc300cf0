/** A position in a shader's text, counted from 1. */
export interface Place {
  line: number;
  column: number;
  /** The whole text, so that a link error can quote the right shader. */
  source: string;
}

const QUOTED_WIDTH = 120;

/** A fault in a shader or a program. The message is the info log: it quotes the author's line. */
export class GlslError extends Error {
  override readonly name = 'GlslError';

  constructor(problem: string, place?: Place) {
    super(place ? `line ${place.line}: ${problem}\n${quote(place)}` : problem);
  }
}

export function fail(place: Place | undefined, problem: string): never {
  throw new GlslError(problem, place);
}

function quote({ line, column, source }: Place): string {
  const start = Math.max(0, column - QUOTED_WIDTH + 20);
  const text = (source.split('\n', line)[line - 1] ?? '').slice(start, start + QUOTED_WIDTH).replaceAll('\t', ' ');
  const number = String(line);
  return `${number} | ${text}\n${' '.repeat(number.length)} | ${' '.repeat(Math.max(0, column - 1 - start))}^`;
}
