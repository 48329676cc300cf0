import { readdirSync, readFileSync } from 'node:fs';
import { builtCore } from '../built.ts';
import { peerInterpreters } from '../interpreters.ts';
import { geometricMean, race } from '../measure.ts';
import { milliseconds, printTable, printTarget, ratio } from '../report.ts';

const PROGRAMS = new URL('../programs/', import.meta.url);

const { createInterpreter } = await builtCore();

async function runOurs(text: string): Promise<unknown> {
  const script = createInterpreter(text);
  const result = await script.call('Main');
  script.dispose();
  return result;
}

/** Each program from its text to its result, in a fresh interpreter. */
export async function compute(): Promise<void> {
  const peers = await peerInterpreters();
  const names = readdirSync(PROGRAMS).flatMap((file) => (file.endsWith('.sf') ? [file.slice(0, -'.sf'.length)] : []));
  const rows: string[][] = [];
  const ratios: number[][] = peers.map(() => []);
  for (const name of names) {
    const text = (language: string): string => readFileSync(new URL(`${name}.${language}`, PROGRAMS), 'utf8');
    const times = await race(name, [
      { name: 'ours', run: () => runOurs(text('sf')) },
      ...peers.map((peer) => ({ name: peer.name, run: () => peer.run(text(peer.language)) })),
    ]);
    const cells = peers.map((peer, column) => {
      ratios[column].push(times[peer.name] / times.ours);
      return `${milliseconds(times[peer.name])} (${ratio(times[peer.name] / times.ours)})`;
    });
    rows.push([name, milliseconds(times.ours), ...cells]);
  }
  rows.push(['geometric mean', '', ...ratios.map((column) => ratio(geometricMean(column)))]);
  printTable('Compute programs, ms', ['Program', 'Ours', ...peers.map((peer) => peer.name)], rows);
  const [wasmoon, quickJs] = ratios;
  printTarget('Against QuickJS', geometricMean(quickJs), 2);
  printTarget('Against wasmoon', geometricMean(wasmoon), 1.25);
  printTarget('The worst program against wasmoon', Math.min(...wasmoon), 0.9);
}
