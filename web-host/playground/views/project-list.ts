import { element } from '../../element/dom.ts';
import type { StorageFailure } from '../storage/draft.ts';
import { draftFragment, STARTER_FRAGMENT, sampleFragment, type Workspace } from '../workspace.ts';
import { control, whenChanged } from './controls.ts';

type Entry = [name: string, fragment: string];

const NOT_KEPT: Record<StorageFailure, string> = {
  full: "This project's changes are not kept: the browser's storage is full. Download it, or delete other projects.",
  blocked: 'This project is not kept: the browser lets this page store nothing. Download it before you leave.',
  deleted: 'This project is not kept: another tab deleted it. An edit here brings it back.',
};

function group(label: string, entries: Entry[]): HTMLElement[] {
  return entries.length > 0 ? [element('optgroup', { label }, ...entries.map((entry) => new Option(...entry)))] : [];
}

const drawList = whenChanged(({ open, drafts, samples }: { open: Entry; drafts: Entry[]; samples: Entry[] }) => {
  const list = control<HTMLSelectElement>('projects');
  list.replaceChildren(
    new Option('Start here', STARTER_FRAGMENT),
    ...group('Your projects', drafts),
    ...group('Samples', samples),
  );
  list.value = open[1];
  if (list.selectedIndex < 0) list.prepend(new Option(...open, true, true));
});

/** Shows the samples and the user's projects, and says when the open one is not stored. */
export function showProjects({ project, fragment, draft, drafts, samples }: Workspace): void {
  drawList({
    open: [project.name, fragment],
    drafts: drafts.entries.map((entry) => [entry.name, draftFragment(entry)]),
    samples: samples.map((sample) => [sample.name, sampleFragment(sample)]),
  });
  control('delete').hidden = draft === undefined;
  const warning = draft?.failure ? NOT_KEPT[draft.failure] : '';
  if (control('not-kept').textContent !== warning) control('not-kept').textContent = warning;
}
