import type { ScriptError } from '../errors.ts';
import { type Frame, ScriptFrame, startRoutine, TaskFrame } from '../evaluator/frames.ts';
import { type Machine, PAUSE, RAISED, type Signal } from '../evaluator/machine.ts';
import { toValue } from '../evaluator/nodes/builtin-call.ts';
import type { Routine } from '../evaluator/routine.ts';
import type { Site } from '../evaluator/site.ts';
import type { Content } from '../evaluator/slot.ts';
import type { ThreadHandle } from '../runtime.ts';
import type { Value } from '../values/value.ts';
import type { Lock } from './lock.ts';
import type { Request, Task } from './task.ts';
import type { WaitQueue } from './wait-queue.ts';

/** Levels of blocks and calls allowed on the JavaScript stack; each is a few of its frames. */
const STACK_ROOM = 600;

/** Why a thread stopped running. After `ended` and `failed` the machine has its result or error. */
export type Stop = Exclude<Request, { kind: 'call' | 'runtime' }> | 'preempted' | 'ended' | 'failed';

/** A stack of paused calls, and the loop that resumes the innermost. */
export class Thread implements ThreadHandle {
  readonly name: string;
  readonly locks: Lock[] = [];
  readonly frames: Frame[];
  lastError: ScriptError | null = null;
  /** What its wait ended with. */
  answer: unknown = null;
  failure: ScriptError | null = null;
  waitingIn: WaitQueue | null = null;
  /** Steps left in its slice, and reads of the clock, since it last slept. */
  stepsLeft = 0;
  polls = 0;
  private callDepth = 0;

  constructor(name: string, task: Task) {
    this.name = name;
    this.frames = [new TaskFrame(task, null)];
  }

  /** The blocking call that it is in. */
  get waitSite(): Site | null {
    const top = this.frames.at(-1);
    return top instanceof TaskFrame ? top.site : null;
  }

  run(machine: Machine): Stop {
    machine.result.set(this.answer as Content);
    let signal = this.failure === null ? undefined : machine.raise(this.failure);
    this.answer = null;
    this.failure = null;
    for (let frame = this.frames.pop(); frame !== undefined; frame = this.frames.pop()) {
      if (frame instanceof ScriptFrame) {
        this.callDepth--;
        signal = frame.resume(this.withRoom(machine), signal);
      } else {
        const request = this.advance(machine, frame, signal);
        if (typeof request !== 'object') signal = request;
        else if (request.kind === 'call')
          signal = startRoutine(this.withRoom(machine), request.callee as Routine, request.args);
        else if (request.kind === 'runtime') signal = this.answerAtOnce(machine, machine.runtime);
        else return request;
      }
      if (signal !== PAUSE) continue;
      signal = this.takeUnwound(machine);
      if (signal === undefined && machine.fuel <= 0) return 'preempted';
    }
    return signal === RAISED ? 'failed' : 'ended';
  }

  private answerAtOnce(machine: Machine, answer: unknown): Signal {
    machine.result.set(answer as Content);
    return undefined;
  }

  private withRoom(machine: Machine): Machine {
    machine.stackRoom = Math.min(STACK_ROOM, machine.runtime.budget.limits.callDepth - this.callDepth);
    return machine;
  }

  /** Runs a blocking built-in up to its next request, or to its end. */
  private advance(machine: Machine, frame: TaskFrame, signal: Signal): Request | Signal {
    machine.site = frame.site;
    try {
      const step = signal === RAISED ? frame.task.throw(machine.error) : frame.task.next(machine.result.get() as Value);
      if (step.done) return this.answerAtOnce(machine, toValue(step.value));
      this.frames.push(frame);
      return step.value;
    } catch (thrown) {
      return machine.raise(thrown);
    }
  }

  private takeUnwound(machine: Machine): Signal {
    const { budget } = machine.runtime;
    let bytes = 0;
    for (let frame = machine.unwound.pop(); frame !== undefined; frame = machine.unwound.pop()) {
      this.frames.push(frame);
      if (!(frame instanceof ScriptFrame)) continue;
      this.callDepth++;
      bytes += frame.bytes;
    }
    try {
      budget.check('callDepth', this.callDepth);
      budget.allocate(bytes);
      return undefined;
    } catch (thrown) {
      return machine.raise(thrown);
    }
  }
}
