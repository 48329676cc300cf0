import type { Action, Diagnostic as Marker } from '@codemirror/lint';
import type { Text, Transaction } from '@codemirror/state';
import { countOf } from '../../../interpreter/count-of.ts';
import type { Diagnostic } from '../../../lang/diagnostic.ts';
import type { Place, Span } from '../../../lang/source.ts';
import { movedLine } from './edits-since-run.ts';

const MOST_FROM_A_RUN = 200;

export function spanOf({ line, column, length }: Place, document: Text): Span {
  const { from, to } = document.line(Math.min(line, document.lines));
  const start = Math.min(from + column - 1, to);
  return { start, end: Math.min(start + length, to) };
}

function isRepeat(first: Diagnostic, second: Diagnostic): boolean {
  const [a, b] = [first.place, second.place];
  return first.message === second.message && a?.file === b?.file && a?.line === b?.line;
}

/** What is wrong with the open project: what the check finds, and what went wrong in the last run. */
export class Problems {
  private checked: Diagnostic[] = [];
  private fromRun: Diagnostic[] = [];

  get all(): Diagnostic[] {
    return [...this.fromRun, ...this.checked];
  }

  get summary(): string {
    const { all } = this;
    const errors = all.filter(({ severity }) => severity === 'error').length;
    const counts = Object.entries({ error: errors, warning: all.length - errors }).filter(([, count]) => count > 0);
    return counts.map(([noun, count]) => countOf(count, noun)).join(', ') || 'No problems';
  }

  /** The worst in each file, with errors last so that they win. */
  get severities(): Record<string, Diagnostic['severity']> {
    const sorted = this.all.sort((a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'));
    return Object.fromEntries(sorted.map(({ place, severity }) => [place?.file ?? '', severity]));
  }

  /** What the check finds too is left to it, as it also sees when that is mended. */
  setChecked(checked: Diagnostic[]): void {
    this.checked = checked;
    this.fromRun = this.fromRun.filter((found) => !checked.some((other) => isRepeat(found, other)));
  }

  addFromRun(diagnostic: Diagnostic): void {
    if (this.checked.some((other) => isRepeat(diagnostic, other))) return;
    if (this.fromRun.length < MOST_FROM_A_RUN || diagnostic.severity === 'error') this.fromRun.push(diagnostic);
  }

  clearRun(): void {
    this.fromRun = [];
  }

  /** A problem from the run follows its line through an edit, and goes when that line changes. */
  followEdit(path: string, { changes, startState, newDoc }: Transaction): void {
    this.fromRun = this.fromRun.flatMap((found) => {
      if (found.place?.file !== path) return [found];
      const before = startState.doc.line(Math.min(found.place.line, startState.doc.lines));
      const after = newDoc.line(movedLine(before.number, startState.doc, changes, newDoc));
      return after.text === before.text ? [{ ...found, place: { ...found.place, line: after.number } }] : [];
    });
  }

  /** The marks for one file, each with the fixes that `fixesFor` has for it. */
  markers(path: string, document: Text, fixesFor: (found: Diagnostic) => Action[]): Marker[] {
    return this.all.flatMap((found) => {
      if (found.place?.file !== path) return [];
      const { start, end } = spanOf(found.place, document);
      const source = this.fromRun.includes(found) ? `${found.code}, in the last run` : found.code;
      const { severity, message } = found;
      return [{ severity, message, source, from: start, to: end, actions: fixesFor(found) }];
    });
  }
}
