import { lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { foldName } from '../gi-bindings/script/paths.ts';

interface Listing {
  changed: number;
  /** By folded name. */
  entries: Map<string, string>;
}

/** Finds a folder's entries as Windows would. A folder is listed again only when someone else has changed it. */
export class FolderNames {
  private readonly listings = new Map<string, Listing>();

  /** The entry of `folder` that `name` stands for, in any letter case. */
  find(folder: string, name: string): string | undefined {
    const facts = statSync(folder, { throwIfNoEntry: false });
    if (!facts?.isDirectory()) return undefined;
    if (lstatSync(join(folder, name), { throwIfNoEntry: false })) return name;
    let listing = this.listings.get(folder);
    if (listing?.changed !== facts.mtimeMs) {
      const lastFirst = readdirSync(folder).sort().reverse();
      listing = { changed: facts.mtimeMs, entries: new Map(lastFirst.map((entry) => [foldName(entry), entry])) };
      this.listings.set(folder, listing);
    }
    return listing.entries.get(foldName(name));
  }

  /** Call after writing this entry. */
  noteWritten(folder: string, name: string): void {
    const listing = this.listings.get(folder);
    if (listing === undefined) return;
    if (!listing.entries.has(foldName(name))) listing.entries.set(foldName(name), name);
    listing.changed = statSync(folder).mtimeMs;
  }
}
