// Open, Open folder, Add, and dropping files on the page.
import { addFiles, holdsScripts, projectOf, relationTo, replacedBy } from '../project/import-files.ts';
import type { ProjectFiles } from '../project/project.ts';
import { type ChosenFile, droppedFiles, readChoice, readFiles, takeFiles } from '../views/chosen-files.ts';
import { control, notify, onChange, onClick, reporting, someOf } from '../views/controls.ts';
import { askEncoding } from '../views/encoding-dialog.ts';
import type { Workspace } from '../workspace.ts';

export function addOpeningCommands(workspace: Workspace, run: () => void): void {
  async function add(files: ProjectFiles): Promise<void> {
    const replaced = replacedBy(workspace.project, files);
    if (replaced.length > 0 && !confirm(`Replace the project's ${someOf(replaced)}?`)) return;
    workspace.change(await addFiles(workspace.project, files, askEncoding));
    notify(`Added ${someOf([...files.keys()])} to ${workspace.project.name}.`);
    run();
  }

  async function open(chosen: readonly ChosenFile[]): Promise<void> {
    if (chosen.length === 0) return;
    const { folder, files } = await readChoice(chosen);
    if (folder !== undefined && !holdsScripts(files)) {
      return add(new Map([...files].map(([path, bytes]) => [`${folder}/${path}`, bytes])));
    }
    const relation = folder === undefined ? relationTo(workspace.project, files) : 'separate';
    if (relation === 'part') return add(files);
    if (relation === 'separate') return workspace.add(await projectOf(folder, files, askEncoding));
    const { name } = workspace.project;
    workspace.add(await addFiles(workspace.project, files, askEncoding));
    notify(`Opened with the other files of ${name}, which stays as it was.`);
  }

  for (const [button, chooser] of [
    ['open', 'file'],
    ['open-folder', 'folder'],
    ['add-files', 'more-files'],
  ]) {
    onClick(button, () => control(chooser).click());
  }
  onChange<HTMLInputElement>('file', (input) => open(takeFiles(input)));
  onChange<HTMLInputElement>('folder', (input) => open(takeFiles(input)));
  onChange<HTMLInputElement>(
    'more-files',
    async (input) => input.files?.length && add(await readFiles(takeFiles(input))),
  );

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  const drop = async (event: DragEvent): Promise<void> => {
    if (!hasFiles(event)) return;
    // The editor would paste the text of a dropped file.
    event.preventDefault();
    event.stopPropagation();
    const onList = control('file-panel').contains(event.target as Node);
    const dropped = await droppedFiles(event.dataTransfer as DataTransfer);
    await (onList ? add(await readFiles(dropped)) : open(dropped));
  };
  addEventListener('drop', reporting(drop), { capture: true });
}
