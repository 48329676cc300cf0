import { acceptCompletion, completionKeymap } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  insertNewline,
  insertNewlineKeepIndent,
  isolateHistory,
} from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { type ChangeSet, EditorState, type Extension, Transaction, type TransactionSpec } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers, tooltips } from '@codemirror/view';
import { changedRange } from '../project/changed-range.ts';
import { type TextEdit, TextFile } from '../project/text-file.ts';
import { control, notify } from '../views/controls.ts';
import { filePath } from './project-analysis.ts';
import { theme } from './theme.ts';

// A key that types puts in its own character and nothing else: Enter neither accepts a completion nor indents, and
// brackets are not closed. Tab leaves the editor unless a completion is on offer.
const basics: Extension = [
  theme,
  lineNumbers(),
  highlightActiveLine(),
  history(),
  // The panel would clip them.
  tooltips({ parent: document.body }),
  bracketMatching(),
  EditorView.contentAttributes.of({ 'aria-label': 'Text of the file' }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    { key: 'Enter', run: insertNewline, shift: insertNewlineKeepIndent },
    ...completionKeymap.filter(({ key }) => key !== 'Enter'),
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
  ]),
];

/** How a file is to be shown. When this changes, its undo history starts anew. */
export interface FileView {
  path: string;
  encoding: string;
  /** What the editor adds for this kind of file. */
  language: Extension;
}

export interface EditorListener {
  /** After an edit in this tab. */
  edited(path: string, bytes: Uint8Array): void;
  /** After any change to the text, so that what is kept by line number can follow. */
  linesMoved(path: string, transaction: Transaction): void;
}

interface OpenFile extends FileView {
  file: TextFile;
  state: EditorState;
  scroll?: ReturnType<EditorView['scrollSnapshot']>;
}

function editsOf(changes: ChangeSet): TextEdit[] {
  const edits: TextEdit[] = [];
  changes.iterChanges((from, to, _from, _to, inserted) => edits.push({ from, to, insert: inserted.toString() }));
  return edits;
}

/** Edits a project's text files, one at a time. Each keeps its own cursor and undo history. */
export class Editor {
  readonly view = new EditorView({ parent: control('editor') });
  private readonly listener: EditorListener;
  private readonly files = new Map<string, OpenFile>();
  private shown: OpenFile | undefined;

  constructor(listener: EditorListener) {
    this.listener = listener;
  }

  /** Forgets every file, so that undo does not reach back into another project. */
  clear(): void {
    this.files.clear();
    this.shown = undefined;
  }

  /** Shows a file, or brings the one shown up to date. Throws a `DecodeError` when it is not text. */
  show(wanted: FileView, bytes: Uint8Array): void {
    const open = this.upToDate(wanted, bytes);
    if (open !== this.shown) this.switchTo(open);
  }

  /** Edits a file, shown or not, as one step of its undo history. */
  edit(wanted: FileView, bytes: Uint8Array, edits: readonly TextEdit[]): void {
    this.apply(this.upToDate(wanted, bytes), { changes: edits, annotations: isolateHistory.of('full') });
  }

  private upToDate(wanted: FileView, bytes: Uint8Array): OpenFile {
    const open = this.files.get(wanted.path);
    if (open?.encoding !== wanted.encoding || open.language !== wanted.language) return this.open(wanted, bytes);
    if (open.file.bytes === bytes) return open;
    const before = open.file.text;
    open.file = new TextFile(bytes, open.encoding);
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    this.apply(open, { changes: changedRange(before, open.file.text), annotations });
    return open;
  }

  private open(wanted: FileView, bytes: Uint8Array): OpenFile {
    const file = new TextFile(bytes, wanted.encoding);
    const listener = EditorView.updateListener.of(({ transactions }) => {
      for (const transaction of transactions) this.changed(open, transaction);
    });
    const extensions = [filePath.of(wanted.path), wanted.language, basics, listener];
    const open: OpenFile = { ...wanted, file, state: EditorState.create({ doc: file.text, extensions }) };
    this.files.set(wanted.path, open);
    return open;
  }

  private apply(open: OpenFile, change: TransactionSpec): void {
    if (open === this.shown) {
      this.view.dispatch(change);
      return;
    }
    const transaction = open.state.update(change);
    open.state = transaction.state;
    open.scroll = open.scroll?.map(transaction.changes);
    this.changed(open, transaction);
  }

  private switchTo(open: OpenFile): void {
    if (this.shown) Object.assign(this.shown, { state: this.view.state, scroll: this.view.scrollSnapshot() });
    this.shown = open;
    this.view.setState(open.state);
    this.view.dispatch({ effects: open.scroll ?? EditorView.scrollIntoView(0, { y: 'nearest' }) });
  }

  private changed({ path, encoding, file }: OpenFile, transaction: Transaction): void {
    if (!transaction.docChanged) return;
    this.listener.linesMoved(path, transaction);
    if (transaction.annotation(Transaction.remote)) return;
    const outgrewBefore = file.outgrewEncoding;
    file.edit(editsOf(transaction.changes));
    if (file.outgrewEncoding && !outgrewBefore) {
      notify(`${encoding} has no such character, so ${path} is now UTF-8 with a byte-order mark.`);
    }
    this.listener.edited(path, file.bytes);
  }
}
