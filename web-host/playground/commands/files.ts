// The buttons that act on the file being shown.
import type { SourcePanel } from '../editor/source-panel.ts';
import { createFile, freePath, removeFile, renameFile, setEncoding, setIsScript } from '../project/file-changes.ts';
import { control, onChange, onClick } from '../views/controls.ts';
import type { Workspace } from '../workspace.ts';

export function addFileCommands(workspace: Workspace, source: SourcePanel, run: () => void): void {
  const shown = (): string => source.path as string;
  onClick('new-file', () => {
    const typed = prompt('Name of the new file, with any folders:', 'module.sf');
    if (typed === null) return;
    const path = freePath(workspace.project, typed);
    workspace.change(createFile(workspace.project, path));
    source.showFile(path);
    control('editor').querySelector<HTMLElement>('.cm-content')?.focus();
  });
  onClick('rename-file', () => {
    const from = shown();
    const typed = prompt(`New name of ${from}, with any folders:`, from);
    if (typed === null || typed === from) return;
    const to = freePath(workspace.project, typed, from);
    workspace.change(renameFile(workspace.project, from, to));
    source.showFile(to);
  });
  onClick('remove-file', () => {
    const path = shown();
    if (confirm(`Remove ${path} from the project?`)) workspace.change(removeFile(workspace.project, path));
  });
  onClick('is-script', () => {
    const box = control<HTMLInputElement>('is-script');
    // It stays as it was when the project cannot be changed.
    box.checked = !box.checked;
    workspace.change(setIsScript(workspace.project, shown(), !box.checked));
  });
  onChange<HTMLSelectElement>('encoding', ({ value }) => {
    workspace.change(setEncoding(workspace.project, shown(), value));
    run();
  });
}
