import { ScriptFrame } from '../frames.ts';
import { type Continuation, type Machine, PAUSE, RAISED, type Signal } from '../machine.ts';
import { Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Routine } from '../routine.ts';
import type { Site } from '../site.ts';
import type { Slot } from '../slot.ts';
import { walk } from '../walk.ts';

/** Takes the outcome of a call that was paused. */
export function receiveResult(machine: Machine, target: Slot, site: Site): Continuation {
  return (signal) => {
    if (signal === RAISED) site.blame(machine.error);
    else target.copy(machine.result);
    return signal;
  };
}

/** One argument on its way to a parameter. A linked list is quicker to go through than an array. */
class Passing {
  readonly from: Slot;
  readonly to: Slot;
  readonly operand: Operand;
  readonly next: Passing | null;

  constructor(operand: Operand, to: Slot, next: Passing | null) {
    this.from = operand.slot;
    this.to = to;
    this.operand = operand;
    this.next = next;
  }
}

/** A call of one of the script's functions. */
export class ScriptCall {
  private readonly callee: Routine;
  private readonly passing: Passing | null;
  private readonly target: Slot;
  private readonly site: Site;

  /** `args` has one operand for each parameter. */
  constructor(callee: Routine, args: readonly Operand[], target: Slot, site: Site) {
    this.callee = callee;
    this.passing = args.reduceRight<Passing | null>(
      (next, operand, position) => new Passing(operand, callee.parameters[position].slot, next),
      null,
    );
    this.target = target;
    this.site = site;
  }

  toNode(): Node {
    const node = new Node('call');
    node.call = this;
    return node;
  }

  run(machine: Machine): Signal {
    const { callee } = this;
    let signal: Signal;
    callee.enter(machine);
    try {
      for (let passing = this.passing; passing !== null; passing = passing.next) {
        const { number, other } = passing.from;
        passing.to.number = number;
        if (!Number.isNaN(number)) continue;
        // A blank argument has no value either, and no error to raise.
        if (other === undefined && passing.operand.unassigned) throw passing.operand.unassigned();
        passing.to.other = other;
      }
      callee.clearLocals();
      // Too deep a stack is cured by pausing: the scheduler resumes the callee at once, from an empty one.
      signal = machine.mustPause() || machine.stackRoom < 0 ? this.pauseAtStart(machine) : walk(machine, callee.body);
    } catch (thrown) {
      callee.leave(machine);
      throw this.site.blame(thrown);
    }
    if (signal === PAUSE) return this.pause(machine);
    callee.leave(machine);
    this.target.copy(machine.result);
    return undefined;
  }

  private pauseAtStart(machine: Machine): Signal {
    return machine.pauseBefore(() => walk(machine, this.callee.body));
  }

  private pause(machine: Machine): Signal {
    machine.unwound.push(new ScriptFrame(machine, this.callee));
    this.callee.leave(machine);
    return machine.pauseWith(receiveResult(machine, this.target, this.site));
  }
}
