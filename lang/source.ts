/** A script's text and the name that messages call it by. */
export interface Source {
  name: string;
  text: string;
}

/** Offsets into a source's text, in UTF-16 code units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A span as people count it, from 1, with the line to show under a message. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** Columns covered, within this line. */
  length: number;
  lineText: string;
}

const lineStartsBySource = new WeakMap<Source, number[]>();

function lineStarts(source: Source): number[] {
  let starts = lineStartsBySource.get(source);
  if (starts === undefined) {
    starts = [0];
    for (const lineBreak of source.text.matchAll(/\r\n?|\n/g)) starts.push(lineBreak.index + lineBreak[0].length);
    lineStartsBySource.set(source, starts);
  }
  return starts;
}

export function locate(source: Source, span: Span): Place {
  const starts = lineStarts(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= span.start) low = middle;
    else high = middle - 1;
  }
  const lineText = source.text.slice(starts[low], starts[low + 1]).replace(/\r?\n$|\r$/, '');
  const offset = span.start - starts[low];
  const length = Math.max(1, Math.min(span.end - span.start, lineText.length - offset));
  return { file: source.name, line: low + 1, column: offset + 1, length, lineText };
}

/** The offset of a line and a column, counted from 1. Beyond the end of the line or the text, it is that end. */
export function offsetAt(source: Source, line: number, column: number): number {
  const start = lineStarts(source)[line - 1];
  if (start === undefined) return source.text.length;
  return start + Math.min(column - 1, locate(source, { start, end: start }).lineText.length);
}

/** The form in which names are compared. */
export function foldCase(name: string): string {
  return name.toLowerCase();
}
