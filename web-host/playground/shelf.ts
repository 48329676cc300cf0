import { element } from '../element/dom.ts';
import { control, notify } from './controls.ts';
import { deleteDraft, lastOpened, listDrafts, loadDraft, newDraftId, rememberOpened, saveDraft } from './drafts.ts';
import { decodeLink } from './link.ts';
import type { Sample } from './sample.ts';
import starterText from './starter.sf?raw';
import type { Work } from './work.ts';

export const STARTER: Work = { name: 'untitled.sf', text: starterText };

function sampleFragment({ name }: Sample): string {
  return `sample=${encodeURIComponent(name)}`;
}

/**
 * Which script is open, as the address tells it. The first edit of a sample or a link makes a draft of it, so
 * opening another script never loses work.
 */
export class Shelf {
  work = STARTER;
  private readonly samples: readonly Sample[];
  private draftId: string | undefined;

  constructor(samples: readonly Sample[]) {
    this.samples = samples;
  }

  get sample(): Sample | undefined {
    return this.samples.find(({ name }) => name === this.work.sample);
  }

  /** Opens what the address names; or else what was open last, or the starter. */
  async openFromAddress(): Promise<void> {
    const fragment = location.hash.slice(1) || lastOpened();
    const draftId = /^draft=(\w+)$/.exec(fragment)?.[1];
    const draft = draftId ? loadDraft(draftId) : undefined;
    const sample = this.samples.find((each) => sampleFragment(each) === fragment);
    const linked = await decodeLink(fragment).catch((error: Error) => notify(error.message));
    if (draftId && !draft && location.hash) notify('That script is kept in another browser. Ask for its Copy link.');
    const found = draft ?? linked ?? (sample && { name: `${sample.name}.sf`, text: sample.text, sample: sample.name });
    this.work = found ?? STARTER;
    this.draftId = draft && draftId;
    this.settle(found ? fragment : 'start');
  }

  /** Keeps `work` as a new draft and opens it. */
  add(work: Work): void {
    this.draftId = undefined;
    this.work = work;
    this.change({});
  }

  change(changed: Partial<Work>): void {
    this.work = { ...this.work, ...changed };
    const isNew = this.draftId === undefined;
    this.draftId ??= newDraftId();
    if (isNew) this.work.name = this.unusedName(this.work.name);
    if (!saveDraft(this.draftId, this.work)) notify('The browser has no room to keep this script. Save it as a file.');
    if (isNew) this.settle(`draft=${this.draftId}`);
  }

  /** Removes the open draft. Gives the fragment to go to. */
  remove(): string {
    if (this.draftId) deleteDraft(this.draftId);
    return this.sample ? sampleFragment(this.sample) : 'start';
  }

  private unusedName(name: string): string {
    const used = new Set(listDrafts().map((draft) => draft.name));
    let unused = name;
    for (let copy = 2; used.has(unused); copy++) unused = name.replace(/(\.\w+)?$/, `-${copy}$1`);
    return unused;
  }

  private settle(fragment: string): void {
    history.replaceState(null, '', `#${fragment}`);
    rememberOpened(fragment);
    const group = (label: string, options: HTMLOptionElement[]): HTMLElement[] =>
      options.length > 0 ? [element('optgroup', { label }, ...options)] : [];
    const list = control<HTMLSelectElement>('documents');
    list.replaceChildren(
      new Option('Start here', 'start'),
      ...group(
        'Your scripts',
        listDrafts().map(({ id, name }) => new Option(name, `draft=${id}`)),
      ),
      ...group(
        'Samples',
        this.samples.map((sample) => new Option(sample.name, sampleFragment(sample))),
      ),
    );
    list.value = fragment;
    if (list.selectedIndex < 0) list.prepend(new Option(this.work.name, fragment, true, true));
    control('name').textContent = [this.work.name, ...Object.keys(this.work.files ?? {})].join('  +  ');
    control('delete').hidden = this.draftId === undefined;
  }
}
