// Paused calls. They live on the heap, and only the innermost one of a thread resumes.
import type { Task } from '../threads/task.ts';
import type { Value } from '../values/value.ts';
import { type Continuation, type Machine, PAUSE, RAISED, type Signal } from './machine.ts';
import type { Routine } from './routine.ts';
import type { Site } from './site.ts';
import type { Content } from './slot.ts';
import { walk } from './walk.ts';

const FRAME_BYTES = 300;
const CONTINUATION_BYTES = 150;

/** A blocking built-in under way. */
export class TaskFrame {
  readonly task: Task;
  readonly site: Site | null;

  constructor(task: Task, site: Site | null) {
    this.task = task;
    this.site = site;
  }
}

export class ScriptFrame {
  readonly routine: Routine;
  readonly contents: Content[];
  private readonly continuations: Continuation[];

  /** Takes the routine's slots as they are, and the continuations gathered while its body unwound. */
  constructor(machine: Machine, routine: Routine) {
    this.routine = routine;
    this.contents = routine.kept.map((slot) => slot.get());
    this.continuations = machine.continuations;
    machine.continuations = [];
  }

  /** An estimate, without what its slots refer to. */
  get bytes(): number {
    return FRAME_BYTES + 8 * this.contents.length + CONTINUATION_BYTES * this.continuations.length;
  }

  /** Goes on with the outcome of what it waited for: a result or an error in the machine. */
  resume(machine: Machine, outcome: Signal): Signal {
    const { routine, contents, continuations } = this;
    for (let index = 0; index < contents.length; index++) routine.kept[index].set(contents[index]);
    return runEntered(machine, routine, continuations, outcome);
  }
}

export type Frame = TaskFrame | ScriptFrame;

/** Calls a routine from the scheduler, with nothing else on the JavaScript stack. */
export function startRoutine(machine: Machine, routine: Routine, args: readonly Content[]): Signal {
  const { parameters } = routine;
  for (let index = 0; index < parameters.length; index++) {
    const given = args[index] as Value | undefined;
    parameters[index].slot.set(given === undefined ? parameters[index].whenBlank : given);
  }
  routine.clearLocals();
  return runEntered(machine, routine, [() => walk(machine, routine.body)], undefined);
}

/** Gives PAUSE with the new frames in `machine.unwound`, RAISED, or `undefined` with a result. */
function runEntered(machine: Machine, routine: Routine, continuations: Continuation[], outcome: Signal): Signal {
  machine.entered = routine;
  routine.enter(machine);
  let signal = outcome;
  let next = 0;
  while (next < continuations.length && signal !== PAUSE) {
    try {
      signal = continuations[next++](signal) as Signal;
    } catch (thrown) {
      signal = machine.raise(thrown);
    }
  }
  if (signal === PAUSE) {
    while (next < continuations.length) machine.continuations.push(continuations[next++]);
    machine.unwound.push(new ScriptFrame(machine, routine));
  }
  routine.leave(machine);
  return signal === PAUSE || signal === RAISED ? signal : undefined;
}
