import { type Action, setDiagnostics } from '@codemirror/lint';
import type { Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { PROJECT_FILE } from '../../../gi-bindings/project/project-file.ts';
import type { Edit } from '../../../interpreter/language-service/analysis.ts';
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
import { CodeCommands } from './code-commands.ts';
import { Editor, type FileView } from './editor.ts';
import { EditsSinceRun } from './edits-since-run.ts';
import { Problems, spanOf } from './problems.ts';
import { ProjectAnalysis } from './project-analysis.ts';
import { scriptLanguage } from './script-language.ts';

const CHECK_DELAY_MILLISECONDS = 300;

const showEncoding = whenChanged((encoding: string) => fillEncodings(control('encoding'), encoding));

/** What another panel adds to the editor of a script. */
export interface EditorAddition {
  extension: Extension;
  linesMoved(path: string, transaction: Transaction): void;
}

/** The open project's files, the one that is being edited, and the problems in them. */
export class SourcePanel {
  /** The file that is shown. */
  path: string | undefined;
  readonly edits = new EditsSinceRun();
  private readonly workspace: Workspace;
  private readonly problems = new Problems();
  private readonly analysis = new ProjectAnalysis();
  private readonly commands = new CodeCommands(this.analysis, this);
  private readonly editor = new Editor({
    edited: (path, bytes) => this.workspace.change(withFile(this.workspace.project, path, bytes)),
    linesMoved: (path, transaction) => {
      this.edits.add(path, transaction);
      this.problems.followEdit(path, transaction);
      this.addition?.linesMoved(path, transaction);
    },
  });
  private readonly plainText: Extension = keymap.of([{ key: 'F8', run: () => this.goToNextProblem() }]);
  private script: Extension = [this.plainText, scriptLanguage(this.analysis), this.commands.extension];
  private addition: EditorAddition | undefined;
  private shown: Project | undefined;
  /** The last that had no mistake, so that files keep their encodings while `sunflurry.json` is being typed. */
  private settings: Settings | undefined;
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private problemsVisited = 0;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    onFileChosen((path) => this.showFile(path));
    onClick('format', () => this.commands.format(this.editor.view.state));
    onClick('problems', () => this.goToNextProblem());
  }

  /** Call it before a project is open. */
  add(addition: EditorAddition): void {
    this.addition = addition;
    this.script = [addition.extension, this.script];
  }

  redrawMarks(): void {
    this.editor.view.dispatch({});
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
    this.analysis.follow(project, this.settings);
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

  /** Brings a place in one of the project's files into sight, and gives its offset. The keyboard stays where it is. */
  scrollTo(place: Place): number | undefined {
    if (!this.workspace.project.files.has(place.file)) return undefined;
    if (place.file !== this.path) this.showFile(place.file);
    const { view } = this.editor;
    const { start } = spanOf(place, view.state.doc);
    view.dispatch({ effects: EditorView.scrollIntoView(start, { yMargin: view.dom.clientHeight / 4 }) });
    return start;
  }

  /** Puts the cursor there too. */
  reveal(place: Place): void {
    const anchor = this.scrollTo(place);
    if (anchor === undefined) return;
    this.editor.view.dispatch({ selection: { anchor } });
    this.editor.view.focus();
  }

  applyEdits(edits: readonly Edit[]): void {
    for (const path of new Set(edits.map(({ source }) => source.name))) {
      const own = edits.filter(({ source }) => source.name === path);
      const changes = own.map(({ start, end, text }) => ({ from: start, to: end, insert: text }));
      this.editor.edit(this.viewOf(path), this.workspace.project.files.get(path) as Uint8Array, changes);
    }
  }

  runStarted(): void {
    this.edits.clear();
    this.problems.clearRun();
    this.checkSoon();
  }

  runReported(diagnostic: Diagnostic): void {
    this.problems.addFromRun({ ...diagnostic, place: diagnostic.place && this.edits.inEditor(diagnostic.place) });
    this.drawProblems();
  }

  private checkSoon(): void {
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => {
      this.problems.setChecked(this.analysis.diagnostics());
      this.drawProblems();
    }, CHECK_DELAY_MILLISECONDS);
  }

  private goToNextProblem(): boolean {
    const { all } = this.problems;
    if (all.length === 0) return false;
    const { place, message } = all[this.problemsVisited++ % all.length];
    if (place) this.reveal(place);
    notify(message);
    return true;
  }

  private viewOf(path: string): FileView {
    const isScript = this.settings?.scripts.some((script) => script.path === path);
    return { path, encoding: encodingOf(this.settings, path), language: isScript ? this.script : this.plainText };
  }

  private draw(): void {
    const view = this.viewOf(this.path ?? '');
    const { path, encoding } = view;
    const bytes = this.workspace.project.files.get(path);
    const isScript = view.language === this.script;
    const isText = bytes !== undefined && this.showText(view, bytes);
    if (bytes && !isText) previewFile(bytes, encoding);
    control('editor').hidden = !isText;
    control('preview').hidden = isText || !bytes;
    control('name').textContent = path;
    control('format').hidden = !(isText && isScript);
    control('file-tools').hidden = !bytes;
    control<HTMLInputElement>('is-script').checked = isScript;
    control<HTMLInputElement>('is-script').disabled = path === PROJECT_FILE || !(isText || isScript);
    control<HTMLSelectElement>('encoding').disabled = path === PROJECT_FILE;
    showEncoding(encoding);
    this.drawFiles();
  }

  /** Tells whether the file is text. */
  private showText(view: FileView, bytes: Uint8Array): boolean {
    try {
      this.editor.show(view, bytes);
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
    const markers = control('editor').hidden
      ? []
      : this.problems.markers(this.path ?? '', view.state.doc, this.fixes());
    view.dispatch(setDiagnostics(view.state, markers));
    this.drawFiles();
  }

  /** The quick fixes for the problems of the file shown. They hold only until its text changes. */
  private fixes(): (found: Diagnostic) => Action[] {
    const { state } = this.editor.view;
    if (control('format').hidden) return () => [];
    const { service, file } = this.analysis.about(state);
    const fixes = new Map(service.fixes(file, { start: 0, end: state.doc.length }).map((fix) => [fix.finding, fix]));
    return (found) => {
      const fix = fixes.get(found);
      return fix
        ? [{ name: fix.title, apply: (view) => view.state.doc === state.doc && this.applyEdits([fix.edit]) }]
        : [];
    };
  }
}
