import { locate, type Place } from '../../lang/source.ts';
import type { Frame } from '../evaluator/frame.ts';
import type { Module } from '../evaluator/module.ts';
import type { Node } from '../evaluator/node.ts';
import type { Routine } from '../evaluator/routine.ts';
import type { Interpreter } from '../interpreter.ts';
import type { ScriptRuntime } from '../script-runtime.ts';
import { CallPath, type CpuProfile, Samples } from './cpu-profile.ts';

/** Times are milliseconds of real time, without the time that a thread waits. */
export interface FunctionProfile {
  /** Empty for the module body. */
  name: string;
  place: Place;
  calls: number;
  /** In its own statements and the built-ins that they call. */
  selfTime: number;
  /** With the functions that it calls. */
  totalTime: number;
}

export interface LineProfile {
  place: Place;
  /** How often its most frequent statement began. A loop's own line counts each test. */
  runs: number;
  selfTime: number;
}

/** Each list has the slowest first. */
export interface Profile {
  functions: FunctionProfile[];
  lines: LineProfile[];
  /** Spent outside the script's functions, as on a frame that a window draws by itself. */
  hostTime: number;
}

/** Times every statement of a script. That slows the script, but changes nothing that it does. */
export class Profiler {
  private readonly module: Module;
  private readonly now: () => number;
  private readonly root = new CallPath(undefined, undefined);
  private readonly samples: Samples;
  private readonly paths = new WeakMap<Frame, CallPath>();
  private readonly statements = new Map<Node, LineProfile>();
  /** What the time since `since` goes to; no path while every thread waits. */
  private path: CallPath | undefined;
  private line: LineProfile | undefined;
  private since: number;

  constructor(script: Interpreter, now = (): number => performance.now()) {
    this.module = (script.runtime as ScriptRuntime).module;
    this.now = now;
    this.since = now();
    this.samples = new Samples(this.root, this.since);
    this.module.watch({
      reached: (node, frame) => this.reached(node, frame),
      resumed: (frame) => this.switchTo(frame, frame.node),
      stopped: () => this.switchTo(undefined),
    });
  }

  /** What was measured so far. */
  get profile(): Profile {
    const functions = new Map<Routine, FunctionProfile>();
    const paths = this.root.andBelow();
    const totals = new Map<CallPath | undefined, number>();
    for (const path of paths.toReversed()) {
      const total = path.selfTime + (totals.get(path) ?? 0);
      totals.set(path.parent, (totals.get(path.parent) ?? 0) + total);
      const { routine } = path;
      if (routine === undefined) continue;
      const entry = functions.get(routine) ?? {
        name: routine.name,
        place: routine.root.place,
        calls: 0,
        selfTime: 0,
        totalTime: 0,
      };
      functions.set(routine, entry);
      entry.calls += path.calls;
      entry.selfTime += path.selfTime;
      if (!path.parent?.passesThrough(routine)) entry.totalTime += total;
    }
    const lines = new Map<string, LineProfile>();
    for (const { place, runs, selfTime } of this.statements.values()) {
      const key = `${place.line} ${place.file}`;
      const line = lines.get(key) ?? { place, runs: 0, selfTime: 0 };
      lines.set(key, { place: line.place, runs: Math.max(line.runs, runs), selfTime: line.selfTime + selfTime });
    }
    const slowestFirst = <T extends { selfTime: number }>(all: Iterable<T>): T[] =>
      [...all].sort((one, other) => other.selfTime - one.selfTime);
    return {
      functions: slowestFirst(functions.values()),
      lines: slowestFirst(lines.values()),
      hostTime: this.root.selfTime,
    };
  }

  /** The same in the `.cpuprofile` format of Chrome's and VS Code's profile viewers. */
  toCpuProfile(urlOf = (file: string): string => file): CpuProfile {
    return this.samples.toCpuProfile(urlOf);
  }

  detach(): void {
    this.module.watch(null);
  }

  private reached(node: Node, frame: Frame): false {
    if (node === frame.routine.root) {
      const path = this.pathOf(frame.caller).callee(frame.routine);
      path.calls++;
      this.paths.set(frame, path);
    }
    this.switchTo(frame, node);
    if (node.statement && this.line) this.line.runs++;
    return false;
  }

  private switchTo(frame: Frame | undefined, node?: Node): void {
    const now = this.now();
    if (this.path) this.path.selfTime += now - this.since;
    if (this.line) this.line.selfTime += now - this.since;
    this.samples.takeUntil(now, this.path, this.line?.place.line);
    this.since = now;
    // The text of an `Eval` counts for the line that runs it.
    let own: Frame | null | undefined = frame;
    while (own?.routine.isDynamic) own = own.caller;
    this.path = own ? this.pathOf(own) : undefined;
    this.line = own?.caller ? this.lineOf(own === frame && node ? node : own.node) : undefined;
  }

  private pathOf(frame: Frame | null): CallPath {
    if (frame === null || frame.caller === null) return this.root;
    if (frame.routine.isDynamic) return this.pathOf(frame.caller);
    const known = this.paths.get(frame);
    // A call that began before the profiler did has no path yet.
    return known?.routine === frame.routine ? known : this.root.callee(frame.routine);
  }

  private lineOf(inner: Node): LineProfile | undefined {
    let node: Node | null = inner;
    while (node !== null && node.statement === null) node = node.parent;
    if (!node?.statement) return undefined;
    let line = this.statements.get(node);
    if (line === undefined) {
      line = { place: locate(node.source, node.statement), runs: 0, selfTime: 0 };
      this.statements.set(node, line);
    }
    return line;
  }
}
