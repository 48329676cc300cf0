import '../index.ts';
import { addFileCommands } from './commands/files.ts';
import { addOpeningCommands } from './commands/opening.ts';
import { copyLink, downloadProject, exportPage } from './commands/sharing.ts';
import { DebugPanel } from './debug/debug-panel.ts';
import { SourcePanel } from './editor/source-panel.ts';
import { RunPanel } from './run/run-panel.ts';
import { samples } from './samples.ts';
import { control, notify, onChange, onClick, reporting, someOf } from './views/controls.ts';
import { showProjects } from './views/project-list.ts';
import { STARTER, STARTER_FRAGMENT, Workspace } from './workspace.ts';

const workspace = new Workspace(samples);
const source = new SourcePanel(workspace);
const picture = new RunPanel(source);
const debug = new DebugPanel(source, picture);
source.add(debug);
picture.onScriptChange = (): void => debug.runChanged();

const run = (): void => picture.run(workspace.project);
const save = (): void => downloadProject(workspace.project);

workspace.onChange = (): void => {
  showProjects(workspace);
  source.update();
};
workspace.onOpen = (): void => {
  showProjects(workspace);
  debug.breakpoints.clear();
  source.open();
  run();
  picture.focus();
};
workspace.drafts.onConflict = (copies): void =>
  notify(`Two tabs changed the same lines. Both versions are kept: see ${someOf(copies)}.`);

async function start(): Promise<void> {
  await workspace.drafts.start(samples);
  await workspace.openFromAddress();
}

addOpeningCommands(workspace, run);
addFileCommands(workspace, source, run);
onClick('run', () => {
  run();
  picture.focus();
});
onClick('record', () => picture.toggleRecording(workspace.project));
onClick('new', () => workspace.add(STARTER));
onClick('save', save);
onClick('export', () => exportPage(workspace.project));
onClick('share', () => copyLink(workspace.project));
onClick('rename', () => {
  const name = prompt('Name of the project:', workspace.project.name)?.trim();
  if (name) workspace.change({ ...workspace.project, name });
});
onClick('delete', async () => {
  const { draft } = workspace;
  if (!draft || !confirm(`Delete ${draft.project.name} from this browser?`)) return;
  await workspace.drafts.remove(draft);
  location.hash = STARTER_FRAGMENT;
});
onChange<HTMLSelectElement>('projects', ({ value }) => {
  location.hash = value;
});
onClick('notice', () => control('notice').replaceChildren());
addEventListener(
  'hashchange',
  reporting(() => workspace.openFromAddress()),
);
// A tab that the browser froze has missed the others' news.
document.addEventListener('visibilitychange', () => document.hidden || workspace.drafts.refresh());
addEventListener('beforeunload', (event) => {
  if (workspace.drafts.anyUnsaved || picture.isRecording) event.preventDefault();
});
addEventListener(
  'keydown',
  (event) => {
    const action = event.code === 'KeyS' ? save : event.key === 'Enter' ? run : undefined;
    // AltGr is Ctrl and Alt together, and types letters.
    if (action === undefined || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    void reporting(action)();
  },
  { capture: true },
);

await reporting(start)();
