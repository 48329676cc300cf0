import { decodeLink } from './project/link.ts';
import type { Project } from './project/project.ts';
import starterText from './starter.sf?raw';
import type { Draft } from './storage/draft.ts';
import { Drafts } from './storage/drafts.ts';
import { lastOpened, rememberOpened } from './storage/local-storage.ts';
import { notify } from './views/controls.ts';

export const STARTER: Project = {
  name: 'untitled',
  files: new Map([['untitled.sf', new TextEncoder().encode(starterText)]]),
};

export const STARTER_FRAGMENT = 'start';

export function sampleFragment({ name }: Project): string {
  return `sample=${encodeURIComponent(name)}`;
}

export function draftFragment({ id }: { id: string }): string {
  return `draft=${id}`;
}

/**
 * The project that is open, as the address tells it. The first edit of a sample or a link makes a draft of it, so
 * opening another project never loses work.
 */
export class Workspace {
  readonly drafts = new Drafts();
  readonly samples: readonly Project[];
  /** Called when another project has been opened. */
  onOpen = (): void => {};
  /** Called when the open project, or the list of drafts, may have changed. */
  onChange = (): void => {};
  draft: Draft | undefined;
  /** Empty until the first project is open. */
  fragment = '';
  private unedited = STARTER;
  private openings = 0;

  constructor(samples: readonly Project[]) {
    this.samples = samples;
    this.drafts.onChange = (): void => {
      if (this.fragment !== '') this.onChange();
    };
  }

  get project(): Project {
    return this.draft?.project ?? this.unedited;
  }

  /** Opens what the address names; or else what was open last, or the starter. */
  async openFromAddress(): Promise<void> {
    const opening = ++this.openings;
    const named = location.hash.slice(1);
    const fragment = named || lastOpened();
    const found = await this.find(fragment).catch((error: Error) => void (named && notify(error.message)));
    if (opening !== this.openings) return;
    this.select(found ?? STARTER, found ? fragment : STARTER_FRAGMENT);
    this.onOpen();
  }

  /** Keeps `project` as a new draft and opens it. */
  add(project: Project): void {
    this.openings++;
    this.startDraft(project);
    this.onOpen();
  }

  change(project: Project): void {
    if (this.draft) this.draft.change(project);
    else this.startDraft(project);
    this.onChange();
  }

  private startDraft(project: Project): void {
    const draft = this.drafts.create(project);
    this.select(draft, draftFragment(draft));
  }

  private async find(fragment: string): Promise<Draft | Project> {
    if (fragment === STARTER_FRAGMENT) return STARTER;
    const fields = new URLSearchParams(fragment);
    const [id, sampleName] = [fields.get('draft'), fields.get('sample')];
    const found =
      (id === null ? undefined : await this.drafts.open(id)) ??
      this.samples.find(({ name }) => name === sampleName) ??
      (await decodeLink(fragment, this.samples));
    if (found) return found;
    if (id !== null) throw new Error('That project was deleted, or is kept in another browser. Ask for its Copy link.');
    const what = sampleName === null ? 'Nothing has the address' : 'There is no sample';
    throw new Error(`${what} "${(sampleName ?? `#${fragment}`).slice(0, 60)}", so this is the starter.`);
  }

  private select(found: Draft | Project, fragment: string): void {
    const previous = this.draft;
    this.draft = 'files' in found ? undefined : found;
    this.unedited = 'files' in found ? found : STARTER;
    if (previous) void this.drafts.close(previous, () => this.draft === previous);
    this.fragment = fragment;
    history.replaceState(null, '', `#${fragment}`);
    rememberOpened(fragment);
  }
}
