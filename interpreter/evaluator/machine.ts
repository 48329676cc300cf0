import type { ScriptError } from '../errors.ts';
import type { Runtime, Site } from '../runtime.ts';
import type { Task } from '../threads/task.ts';
import type { Engine } from '../threads/thread.ts';
import { CallStack } from './call-stack.ts';
import { Cell } from './cell.ts';
import { type Blocked, Frame } from './frame.ts';
import type { Node } from './node.ts';
import { Routine } from './routine.ts';

/** A debugger or a profiler. */
export interface Watcher {
  /** A statement is about to run, or the root of a call that has just begun. True stops the thread there. */
  reached(node: Node, frame: Frame): boolean;
  /** An error has arisen, and no call has ended yet. True stops the thread there. */
  raised?(error: ScriptError, frame: Frame): boolean;
  /** A call goes on from its node, after a call of its own or a wait. */
  resumed?(frame: Frame): void;
  /** The running thread has stopped. */
  stopped?(): void;
}

/** The state that the nodes of one script share. Only one thread runs at a time. */
export class Machine implements Engine {
  readonly runtime: Runtime;
  /** The routine of each thread's first frame, which has no nodes. */
  readonly outside = new Routine({
    source: { name: '', text: '' },
    body: [],
    locals: new Map(),
    dynamicForms: new Set(),
  });
  /** The call that is running. */
  frame = new Frame(this.outside, null);
  /** A value on its way to a blocking built-in. */
  readonly answer = new Cell(null);
  fuel = 0;
  refuel: () => boolean = () => false;
  contended = false;
  /** Taken by new frames. It is charged when the walker next stops, since a census needs every call at rest. */
  unchargedBytes = 0;
  watcher: Watcher | null = null;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  get site(): Site | undefined {
    return this.frame.caller === null ? undefined : this.frame.node;
  }

  startCalls(task: Task): CallStack {
    return new CallStack(this, task);
  }

  /** Has the running node wait for a task. */
  block(blocked: Blocked): null {
    this.frame.blocked = blocked;
    return null;
  }
}
