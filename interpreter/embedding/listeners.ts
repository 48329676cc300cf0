import { ScriptError } from '../errors.ts';
import { isPromise } from '../threads/task.ts';

/** A listener's fault is the embedder's, so the script cannot catch it. */
function faultOf(name: string, cause: unknown): ScriptError {
  if (cause instanceof ScriptError) return cause;
  const error = new ScriptError('host', `The host's ${name} failed: ${Object(cause).message ?? String(cause)}`, {
    cause,
  });
  error.catchable = false;
  return error;
}

/** For a fault that comes when no run is left to fail. */
export function logFault(error: ScriptError): void {
  console.error(error);
}

/** Calls one of the embedder's listeners. Throws its fault, or passes it to `onRejection` when it comes later. */
export function callListener(name: string, listen: () => unknown, onRejection: (error: ScriptError) => void): void {
  try {
    const answer = listen();
    if (isPromise(answer)) answer.then(undefined, (cause) => onRejection(faultOf(name, cause)));
  } catch (cause) {
    throw faultOf(name, cause);
  }
}
