import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { packagePath } from '../../node-host/package-root.ts';
import { geometricMean, median } from '../measure.ts';
import { milliseconds, printTable, printTarget, ratio } from '../report.ts';

const RUNS = Number(process.env.COLD_RUNS ?? 15);

function timeProcess(contender: string, program: string, ...more: string[]): { time: number; result: string } {
  const args = [packagePath('bench', 'cold', `${contender}.js`), packagePath('bench', 'programs', program), ...more];
  const start = performance.now();
  const result = execFileSync(process.execPath, args, { encoding: 'utf8' });
  return { time: performance.now() - start, result };
}

function coldThrough(entry: string): void {
  const files = readdirSync(packagePath('bench', 'programs'));
  const programs = files.flatMap((file) => (file.endsWith('.sf') ? file.slice(0, -'.sf'.length) : []));
  const ratios: number[] = [];
  const spreads: number[] = [];
  const rows = programs.map((program) => {
    const ours: number[] = [];
    const theirs: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const [our, their] = [timeProcess('ours', program, entry), timeProcess('wasmoon', program)];
      if (our.result !== their.result)
        throw new Error(`${program}: ours gave ${our.result}, and wasmoon ${their.result}.`);
      ours.push(our.time);
      theirs.push(their.time);
    }
    ratios.push(median(theirs) / median(ours));
    spreads.push(Math.max(...ours) / median(ours));
    const cells = [ours, theirs].flatMap((times) => [milliseconds(median(times)), milliseconds(Math.max(...times))]);
    return [program, ...cells, ratio(median(theirs) / median(ours))];
  });
  const heading = ['Program', 'Ours', 'Our slowest', 'wasmoon', 'Its slowest', 'Ratio'];
  printTable(`Compute programs from a cold process, through \`${entry}\`, median of ${RUNS}, ms`, heading, rows);
  printTarget(`From a cold process, \`${entry}\` against wasmoon`, geometricMean(ratios), 1);
  console.log(`Our slowest run took ${ratio(Math.max(...spreads))} its program's median.`);
}

/** The compute programs as users run them: a whole new process for each run, from its start to its exit. */
export async function cold(): Promise<void> {
  coldThrough('sunflurry-host');
  coldThrough('sunflurry-host/interpreter');
}
