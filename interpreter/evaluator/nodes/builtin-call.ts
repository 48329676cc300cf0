import { ScriptError } from '../../errors.ts';
import type { Member, NamedMember, Result } from '../../tables/member.ts';
import type { Param } from '../../tables/params.ts';
import { resolveUse, type UseKind } from '../../tables/uses.ts';
import { isTask, type Task } from '../../threads/task.ts';
import { ScriptObject, type Value } from '../../values/value.ts';
import { TaskFrame } from '../frames.ts';
import { type Continuation, type Machine, RAISED, type Signal } from '../machine.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { Slot } from '../slot.ts';
import { Argument, converter, OutputBox, takeAll } from './arguments.ts';
import { type Implementation, Invocation } from './invocation.ts';
import { receiveResult } from './script-call.ts';

/** One use of a built-in in the text. */
export interface Use {
  kind: UseKind;
  /** `null` is a blank. An assignment has its value here. */
  args: readonly (Operand | null)[];
  target: Slot;
  site: Site;
}

const ERROR_CODES = { unsupported: 'unsupported', 'read-only': 'type', 'argument-count': 'argument' } as const;

/** A built-in's result as a script value. */
export function toValue(result: Exclude<Result, Task>): Value {
  if (typeof result === 'boolean') return result ? 1 : 0;
  return result ?? null;
}

/** A built-in bound to the operands of one use. Everything that can be settled once is settled here. */
export class BoundCall {
  private readonly machine: Machine;
  private readonly invocation: Invocation;
  private readonly guard: Member<unknown>['guard'];
  private readonly target: Slot;
  private readonly site: Site;
  /** The output boxes of the call under way; `null` when the built-in has no outputs. */
  private boxes: OutputBox[] | null = null;

  /** `name` is the built-in as messages call it. Throws when this use cannot work. */
  constructor(machine: Machine, { name, member }: NamedMember, use: Use) {
    const resolved = resolveUse({ name, member }, use.kind, use.args);
    if ('problem' in resolved) throw new ScriptError(ERROR_CODES[resolved.problem], resolved.message);
    const { run, params } = resolved;
    this.machine = machine;
    this.guard = (member as Member<unknown>).guard;
    this.target = use.target;
    this.site = use.site;
    // Trailing parameters that would only be given `undefined` are left out.
    const last = params.findLastIndex(
      (param, position) => use.args[position] || param.rest || param.kind === 'output' || param.default !== undefined,
    );
    const args = params.slice(0, last + 1).map((param, position) => {
      if (!param.rest) return this.bind(name, param, use.args[position]);
      const remaining = use.args.slice(position).map((operand) => this.bind(name, param, operand));
      return Argument.computed(() => takeAll(remaining));
    });
    this.invocation = new Invocation(run as Implementation, args);
  }

  run(self: unknown): Signal {
    const { machine } = this;
    if (machine.contended === true && this.guard?.(self).heldByOther) return this.waitForGuard(self);
    machine.site = this.site;
    try {
      if (this.boxes !== null) this.boxes = [];
      const result = this.invocation.invoke(self);
      const isObject = typeof result === 'object' && result !== null;
      if (isObject && !(result instanceof ScriptObject) && isTask(result)) return this.block(result);
      if (this.boxes !== null) writeBack(this.boxes);
      this.target.set(toValue(result));
      return undefined;
    } catch (thrown) {
      throw this.site.blame(thrown);
    }
  }

  private bind(name: string, param: Param, operand: Operand | null | undefined): Argument {
    if (param.kind === 'output') {
      this.boxes = [];
      return Argument.computed(() => {
        const box = new OutputBox(operand?.slot ?? new Slot());
        this.boxes?.push(box);
        return box;
      });
    }
    if (!operand) return Argument.computed(() => param.default);
    return Argument.given(param, operand, converter(name, param, this.machine.findHandler));
  }

  private block(task: Task): Signal {
    const { machine, boxes, site } = this;
    const receive = receiveResult(machine, this.target, site);
    machine.unwound.push(new TaskFrame(task, site));
    if (boxes === null) return machine.pauseWith(receive);
    const writeBackFirst: Continuation = (signal) => {
      try {
        if (signal !== RAISED) writeBack(boxes);
      } catch (thrown) {
        throw site.blame(thrown);
      }
      return receive(signal);
    };
    return machine.pauseWith(writeBackFirst);
  }

  private waitForGuard(self: unknown): Signal {
    const { machine, site } = this;
    machine.unwound.push(new TaskFrame(this.guard?.(self).whenFree() as Task, site));
    return machine.pauseBefore(() => this.run(self));
  }
}

function writeBack(boxes: readonly OutputBox[]): void {
  for (let index = 0; index < boxes.length; index++) boxes[index].writeBack();
}
