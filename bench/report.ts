// Results are printed as Markdown, ready for docs/performance.md.
import type { Times } from './measure.ts';

export function milliseconds(time: number): string {
  return time >= 100 ? time.toFixed(0) : time.toPrecision(time >= 1 ? 3 : 2);
}

export function ratio(times: number): string {
  return `${times.toFixed(times >= 10 ? 0 : 2)}x`;
}

export function printTable(title: string, head: readonly string[], rows: readonly (readonly string[])[]): void {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  console.log([`\n### ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line), ''].join('\n'));
}

/** `measured` is how many times better than the peer we are. */
export function printTarget(what: string, measured: number, target: number): void {
  console.log(`- ${what}: ${ratio(measured)}; target ${target}x ${measured >= target ? 'met' : '**missed**'}`);
}

/** One row of times, the first being `ours`, and the ratio to the fastest peer. */
export function printAgainstPeers(title: string, times: Times, target: number): void {
  const { ours, ...peers } = times;
  const cells = Object.values(peers).map((time) => `${milliseconds(time)} (${ratio(time / ours)})`);
  printTable(`${title}, ms`, ['Ours', ...Object.keys(peers)], [[milliseconds(ours), ...cells]]);
  printTarget('Against the fastest peer', Math.min(...Object.values(peers)) / ours, target);
}
