import type { Service } from '../runtime.ts';
import type { Thread } from '../threads/thread.ts';
import { ScriptObject } from '../values/value.ts';
import type { CallStack } from './call-stack.ts';
import { type Content, Hidden } from './cell.ts';
import { type Module, VARIABLE_BYTES } from './module.ts';
import { StringCensus } from './string-census.ts';

/** A date, or a whole number past 2^53. */
const BOXED_BYTES = 48;
const LOCK_BYTES = 512;
const STACK_ENTRY_BYTES = 128;

/**
 * Estimates the bytes that a script can still reach, and stops counting past `limit`. It measures each object that it
 * reaches once, and no other. Cells keep their last values when those are spent; this is also when they let go.
 */
export function measureMemory(
  module: Module,
  threads: Iterable<Thread>,
  services: Iterable<Service>,
  limit: number,
): number {
  const strings = new StringCensus();
  const seen = new Set<ScriptObject>();
  const unmeasured: ScriptObject[] = [];
  const routines = new Set([module.body, ...module.routines.values()]);
  let bytes = VARIABLE_BYTES * module.variables.size;

  const visit = (content: Content): void => {
    if (typeof content === 'number' || bytes > limit) return;
    if (typeof content === 'string') bytes += strings.add(content);
    else if (content instanceof Hidden) content.measure(visit);
    else if (!(content instanceof ScriptObject)) bytes += content ? BOXED_BYTES : 0;
    else if (!seen.has(content)) {
      seen.add(content);
      unmeasured.push(content);
    }
  };

  for (const cell of module.variables.values()) {
    if (Number.isNaN(cell.number)) visit(cell.other);
    else cell.other = undefined;
  }
  visit(module.machine.answer.get());
  for (const thread of threads) {
    const { frames, innermost } = thread.calls as CallStack;
    bytes += LOCK_BYTES * thread.locks.length + STACK_ENTRY_BYTES * (thread.lastError?.calls.length ?? 0);
    innermost.callee = null;
    for (const frame of frames) {
      routines.add(frame.routine);
      frame.forgetSpentValues();
      bytes += frame.bytes;
      for (const cell of frame.neededCells()) visit(cell.get());
      frame.blocked?.operands?.forEach(visit);
    }
  }
  for (const routine of routines) routine.forgetSpentValues();
  for (const service of services) {
    const own = service.measure?.(visit) ?? 0;
    bytes += own;
  }
  for (let object = unmeasured.pop(); object !== undefined; object = unmeasured.pop()) {
    const own = object.measure(visit);
    bytes += own;
  }
  return bytes;
}
