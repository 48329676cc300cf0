import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { linter, lintKeymap, type Diagnostic as Marker, nextDiagnostic } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { graphicsLibrary } from '../../gi-bindings/script/library.ts';
import { standardLibrary } from '../../interpreter/library/standard-library.ts';
import { Builtins } from '../../interpreter/tables/builtins.ts';
import { findCompletions, findProblems } from './assistance.ts';
import { control, onClick } from './controls.ts';
import { sunflurryLanguage } from './highlighting.ts';
import { theme } from './theme.ts';

const CHECK_DELAY_MILLISECONDS = 400;

const basics: Extension = [
  theme,
  sunflurryLanguage(new Builtins([standardLibrary, graphicsLibrary])),
  lineNumbers(),
  highlightActiveLine(),
  history(),
  bracketMatching(),
  closeBrackets(),
  EditorView.contentAttributes.of({ 'aria-label': 'Script text' }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    ...lintKeymap,
  ]),
];

function showCount(problems: Marker[]): Marker[] {
  const counts = (['error', 'warning'] as const)
    .map((severity) => ({ severity, count: problems.filter((problem) => problem.severity === severity).length }))
    .filter(({ count }) => count > 0);
  const words = counts.map(({ severity, count }) => `${count} ${severity}${count === 1 ? '' : 's'}`);
  control('problems').textContent = words.join(', ') || 'No problems';
  control('problems').dataset.severity = counts[0]?.severity ?? 'none';
  return problems;
}

export class Editor {
  private readonly view = new EditorView({ parent: control('editor') });
  private readonly onChange: (text: string) => void;

  constructor(onChange: (text: string) => void) {
    this.onChange = onChange;
    onClick('problems', () => nextDiagnostic(this.view) && this.view.focus());
  }

  /** `hostNames` are the variables that the script is given. Undo does not reach back into the script before. */
  open(text: string, hostNames: string[]): void {
    const extensions = [
      basics,
      linter(({ state }) => showCount(findProblems(state.doc, hostNames)), { delay: CHECK_DELAY_MILLISECONDS }),
      autocompletion({ override: [(context) => findCompletions(context, hostNames)] }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.onChange(state.doc.toString())),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }
}
