import type { ChangeDesc, Text, Transaction } from '@codemirror/state';
import type { Place } from '../../../lang/source.ts';

/** The number of the line that a line of `before` has become. */
export function movedLine(line: number, before: Text, changes: ChangeDesc, after: Text): number {
  const { from, text } = before.line(Math.min(line, before.lines));
  return after.lineAt(changes.mapPos(from + text.length - text.trimStart().length, 1)).number;
}

/** A run counts lines in the scripts as they were when it began, and the editor as they are now. */
export class EditsSinceRun {
  private readonly files = new Map<string, { before: Text; changes: ChangeDesc; after: Text }>();

  clear(): void {
    this.files.clear();
  }

  add(path: string, { startState, changes, newDoc }: Transaction): void {
    const known = this.files.get(path);
    // A file that was opened anew, in another encoding for instance, has lost its past.
    const follows = known?.after === startState.doc;
    this.files.set(path, {
      before: follows ? known.before : startState.doc,
      changes: follows ? known.changes.composeDesc(changes.desc) : changes.desc,
      after: newDoc,
    });
  }

  touch(path: string): boolean {
    return this.files.has(path);
  }

  inEditor(place: Place): Place {
    const edits = this.files.get(place.file);
    return edits ? { ...place, line: movedLine(place.line, edits.before, edits.changes, edits.after) } : place;
  }

  lineInRun(path: string, line: number): number {
    const edits = this.files.get(path);
    return edits ? movedLine(line, edits.after, edits.changes.invertedDesc, edits.before) : line;
  }
}
