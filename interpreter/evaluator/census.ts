import type { Service } from '../runtime.ts';
import type { Thread } from '../threads/thread.ts';
import { ScriptObject } from '../values/value.ts';
import { type Module, VARIABLE_BYTES } from './compile/module.ts';
import { ScriptFrame } from './frames.ts';
import { type Content, Reference, type Slot } from './slot.ts';
import { StringCensus } from './string-census.ts';

/** A date, or a whole number past 2^53. */
const BOXED_BYTES = 48;
const LOCK_BYTES = 512;
const STACK_ENTRY_BYTES = 64;

/** Estimates the bytes that a script can still reach, and stops counting past `limit`. */
export function measureMemory(
  module: Module,
  threads: Iterable<Thread>,
  services: Iterable<Service>,
  limit: number,
): number {
  const { machine } = module;
  const strings = new StringCensus();
  const seen = new Set<ScriptObject>();
  const unmeasured: ScriptObject[] = [];
  let bytes = VARIABLE_BYTES * module.variables.size;

  const visit = (content: Content): void => {
    if (typeof content === 'number' || bytes > limit) return;
    if (typeof content === 'string') bytes += strings.add(content);
    else if (content instanceof Reference) visit(content.held());
    else if (!(content instanceof ScriptObject)) bytes += content ? BOXED_BYTES : 0;
    else if (!seen.has(content)) {
      seen.add(content);
      unmeasured.push(content);
    }
  };
  // A slot keeps its last object after a number replaces it; this is the moment to let go.
  const visitSlot = (slot: Slot): void => {
    if (Number.isNaN(slot.number)) visit(slot.other);
    else slot.other = undefined;
  };

  for (const slot of module.variables.values()) visitSlot(slot);
  for (const routine of [module.body, ...module.routines.values(), machine.entered ?? module.body]) {
    for (const slot of routine.owned) {
      if (routine.active > 0) visitSlot(slot);
      else slot.other = undefined;
    }
  }
  for (let index = 0; index < machine.savedOthers.length; index++) {
    if (index < machine.savedCount && Number.isNaN(machine.savedNumbers[index])) visit(machine.savedOthers[index]);
    else machine.savedOthers[index] = undefined;
  }
  for (const thread of threads) {
    bytes += LOCK_BYTES * thread.locks.length + STACK_ENTRY_BYTES * (thread.lastError?.calls.length ?? 0);
    for (const frame of thread.frames) {
      if (!(frame instanceof ScriptFrame)) continue;
      bytes += frame.bytes;
      frame.contents.forEach(visit);
    }
  }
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
