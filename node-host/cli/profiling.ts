// `run --profile` and `--profile-out`.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Interpreter } from '../../interpreter/interpreter.ts';
import { type Profile, Profiler } from '../../interpreter/profiling/profiler.ts';
import type { Place } from '../../lang/source.ts';
import { writeWhole } from '../write-whole.ts';
import type { RunFlags } from './run-command.ts';
import { note } from './terminal.ts';

const MOST_ROWS = 20;
const LONGEST_EXCERPT = 60;

const milliseconds = (time: number): string => time.toFixed(1);
const position = ({ file, line }: Place): string => `${file}:${line}`;

/** Every column but the last holds numbers. */
function table(heading: string[], rows: string[][]): string[] {
  const shown = [heading, ...rows.slice(0, MOST_ROWS)];
  const widths = heading.slice(0, -1).map((_, column) => Math.max(...shown.map((row) => row[column].length)));
  const lines = shown.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  '));
  return rows.length > MOST_ROWS ? [...lines, `... and ${rows.length - MOST_ROWS} quicker ones`] : lines;
}

function formatProfile({ functions, lines, hostTime }: Profile): string {
  const functionRows = functions.map(({ name, place, calls, selfTime, totalTime }) => [
    milliseconds(selfTime),
    milliseconds(totalTime),
    String(calls),
    name === '' ? 'the module body' : `${name} (${position(place)})`,
  ]);
  const lineRows = lines.map(({ place, runs, selfTime }) => [
    milliseconds(selfTime),
    String(runs),
    `${position(place)}  ${place.lineText.trim().slice(0, LONGEST_EXCERPT)}`,
  ]);
  return [
    ...table(['Self ms', 'Total ms', 'Calls', 'Function'], functionRows),
    '',
    ...table(['Self ms', 'Runs', 'Line'], lineRows),
    '',
    `Outside the script's own code: ${milliseconds(hostTime)} ms`,
  ].join('\n');
}

/** Starts to time a script. The function that it gives reports what the flags ask for. */
export function startProfile(script: Interpreter, { profile, profileOut }: RunFlags): () => void {
  const profiler = new Profiler(script);
  return () => {
    if (profile) note(formatProfile(profiler.profile));
    if (profileOut === undefined) return;
    writeWhole(
      profileOut,
      JSON.stringify(profiler.toCpuProfile((file) => (existsSync(file) ? pathToFileURL(file).href : file))),
    );
    note(`Saved ${profileOut}`);
  };
}
