import { existsSync, readFileSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { LIMITS, type Limits } from '../interpreter/budget.ts';
import { realProcess } from './real-process.ts';

/** The estimate may run a quarter over, and counting and collecting need room too. */
const SHARE_OF_HEAP = 0.4;
/** With this much, the default limits stop a script before the memory runs out. */
const AMPLE_MEMORY = LIMITS.memory.default / SHARE_OF_HEAP + LIMITS.glMemory.default;

const PROCESS_LIMITS = '/proc/self/limits';

/** V8's own figure includes the young generation, where a script's values cannot stay. */
function heapSize(): number {
  const flags = [realProcess.env.NODE_OPTIONS, ...realProcess.execArgv].join(' ');
  const given = [...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  return Math.min(Number(given) * 2 ** 20 || Number.POSITIVE_INFINITY, getHeapStatistics().heap_size_limit);
}

function containerSize(): number {
  return process.constrainedMemory() || Number.POSITIVE_INFINITY;
}

/** What `ulimit -v` and `ulimit -d` allow. */
function processLimits(): number[] {
  const limits = existsSync(PROCESS_LIMITS) ? readFileSync(PROCESS_LIMITS, 'latin1') : '';
  return [...limits.matchAll(/^Max (?:address space|data size) +(\d+)/gm)].map(([, bytes]) => Number(bytes));
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

/** The system's cap on this process's memory, in words, when it is tight enough to be met before our own limits. */
export function systemMemoryCap(): string | undefined {
  const ulimit = Math.min(...processLimits());
  if (Number.isFinite(ulimit)) return `ulimit allows it ${megabytes(ulimit)}`;
  return containerSize() < AMPLE_MEMORY ? `its container allows it ${megabytes(containerSize())}` : undefined;
}

/** Likewise for the heap. Bun's grows as needed, whatever it reports. */
export function heapCap(): string | undefined {
  const isTight = heapSize() * SHARE_OF_HEAP < LIMITS.memory.default && !process.versions.bun;
  return isTight ? `Node's heap (--max-old-space-size) is ${megabytes(heapSize())}` : undefined;
}

let room: number | undefined;

/** Lowers the default of `memory` on a small heap or in a small container, where Node would otherwise crash first. */
export function limitsForHeap(limits: Partial<Limits> = {}): Partial<Limits> {
  room ??= Math.floor(SHARE_OF_HEAP * Math.min(heapSize(), containerSize()));
  return { ...limits, memory: limits.memory ?? Math.min(LIMITS.memory.default, room) };
}
