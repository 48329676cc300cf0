import { ScriptError } from '../errors.ts';
import type { Thread } from './thread.ts';

function blocker(thread: Thread): Thread | undefined {
  return (thread.waitingIn?.awaited?.owner ?? undefined) as Thread | undefined;
}

/** The threads that wait for each other in a ring through this one, if there is such a ring. */
export function ringThrough(thread: Thread): Thread[] | undefined {
  const ring = new Set([thread]);
  for (let next = blocker(thread); next !== undefined; next = blocker(next)) {
    if (ring.has(next)) return next === thread ? [...ring] : undefined;
    ring.add(next);
  }
  return undefined;
}

export function deadlockError(threads: readonly Thread[]): ScriptError {
  const waits = threads.map((thread) => {
    const { place } = thread.calls;
    const awaited = thread.waitingIn?.awaited;
    const where = place ? ` at ${place.file}:${place.line}:${place.column}` : '';
    return `${thread.name} waits${where} for ${awaited?.subject}, held by ${awaited?.owner?.name}`;
  });
  return new ScriptError('deadlock', `Deadlock: ${waits.join('; ')}.`);
}
