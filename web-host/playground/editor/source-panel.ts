import { setDiagnostics } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { PROJECT_FILE } from '../../../gi-bindings/project/project-file.ts';
import { DecodeError } from '../../../lang/decode.ts';
import type { Diagnostic } from '../../../lang/diagnostic.ts';
import type { Place } from '../../../lang/source.ts';
import { type Project, withFile } from '../project/project.ts';
import { encodingOf, type Settings, settingsIfValid } from '../project/settings.ts';
import { control, notify, onClick, whenChanged } from '../views/controls.ts';
import { fillEncodings } from '../views/encoding-dialog.ts';
import { onFileChosen, showFiles } from '../views/file-list.ts';
import { previewFile } from '../views/file-preview.ts';
import type { Workspace } from '../workspace.ts';
import { findProblems, scriptLanguage } from './assistance.ts';
import { Editor } from './editor.ts';
import { Problems, spanOf } from './problems.ts';

const CHECK_DELAY_MILLISECONDS = 300;

const showEncoding = whenChanged((encoding: string) => fillEncodings(control('encoding'), encoding));

/** The open project's files, the one that is being edited, and the problems in them. */
export class SourcePanel {
  /** The file that is shown. */
  path: string | undefined;
  private readonly workspace: Workspace;
  private readonly problems = new Problems();
  private readonly editor = new Editor((path, bytes) =>
    this.workspace.change(withFile(this.workspace.project, path, bytes)),
  );
  private readonly plainText: Extension = keymap.of([{ key: 'F8', run: () => this.goToNextProblem() }]);
  private readonly script: Extension = [
    this.plainText,
    scriptLanguage,
    EditorView.updateListener.of((update) => update.docChanged && this.moveProblems(update)),
  ];
  private shown: Project | undefined;
  /** The last that had no mistake, so that files keep their encodings while `sunflurry.json` is being typed. */
  private settings: Settings | undefined;
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private problemsVisited = 0;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    onFileChosen((path) => this.showFile(path));
    onClick('problems', () => this.goToNextProblem());
  }

  /** Starts on another project. */
  open(): void {
    this.editor.clear();
    this.path = this.shown = this.settings = undefined;
    this.problems.setChecked([]);
    this.problems.clearRun();
    control('problems').textContent = '';
    this.update();
  }

  /** Follows a change to the open project, from this tab or another. */
  update(): void {
    const { project } = this.workspace;
    if (project === this.shown) return;
    this.shown = project;
    this.settings = settingsIfValid(project) ?? this.settings;
    if (this.path === undefined || !project.files.has(this.path)) {
      const candidates = [this.settings?.scripts.at(-1)?.path, PROJECT_FILE, ...project.files.keys()];
      this.path = candidates.find((path) => path !== undefined && project.files.has(path));
    }
    this.draw();
    this.checkSoon();
  }

  showFile(path: string): void {
    this.path = path;
    this.draw();
    this.drawProblems();
  }

  /** Shows a place in one of the project's files, with the cursor on it. */
  reveal(place: Place): void {
    if (!this.workspace.project.files.has(place.file)) return;
    this.showFile(place.file);
    const { view } = this.editor;
    const { start } = spanOf(place, view.state.doc);
    view.dispatch({ selection: { anchor: start }, effects: EditorView.scrollIntoView(start, { y: 'center' }) });
    view.focus();
  }

  runStarted(): void {
    this.problems.clearRun();
    this.checkSoon();
  }

  runReported(diagnostic: Diagnostic): void {
    this.problems.addFromRun(diagnostic);
    this.drawProblems();
  }

  private checkSoon(): void {
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => {
      this.problems.setChecked(findProblems(this.workspace.project));
      this.drawProblems();
    }, CHECK_DELAY_MILLISECONDS);
  }

  private moveProblems({ changes, startState, state }: ViewUpdate): void {
    this.problems.followEdit(this.path as string, (number) => {
      const before = startState.doc.line(Math.min(number, startState.doc.lines));
      const after = state.doc.lineAt(changes.mapPos(before.from, 1));
      return after.text === before.text ? after.number : undefined;
    });
  }

  private goToNextProblem(): boolean {
    const { all } = this.problems;
    if (all.length === 0) return false;
    const { place, message } = all[this.problemsVisited++ % all.length];
    if (place) this.reveal(place);
    notify(message);
    return true;
  }

  private draw(): void {
    const { path = '', settings } = this;
    const bytes = this.workspace.project.files.get(path);
    const encoding = encodingOf(settings, path);
    const isScript = settings?.scripts.some((script) => script.path === path) ?? false;
    const isText = bytes !== undefined && this.showText(path, bytes, encoding, isScript);
    if (bytes && !isText) previewFile(bytes, encoding);
    control('editor').hidden = !isText;
    control('preview').hidden = isText || !bytes;
    control('name').textContent = path;
    control('file-tools').hidden = !bytes;
    control<HTMLInputElement>('is-script').checked = isScript;
    control<HTMLInputElement>('is-script').disabled = path === PROJECT_FILE || !(isText || isScript);
    control<HTMLSelectElement>('encoding').disabled = path === PROJECT_FILE;
    showEncoding(encoding);
    this.drawFiles();
  }

  /** Tells whether the file is text. */
  private showText(path: string, bytes: Uint8Array, encoding: string, isScript: boolean): boolean {
    try {
      this.editor.show({ path, encoding, language: isScript ? this.script : this.plainText }, bytes);
      return true;
    } catch (error) {
      if (error instanceof DecodeError) return false;
      throw error;
    }
  }

  private drawFiles(): void {
    const { files } = this.workspace.project;
    const scripts = new Set(this.settings?.scripts.map(({ path }) => path).filter((path) => files.has(path)));
    const others = [...files.keys()].filter((path) => !scripts.has(path)).sort();
    showFiles({ scripts: [...scripts], others, open: this.path, severities: this.problems.severities });
  }

  private drawProblems(): void {
    const { view } = this.editor;
    const severities = Object.values(this.problems.severities);
    control('problems').textContent = this.problems.summary;
    control('problems').dataset.severity = severities.includes('error') ? 'error' : (severities[0] ?? 'none');
    view.dispatch(setDiagnostics(view.state, this.problems.markers(this.path ?? '', view.state.doc)));
    this.drawFiles();
  }
}
