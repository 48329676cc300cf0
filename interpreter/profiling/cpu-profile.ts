// The tree of calls, and its samples in the format of the Chrome DevTools protocol's `Profiler.Profile`.
import type { Routine } from '../evaluator/routine.ts';

/** Milliseconds. */
const SAMPLE_INTERVAL = 0.5;
/** Deeper calls share a path with an outer call of their function, which bounds the tree for any recursion. */
const DEEPEST_PATH = 50;

export interface CpuProfile {
  nodes: {
    id: number;
    callFrame: { functionName: string; scriptId: string; url: string; lineNumber: number; columnNumber: number };
    hitCount: number;
    children: number[];
    positionTicks: { line: number; ticks: number }[];
  }[];
  /** In microseconds, as are the others. */
  startTime: number;
  endTime: number;
  samples: number[];
  timeDeltas: number[];
}

/** All the calls of one function through one chain of callers. The root has no function. */
export class CallPath {
  readonly routine: Routine | undefined;
  readonly parent: CallPath | undefined;
  readonly callees = new Map<Routine, CallPath>();
  readonly ticksByLine = new Map<number, number>();
  calls = 0;
  selfTime = 0;
  private readonly depth: number;

  constructor(routine: Routine | undefined, parent: CallPath | undefined) {
    this.routine = routine;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  callee(routine: Routine): CallPath {
    const shared = routine === this.routine || this.depth >= DEEPEST_PATH ? this.passesThrough(routine) : undefined;
    const path = shared ?? this.callees.get(routine) ?? new CallPath(routine, this);
    if (path !== shared) this.callees.set(routine, path);
    return path;
  }

  /** The nearest path of a function, from this one outward. */
  passesThrough(routine: Routine): CallPath | undefined {
    let path: CallPath | undefined = this;
    while (path && path.routine !== routine) path = path.parent;
    return path;
  }

  /** Callers come before their callees. */
  andBelow(): CallPath[] {
    const paths: CallPath[] = [this];
    for (const path of paths) for (const callee of path.callees.values()) paths.push(callee);
    return paths;
  }
}

/** What was running at each tick of a steady clock. */
export class Samples {
  private readonly root: CallPath;
  private readonly start: number;
  /** `undefined` while every thread waits. */
  private readonly taken: (CallPath | undefined)[] = [];

  constructor(root: CallPath, start: number) {
    this.root = root;
    this.start = start;
  }

  takeUntil(time: number, path: CallPath | undefined, line: number | undefined): void {
    while (this.start + (this.taken.length + 1) * SAMPLE_INTERVAL <= time) {
      this.taken.push(path);
      if (path && line) path.ticksByLine.set(line, (path.ticksByLine.get(line) ?? 0) + 1);
    }
  }

  toCpuProfile(urlOf: (file: string) => string): CpuProfile {
    // Viewers want no samples in the root, so the host's own time and waiting each get a node.
    const [ROOT, HOST, IDLE] = [1, 2, 3];
    const paths = this.root.andBelow().slice(1);
    const ids = new Map(paths.map((path, index) => [path, IDLE + 1 + index]));
    const samples = this.taken.map((path) => (path ? (ids.get(path) ?? HOST) : IDLE));
    const hits = new Map<number, number>();
    for (const id of samples) hits.set(id, (hits.get(id) ?? 0) + 1);
    const node = (id: number, functionName: string, path?: CallPath): CpuProfile['nodes'][number] => {
      const place = path?.routine?.root.place;
      const url = place ? urlOf(place.file) : '';
      return {
        id,
        callFrame: {
          functionName,
          scriptId: '0',
          url,
          lineNumber: (place?.line ?? 0) - 1,
          columnNumber: (place?.column ?? 0) - 1,
        },
        hitCount: hits.get(id) ?? 0,
        children: [
          ...(id === ROOT ? [HOST, IDLE] : []),
          ...[...(path?.callees.values() ?? [])].flatMap((callee) => ids.get(callee) ?? []),
        ],
        positionTicks: [...(path?.ticksByLine ?? [])].map(([line, ticks]) => ({ line, ticks })),
      };
    };
    const interval = SAMPLE_INTERVAL * 1000;
    return {
      nodes: [
        node(ROOT, '(root)', this.root),
        node(HOST, '(program)'),
        node(IDLE, '(idle)'),
        ...[...ids].map(([path, id]) => node(id, path.routine?.name || '(the module body)', path)),
      ],
      startTime: 0,
      endTime: samples.length * interval,
      samples,
      timeDeltas: samples.map(() => interval),
    };
  }
}
