import { countOf } from '../../interpreter/count-of.ts';
import type { Runtime } from '../../interpreter/runtime.ts';
import { Call } from './calls/call.ts';
import { listOf } from './finding.ts';

const MOST_CALLS = 100_000;
const MOST_LINES_NAMED = 8;

interface Entry {
  place: string;
  call: string;
  /** The draws that its vertices went into, counted from 1. */
  draws: number[];
}

/** Lists the calls from the end of one frame to the end of the next, and the draws that they became. */
export class FrameTrace {
  private readonly runtime: Runtime;
  private readonly frame: number;
  private readonly print: (text: string) => void;
  private readonly entries: Entry[] = [];
  private readonly draws: string[] = [];
  /** For each GI, the calls whose vertices wait in its batch. */
  private readonly waiting = new Map<object, Entry[]>();
  private running: Entry | undefined;
  private calls = 0;
  private framesEnded = 0;

  constructor(runtime: Runtime, frame: number, print: (text: string) => void) {
    this.runtime = runtime;
    this.frame = frame;
    this.print = print;
  }

  get isOn(): boolean {
    return this.framesEnded === this.frame - 1;
  }

  /** Lists the running call, and carries it out. */
  during<T>(run: () => T): T {
    const { site } = this.runtime;
    this.running = site && this.add(`${site.place.file}:${site.place.line}`, String(new Call(site)));
    try {
      return run();
    } finally {
      this.running = undefined;
    }
  }

  drew(gi: object): void {
    // A frame draws the objects without any call.
    const last = this.entries.at(-1);
    const entry = this.running ?? (last?.place === '' ? last : this.add('', '(models of objects)'));
    const waiting = this.waiting.get(gi) ?? [];
    this.waiting.set(gi, waiting);
    if (waiting.at(-1) !== entry && this.calls <= MOST_CALLS) waiting.push(entry);
  }

  submitted(gi: object, vertices: number): void {
    if (this.draws.length >= MOST_CALLS) return;
    // glDrawPixels and its like go straight to WebGL.
    const entries = this.waiting.get(gi) ?? (this.running ? [this.running] : []);
    this.waiting.delete(gi);
    const number = this.draws.length + 1;
    for (const entry of entries) entry.draws.push(number);
    const places = [...new Set(entries.map(({ place }) => place || 'objects'))];
    const named = places.length > MOST_LINES_NAMED ? [...places.slice(0, MOST_LINES_NAMED), 'more'] : places;
    const from = entries.length > 0 ? ` from ${countOf(entries.length, 'call')}, at ${listOf(named, 'and')}` : '';
    this.draws.push(`draw ${number}: ${countOf(vertices, 'vertex', 'vertices')}${from}`);
  }

  frameEnded(): void {
    if (this.isOn) this.list();
    this.framesEnded++;
  }

  /** A script that makes no frames has one, which is all of its run. */
  rested(): void {
    if (this.framesEnded >= this.frame) return;
    if (this.frame === 1) this.list();
    else this.print(`There is no frame ${this.frame}: the script drew ${countOf(this.framesEnded, 'frame')}.`);
    this.framesEnded = this.frame;
  }

  private list(): void {
    const width = this.entries.reduce((most, { place }) => Math.max(most, place.length), 0);
    const lines = this.entries.map(({ place, call, draws }) => {
      const range = draws.length > 1 ? `draws ${draws[0]} to ${draws.at(-1)}` : `draw ${draws[0]}`;
      return `${place.padEnd(width)}  ${call}${draws.length > 0 ? `  -> ${range}` : ''}`;
    });
    if (this.calls > MOST_CALLS) lines.push(`... and ${countOf(this.calls - MOST_CALLS, 'more call')}`);
    const heading = `Frame ${this.frame}: ${countOf(this.calls, 'call')}, ${countOf(this.draws.length, 'draw')}`;
    this.print([heading, ...lines, ...this.draws].join('\n'));
  }

  private add(place: string, call: string): Entry {
    const entry = { place, call, draws: [] };
    if (this.calls < MOST_CALLS) this.entries.push(entry);
    if (place !== '') this.calls++;
    return entry;
  }
}
