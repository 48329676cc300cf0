import type { Transaction } from '@codemirror/state';
import { movedLine } from '../editor/edits-since-run.ts';

export interface BreakpointMark {
  /** Empty for one that always stops. */
  condition: string;
  /** Why the running script cannot have it. */
  refusal?: string;
}

/** The user's breakpoints, by file and by the editor's lines. They last from run to run. */
export class Breakpoints {
  private readonly files = new Map<string, Map<number, BreakpointMark>>();

  get paths(): string[] {
    return [...this.files.keys()];
  }

  clear(): void {
    this.files.clear();
  }

  in(path: string): ReadonlyMap<number, BreakpointMark> {
    return this.files.get(path) ?? new Map();
  }

  /** `undefined` removes it. */
  set(path: string, line: number, mark: BreakpointMark | undefined): void {
    const marks = new Map(this.in(path));
    if (mark) marks.set(line, mark);
    else marks.delete(line);
    this.files.set(path, marks);
  }

  replace(path: string, marks: Iterable<[line: number, BreakpointMark]>): void {
    this.files.set(path, new Map(marks));
  }

  /** A breakpoint moves with its line, and goes when the line is deleted. */
  followEdit(path: string, { startState: { doc }, changes, newDoc }: Transaction): void {
    const kept = [...this.in(path)].filter(([line]) => {
      if (line > doc.lines) return false;
      const { from, to } = doc.line(line);
      return changes.mapPos(from, -1) !== changes.mapPos(Math.min(to + 1, doc.length), 1) || from === doc.length;
    });
    this.replace(
      path,
      kept.map(([line, mark]) => [movedLine(line, doc, changes, newDoc), mark]),
    );
  }
}
