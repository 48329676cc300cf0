import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { ParseRun } from '../parse-once.ts';
import { milliseconds, printTable, printTarget, ratio } from '../report.ts';

const CHILD = fileURLToPath(new URL('../parse-once.ts', import.meta.url));
const ROUNDS = 3;
/** What a plain Ohm grammar managed when the target was set. */
const PLAIN_LINES_A_SECOND = 3400;
const MEMORY_TARGET = 200;

/** The fastest of some runs, each from a cold start in a process of its own. */
function bestRun(how: string, lines: number, rounds: number): ParseRun {
  const args = [...process.execArgv, '--max-old-space-size=4096', CHILD, how, String(lines)];
  const once = (): ParseRun => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  return Array.from({ length: rounds }, once).sort((one, other) => one.time - other.time)[0];
}

export async function parsing(): Promise<void> {
  const ours = bestRun('pieces', 10_000, ROUNDS);
  const whole = bestRun('whole', 10_000, 1);
  const large = bestRun('pieces', 100_000, ROUNDS);
  if (ours.digest !== whole.digest) throw new Error('Parsing in pieces and as a whole gave different trees.');
  const rate = ({ lines, time }: ParseRun): number => (1000 * lines) / time;
  const row = (name: string, run: ParseRun): string[] => [
    name,
    String(run.lines),
    milliseconds(run.time),
    rate(run).toFixed(0),
    run.megabytes.toFixed(0),
  ];
  printTable(
    'Parsing, from a cold start',
    ['Parser', 'Lines', 'ms', 'Lines a second', 'Peak MB of the process'],
    [row('Ours', ours), row('The same grammar, whole file', whole), row('Ours', large)],
  );
  printTarget('Against the whole-file match', whole.time / ours.time, 2);
  printTarget(`Against ${PLAIN_LINES_A_SECOND} lines a second`, rate(ours) / PLAIN_LINES_A_SECOND, 2);
  printTarget(`Room under ${MEMORY_TARGET} MB`, MEMORY_TARGET / ours.megabytes, 1);
  console.log(`- Ten times the lines take ${ratio(large.time / ours.time)} the time`);
}
