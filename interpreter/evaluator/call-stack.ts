import type { Place } from '../../lang/source.ts';
import type { ScriptError } from '../errors.ts';
import { toValue } from '../tables/member.ts';
import type { Request, Task } from '../threads/task.ts';
import type { Calls, Stop } from '../threads/thread.ts';
import { toScriptError } from '../to-script-error.ts';
import type { Value } from '../values/value.ts';
import { blame } from './blame.ts';
import { type Blocked, Frame } from './frame.ts';
import type { Machine } from './machine.ts';
import type { Node } from './node.ts';
import type { Routine } from './routine.ts';
import { walk } from './walker.ts';

/** The calls of one thread. It takes turns between the walker and blocking built-ins, and carries errors outward. */
export class CallStack implements Calls {
  result: Value = null;
  /** The error that is on its way out. */
  error: ScriptError | null = null;
  private readonly machine: Machine;
  /** The innermost frame while it does not run. */
  private resting: Frame | null;

  constructor(machine: Machine, task: Task) {
    this.machine = machine;
    this.resting = new Frame(machine.outside, null);
    this.resting.blocked = { task };
  }

  /** The frames of the script's own calls, innermost first. */
  get frames(): Frame[] {
    const frames: Frame[] = [];
    for (let frame = this.innermost; frame.caller !== null; frame = frame.caller) frames.push(frame);
    return frames;
  }

  get innermost(): Frame {
    return this.resting ?? this.machine.frame;
  }

  get place(): Place | undefined {
    return this.innermost.caller === null ? undefined : this.innermost.node.place;
  }

  resume(answer: unknown, failure: ScriptError | null): Stop {
    const { machine } = this;
    const outer = machine.frame;
    machine.frame = this.innermost;
    machine.answer.set(answer as Value);
    this.resting = null;
    // A debugger may have stopped it with an error on its way.
    this.error = failure ?? this.error;
    let stop: Stop | undefined;
    while (stop === undefined) {
      try {
        stop = this.advance();
      } catch (thrown) {
        this.error = toScriptError(thrown);
      }
    }
    this.resting = machine.frame;
    machine.frame = outer;
    machine.watcher?.stopped?.();
    return stop;
  }

  private advance(): Stop | undefined {
    const { frame, watcher } = this.machine;
    frame.occupy();
    watcher?.resumed?.(frame);
    if (frame.blocked !== null) return this.advanceTask(frame, frame.blocked);
    return this.error === null ? this.walkFrom(frame.node.next) : this.unwind(frame, this.error);
  }

  private walkFrom(node: Node | null): Stop | undefined {
    const { machine } = this;
    if (node !== null) walk(machine, node);
    const { unchargedBytes } = machine;
    machine.unchargedBytes = 0;
    if (unchargedBytes > 0) machine.runtime.budget.allocate(unchargedBytes);
    // With neither a task to run nor its fuel spent, it was a debugger that stopped the walker.
    return machine.frame.blocked !== null || (machine.fuel <= 0 && machine.refuel()) ? undefined : 'preempted';
  }

  /** Runs a blocking built-in up to its next request, or to its end. */
  private advanceTask(frame: Frame, blocked: Blocked): Stop | undefined {
    const { machine, error } = this;
    const answer = machine.answer.get() as Value;
    machine.answer.set(null);
    this.error = null;
    let step: ReturnType<Task['next']> | undefined;
    try {
      step = error === null ? blocked.task.next(answer) : blocked.task.throw(error);
    } finally {
      if (step?.done !== false) frame.blocked = null;
    }
    if (!step.done) return this.serve(frame, step.value);
    const result = toValue(step.value);
    if (frame.caller !== null) return this.walkFrom(blocked.finish ? blocked.finish(result) : frame.node.give(result));
    this.result = result;
    return 'ended';
  }

  /** What it cannot serve is for the scheduler. */
  private serve(frame: Frame, request: Request): Stop | undefined {
    const { machine } = this;
    if (request.kind === 'runtime') {
      machine.answer.set(machine.runtime as unknown as Value);
      return undefined;
    }
    if (request.kind !== 'call') return request;
    const routine = request.callee as Routine;
    const callee = frame.prepareCall(routine, machine);
    for (let position = 0; position < routine.parameters.length; position++) {
      const given = request.args[position] as Value | undefined;
      routine.locals[position].set(given === undefined ? routine.whenBlank(position) : given);
    }
    callee.start(routine);
    machine.frame = callee;
    return this.walkFrom(routine.root.next);
  }

  /** An error climbs the tree to a node that catches it, or else ends the call. */
  private unwind(frame: Frame, error: ScriptError): Stop | undefined {
    const { machine } = this;
    if (frame.caller === null) return 'failed';
    const isNew = error.calls.length === 0;
    blame(error, frame);
    if (isNew && error.catchable && machine.watcher?.raised?.(error, frame)) return 'preempted';
    for (let child = frame.node; error.catchable && child.parent !== null; child = child.parent) {
      const handler = child.parent.form.catch?.(child.parent, child, error, machine);
      if (handler === undefined) continue;
      this.error = null;
      return this.walkFrom(handler);
    }
    machine.frame = frame.end();
    return undefined;
  }
}
