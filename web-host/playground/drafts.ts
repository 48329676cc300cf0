// The user's own scripts. Each has a storage key of its own, so tabs that edit different ones do not collide.
import { parseWork, type Work } from './work.ts';

const DRAFT = 'sunflurry.draft.';
const LAST_OPENED = 'sunflurry.last';

/** Storage may be forbidden, full or damaged; the playground works without it. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Ids sort by age. */
export function newDraftId(): string {
  return Date.now().toString(36);
}

export function loadDraft(id: string): Work | undefined {
  return attempt(() => parseWork(localStorage.getItem(DRAFT + id) ?? ''));
}

/** Tells whether the browser kept it. */
export function saveDraft(id: string, work: Work): boolean {
  const save = (): boolean => {
    localStorage.setItem(DRAFT + id, JSON.stringify(work));
    return true;
  };
  return attempt(save) ?? false;
}

export function deleteDraft(id: string): void {
  attempt(() => localStorage.removeItem(DRAFT + id));
}

/** Newest first. */
export function listDrafts(): { id: string; name: string }[] {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(DRAFT));
  const ids = keys.map((key) => key.slice(DRAFT.length)).sort();
  return ids.reverse().flatMap((id) => {
    const work = loadDraft(id);
    return work ? [{ id, name: work.name }] : [];
  });
}

/** The address fragment that was open last. */
export function lastOpened(): string {
  return attempt(() => localStorage.getItem(LAST_OPENED)) ?? '';
}

export function rememberOpened(fragment: string): void {
  attempt(() => localStorage.setItem(LAST_OPENED, fragment));
}
