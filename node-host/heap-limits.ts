import { getHeapStatistics } from 'node:v8';
import { LIMITS, type Limits } from '../interpreter/budget.ts';

/** The estimate may run a quarter over, and counting and collecting need room too. */
const SHARE_OF_HEAP = 0.4;

/** Lowers the default of `memory` on a small heap, where Node would otherwise crash first. */
export function limitsForHeap(limits: Partial<Limits> = {}): Partial<Limits> {
  const room = Math.floor(SHARE_OF_HEAP * getHeapStatistics().heap_size_limit);
  return { ...limits, memory: limits.memory ?? Math.min(LIMITS.memory.default, room) };
}
