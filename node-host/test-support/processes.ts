import { readdirSync, readFileSync } from 'node:fs';

interface ProcessFacts {
  pid: number;
  name: string;
  parent: number;
}

/** The processes that have not ended. Linux only. */
function running(): ProcessFacts[] {
  return readdirSync('/proc').flatMap((entry) => {
    try {
      const [, name, state, parent] = /\((.*)\) (\S) (\d+)/.exec(readFileSync(`/proc/${entry}/stat`, 'utf8')) ?? [];
      return /^\d+$/.test(entry) && state !== 'Z' ? { pid: Number(entry), name, parent: Number(parent) } : [];
    } catch {
      return [];
    }
  });
}

export function descendantsOf(pid: number | undefined, all = running()): ProcessFacts[] {
  return all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function stillRunning(processes: ProcessFacts[]): ProcessFacts[] {
  return running().filter(({ pid }) => processes.some((known) => known.pid === pid));
}
