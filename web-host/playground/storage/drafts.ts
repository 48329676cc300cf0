import { type Project, unusedName } from '../project/project.ts';
import { fromVersion1 } from '../project/version-1.ts';
import { type DraftEntry, newId, ProjectDatabase } from './database.ts';
import { Draft } from './draft.ts';
import { removeVersion1Draft, version1Drafts } from './local-storage.ts';

/** The user's own projects: those in the database, and those that only this tab holds as they could not be stored. */
export class Drafts {
  /** Called when the list, or a draft that is held here, may have changed. */
  onChange = (): void => {};
  /** Called with the files that keep the other side of a conflict. */
  onConflict = (_copies: string[]): void => {};
  private readonly database = new ProjectDatabase((id) => void this.refresh(id));
  private readonly held = new Map<string, Draft>();
  private stored: DraftEntry[] = [];

  /** Newest first. */
  get entries(): DraftEntry[] {
    const names = new Map(this.stored.map(({ id, name }) => [id, name]));
    for (const { id, project, failure } of this.held.values()) {
      if (failure !== 'deleted') names.set(id, project.name);
    }
    return [...names].map(([id, name]) => ({ id, name })).sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  get anyUnsaved(): boolean {
    return [...this.held.values()].some((draft) => draft.unsaved);
  }

  /** Reads the list, and moves the drafts of release 0.1.0 into the database under the ids that they had. */
  async start(samples: readonly Project[]): Promise<void> {
    for (const { id, json } of version1Drafts()) {
      // What cannot be read is left where it is.
      const project = await fromVersion1(json, samples).catch(() => undefined);
      if (project) await this.hold(id, project, false).sync();
    }
    await this.refresh();
  }

  /** Catches up with other tabs: on the list, and on the draft `changed`, or else on all that are held. */
  async refresh(changed?: string): Promise<void> {
    const affected = [...this.held.values()].filter(({ id }) => id === (changed ?? id));
    await Promise.all(affected.map((draft) => draft.sync()));
    this.stored = await this.database.list().catch(() => []);
    this.onChange();
  }

  async open(id: string): Promise<Draft | undefined> {
    if (this.held.has(id)) return this.held.get(id);
    const project = await this.database.update(id, undefined, (stored) => stored).catch(() => undefined);
    return project && this.hold(id, project, true);
  }

  create(project: Project): Draft {
    const used = new Set(this.entries.map(({ name }) => name));
    const draft = this.hold(newId(), { ...project, name: unusedName(project.name, (name) => used.has(name)) }, false);
    void draft.sync().then(() => this.refresh(draft.id));
    return draft;
  }

  /** Frees the memory of a draft that is no longer open, unless this tab has the only copy. */
  async close(draft: Draft, isOpenAgain: () => boolean): Promise<void> {
    await this.refresh(draft.id);
    if (!draft.unsaved && !isOpenAgain()) this.held.delete(draft.id);
  }

  async remove(draft: Draft): Promise<void> {
    await draft.sync();
    if (draft.failure !== 'blocked') await this.database.update(draft.id, draft.project, () => undefined);
    this.held.delete(draft.id);
    removeVersion1Draft(draft.id);
    // There may now be room for those that did not fit.
    await this.refresh();
  }

  private hold(id: string, project: Project, isStored: boolean): Draft {
    const draft = new Draft(id, project, isStored, this.database, (conflicts) => {
      if (conflicts.length > 0) this.onConflict(conflicts);
      if (draft.failure === undefined) removeVersion1Draft(id);
      this.onChange();
    });
    this.held.set(id, draft);
    return draft;
  }
}
