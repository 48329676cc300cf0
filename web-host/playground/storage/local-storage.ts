// What lies in localStorage: the address that was open last, and the drafts of release 0.1.0.
const LAST_OPENED = 'sunflurry.last';
const VERSION_1_DRAFT = 'sunflurry.draft.';

/** Storage may be forbidden or full; the playground works without it. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The address fragment that was open last. */
export function lastOpened(): string {
  return attempt(() => localStorage.getItem(LAST_OPENED)) ?? '';
}

export function rememberOpened(fragment: string): void {
  attempt(() => localStorage.setItem(LAST_OPENED, fragment));
}

export function version1Drafts(): { id: string; json: string }[] {
  return (attempt(() => Object.entries<string>(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(VERSION_1_DRAFT))
    .map(([key, json]) => ({ id: key.slice(VERSION_1_DRAFT.length), json }));
}

export function removeVersion1Draft(id: string): void {
  attempt(() => localStorage.removeItem(VERSION_1_DRAFT + id));
}
