// Going to a name's definition and uses, renaming it, and formatting.

import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, type KeyBinding, keymap } from '@codemirror/view';
import { countOf } from '../../../interpreter/count-of.ts';
import type { Edit, Location } from '../../../interpreter/language-service/analysis.ts';
import { locate, type Place } from '../../../lang/source.ts';
import { notify, reporting } from '../views/controls.ts';
import type { ProjectAnalysis } from './project-analysis.ts';

/** What the commands need from the panel that shows the files. */
export interface FileAccess {
  reveal(place: Place): void;
  applyEdits(edits: readonly Edit[]): void;
}

export class CodeCommands {
  private readonly analysis: ProjectAnalysis;
  private readonly files: FileAccess;

  constructor(analysis: ProjectAnalysis, files: FileAccess) {
    this.analysis = analysis;
    this.files = files;
  }

  get extension(): Extension {
    const bind = (key: string, command: (state: EditorState) => void): KeyBinding => ({
      key,
      run: ({ state }) => Boolean(reporting(command)(state)),
    });
    return [
      keymap.of([
        bind('F12', (state) => this.goToDefinition(state, state.selection.main.head)),
        bind('Shift-F12', (state) => this.goToNextUse(state)),
        bind('F2', (state) => this.rename(state)),
        bind('Shift-Alt-f', (state) => this.format(state)),
      ]),
      EditorView.domEventHandlers({
        mousedown: (event, view) => {
          const offset = (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
          if (offset !== null) this.goToDefinition(view.state, offset);
          return offset !== null;
        },
      }),
    ];
  }

  format(state: EditorState): void {
    const { service, file } = this.analysis.about(state);
    const edits = service.format(file);
    if (edits === undefined) throw new Error(`${file} cannot be formatted until its syntax errors are mended.`);
    if (edits.length === 0) notify(`${file} is formatted already.`);
    this.files.applyEdits(edits);
  }

  private goToDefinition(state: EditorState, offset: number): void {
    const { service, file } = this.analysis.about(state);
    const found = service.definition(file, offset);
    if (found) this.reveal(found);
    else notify('The project defines no such name.');
  }

  private goToNextUse(state: EditorState): void {
    const { service, file } = this.analysis.about(state);
    const { head } = state.selection.main;
    const uses = service.references(file, head);
    if (uses.length === 0) throw new Error('The project defines no such name.');
    const current = uses.findIndex(({ source, start, end }) => source.name === file && start <= head && head <= end);
    const next = (current + 1) % uses.length;
    this.reveal(uses[next]);
    notify(`Use ${next + 1} of ${uses.length}.`);
  }

  private rename(state: EditorState): void {
    const { service, file } = this.analysis.about(state);
    const { head } = state.selection.main;
    const { start, end } = service.prepareRename(file, head);
    const old = state.sliceDoc(start, end);
    const name = prompt(`Rename ${old} in all the scripts to:`, old)?.trim();
    if (!name || name === old) return;
    const edits = service.rename(file, head, name);
    this.files.applyEdits(edits);
    const changed = new Set(edits.map(({ source }) => source.name));
    notify(`Renamed ${old} in ${countOf(edits.length, 'place')}, in ${countOf(changed.size, 'file')}.`);
  }

  private reveal(location: Location): void {
    this.files.reveal(locate(location.source, location));
  }
}
