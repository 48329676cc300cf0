import type { Project } from '../project/project.ts';
import type { ProjectDatabase } from './database.ts';
import { mergeProjects, newConflicts } from './merge.ts';

/** Why a draft is only in this tab's memory. */
export type StorageFailure = 'full' | 'blocked' | 'deleted';

/** One of the user's own projects in this tab, kept in step with the database and so with other tabs. */
export class Draft {
  readonly id: string;
  project: Project;
  failure: StorageFailure | undefined;
  private readonly database: ProjectDatabase;
  private readonly onSynced: (conflicts: string[]) => void;
  /** What the database held at the last exchange. */
  private base: Project | undefined;
  private latest: Promise<void> = Promise.resolve();
  private queued = false;

  constructor(
    id: string,
    project: Project,
    isStored: boolean,
    database: ProjectDatabase,
    onSynced: (conflicts: string[]) => void,
  ) {
    this.id = id;
    this.project = project;
    this.base = isStored ? project : undefined;
    this.database = database;
    this.onSynced = onSynced;
  }

  /** Whether closing the tab would lose an edit. */
  get unsaved(): boolean {
    return this.project !== this.base;
  }

  change(project: Project): void {
    this.project = project;
    void this.sync();
  }

  /** Stores this tab's edits and takes in the others'. Edits made during one exchange share the next. */
  sync(): Promise<void> {
    if (this.queued) return this.latest;
    this.queued = true;
    this.latest = this.latest.then(async () => {
      this.queued = false;
      const before = this.project;
      await this.exchange();
      this.onSynced(newConflicts(before, this.project));
    });
    return this.latest;
  }

  private async exchange(): Promise<void> {
    const { base, project: ours } = this;
    try {
      const stored = await this.database.update(this.id, base, (theirs) => {
        if (theirs) return mergeProjects(base, ours, theirs);
        // An edit brings back a project that another tab deleted.
        return ours === base ? undefined : ours;
      });
      this.failure = stored ? undefined : 'deleted';
      if (stored === undefined) return;
      this.project = mergeProjects(ours, this.project, stored);
      this.base = stored;
    } catch (error) {
      this.failure = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
