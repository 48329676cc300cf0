import { acceptCompletion, completionKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, insertNewline, insertNewlineKeepIndent } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { type ChangeSet, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { changedRange } from '../project/changed-range.ts';
import { type TextEdit, TextFile } from '../project/text-file.ts';
import { control, notify } from '../views/controls.ts';
import { theme } from './theme.ts';

// A key that types puts in its own character and nothing else: Enter neither accepts a completion nor indents, and
// brackets are not closed. Tab leaves the editor unless a completion is on offer.
const basics: Extension = [
  theme,
  lineNumbers(),
  highlightActiveLine(),
  history(),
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
  private readonly onEdit: (path: string, bytes: Uint8Array) => void;
  private readonly files = new Map<string, OpenFile>();
  private shown: OpenFile | undefined;

  constructor(onEdit: (path: string, bytes: Uint8Array) => void) {
    this.onEdit = onEdit;
  }

  /** Forgets every file, so that undo does not reach back into another project. */
  clear(): void {
    this.files.clear();
    this.shown = undefined;
  }

  /** Shows a file, or brings the one shown up to date. Throws a `DecodeError` when it is not text. */
  show(wanted: FileView, bytes: Uint8Array): void {
    const known = this.files.get(wanted.path);
    const fits = known?.encoding === wanted.encoding && known.language === wanted.language;
    const open = fits ? known : this.open(wanted, bytes);
    const file = open.file.bytes === bytes ? open.file : new TextFile(bytes, open.encoding);
    if (open !== this.shown) this.switchTo(open);
    if (file === open.file) return;
    open.file = file;
    this.view.dispatch({
      changes: changedRange(this.view.state.doc.toString(), file.text),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }

  private open(wanted: FileView, bytes: Uint8Array): OpenFile {
    const file = new TextFile(bytes, wanted.encoding);
    const listener = EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
      if (docChanged && !transactions[0].annotation(Transaction.remote)) this.edited(open, changes);
    });
    const extensions = [wanted.language, basics, listener];
    const open: OpenFile = { ...wanted, file, state: EditorState.create({ doc: file.text, extensions }) };
    this.files.set(wanted.path, open);
    return open;
  }

  private switchTo(open: OpenFile): void {
    if (this.shown) Object.assign(this.shown, { state: this.view.state, scroll: this.view.scrollSnapshot() });
    this.shown = open;
    this.view.setState(open.state);
    this.view.dispatch({ effects: open.scroll ?? EditorView.scrollIntoView(0, { y: 'nearest' }) });
  }

  private edited({ path, encoding, file }: OpenFile, changes: ChangeSet): void {
    const outgrewBefore = file.outgrewEncoding;
    file.edit(editsOf(changes));
    if (file.outgrewEncoding && !outgrewBefore) {
      notify(`${encoding} has no such character, so ${path} is now UTF-8 with a byte-order mark.`);
    }
    this.onEdit(path, file.bytes);
  }
}
