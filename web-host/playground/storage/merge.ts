import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { changedRange } from '../project/changed-range.ts';
import { type Project, sameBytes, unusedName } from '../project/project.ts';

/** Ends the name of the file that keeps the other version. No pattern for scripts or pictures matches it. */
const CONFLICT_ENDING = '.conflict';

/** The files that keep another version, which `after` has and `before` has not. */
export function newConflicts(before: Project, after: Project): string[] {
  return [...after.files.keys()].filter((path) => path.endsWith(CONFLICT_ENDING) && !before.files.has(path));
}

/** One character for each byte, which serves for every encoding that has no zero bytes. */
function linesOf(bytes: Uint8Array): string[] {
  return latin1toString(bytes).split(/(?<=\n)/);
}

/** Both edits of a text, when they touch different lines. */
function mergeLines(base: Uint8Array, ours: Uint8Array, theirs: Uint8Array): Uint8Array | undefined {
  if ([base, ours, theirs].some((bytes) => bytes.includes(0))) return undefined;
  const lines = linesOf(base);
  const [first, second] = [ours, theirs]
    .map((bytes) => changedRange(lines, linesOf(bytes)))
    .sort((a, b) => a.from - b.from || a.to - b.to);
  if (first.to > second.from || first.from === second.to) return undefined;
  const between = lines.slice(first.to, second.from);
  const merged = [lines.slice(0, first.from), first.insert, between, second.insert, lines.slice(second.to)];
  return latin1fromString(merged.flat().join(''));
}

/**
 * Joins two projects that both began as `base`. An edit outweighs a removal. Where both changed the same lines, ours
 * stays in place and theirs becomes a file beside it. Gives `theirs` itself when ours has no changes.
 */
export function mergeProjects(base: Project | undefined, ours: Project, theirs: Project): Project {
  if (ours === base) return theirs;
  if (theirs === base) return ours;
  const files = new Map(theirs.files);
  for (const [path, original] of base?.files ?? []) {
    if (!ours.files.has(path) && files.get(path) === original) files.delete(path);
  }
  for (const [path, our] of ours.files) {
    const original = base?.files.get(path);
    const their = theirs.files.get(path);
    if (our === original || sameBytes(our, their)) continue;
    const merged = their === undefined || their === original ? our : original && mergeLines(original, our, their);
    files.set(path, merged ?? our);
    if (merged === undefined && their) {
      const isUsed = (name: string): boolean => files.has(name) || ours.files.has(name);
      files.set(unusedName(path + CONFLICT_ENDING, isUsed), their);
    }
  }
  return { name: ours.name === base?.name ? theirs.name : ours.name, files };
}
