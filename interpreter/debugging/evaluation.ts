// Runs code for a debugger while the script stands still: outside its threads, and uncounted by their steps.
import { ScriptError, ScriptFailure } from '../errors.ts';
import { callWithLocals } from '../evaluator/forms/dynamic-code.ts';
import { Frame } from '../evaluator/frame.ts';
import type { Watcher } from '../evaluator/machine.ts';
import type { Module } from '../evaluator/module.ts';
import type { Routine } from '../evaluator/routine.ts';
import { eachExpressionOf } from '../resolver/traverse.ts';
import type { Task } from '../threads/task.ts';
import { toScriptError } from '../to-script-error.ts';
import type { Value } from '../values/value.ts';

const MOST_STEPS = 5_000_000;

function wouldRunCode(): ScriptError {
  return new ScriptError('unsupported', 'This would run code, which may change the script.');
}

/** Stands in for the debugger, whose breakpoints do not count here. */
const BLIND: Watcher = { reached: () => false };

/** A method that the script added to an object runs when it is merely read. */
const REFUSING: Watcher = {
  reached() {
    throw wouldRunCode();
  },
};

export class Evaluation {
  private readonly module: Module;

  constructor(module: Module) {
    this.module = module;
  }

  /** The value of an expression, with the locals of `frame` if there is one. Statements are run too, and give `Nothing`. */
  evaluate(text: string, frame: Frame | undefined): Value {
    return this.reporting(() => this.call(this.buildEither(text, frame), frame));
  }

  /** Like `evaluate`, for an expression that only reads. */
  look(text: string, frame: Frame | undefined): Value {
    return this.reporting(() => {
      const routine = this.build('Eval', text, frame);
      eachExpressionOf(routine.scope, (use) => {
        if (use.kind !== 'call' && use.kind !== 'member') return;
        const isMethod = this.module.resolved.builtinsFor(use).some(({ member }) => member.run && !member.get);
        if (use.args || isMethod) throw wouldRunCode();
      });
      return this.call(routine, frame, REFUSING);
    });
  }

  /** Throws a `ScriptError`. */
  call(routine: Routine, frame: Frame | undefined, watcher = BLIND): Value {
    return this.finish(callWithLocals(routine, frame ?? new Frame(this.module.machine.outside, null)), watcher);
  }

  /** Runs a task to its end. Throws a `ScriptError`. */
  finish(task: Task, watcher = BLIND): Value {
    const { machine } = this.module;
    const { fuel, refuel, contended, watcher: attached } = machine;
    Object.assign(machine, { fuel: MOST_STEPS, refuel: () => false, contended: false, watcher });
    try {
      const calls = machine.startCalls(task);
      let stop = calls.resume(null, null);
      while (stop !== 'ended' && stop !== 'failed') {
        const problem = stop === 'preempted' ? `takes more than ${MOST_STEPS} steps` : 'would wait';
        stop = calls.resume(null, new ScriptError('abort', `This ${problem}, and the script stands still.`));
      }
      if (calls.error) throw calls.error;
      return calls.result;
    } finally {
      Object.assign(machine, { fuel, refuel, contended, watcher: attached });
    }
  }

  /** Has an error reach the embedder as any other does. */
  reporting<T>(work: () => T): T {
    try {
      return work();
    } catch (thrown) {
      throw thrown instanceof ScriptFailure ? thrown : new ScriptFailure([toScriptError(thrown).toDiagnostic()]);
    }
  }

  private build(form: 'Eval' | 'Exec', text: string, frame: Frame | undefined): Routine {
    return this.module.buildDynamic(form, text, (frame?.routine ?? this.module.body).scope);
  }

  private buildEither(text: string, frame: Frame | undefined): Routine {
    try {
      return this.build('Eval', text, frame);
    } catch (asExpression) {
      try {
        return this.build('Exec', text, frame);
      } catch {
        throw asExpression;
      }
    }
  }
}
