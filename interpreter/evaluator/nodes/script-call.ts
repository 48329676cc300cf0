import { ScriptFrame } from '../frames.ts';
import { type Continuation, type Machine, PAUSE, RAISED, type Signal, type Step } from '../machine.ts';
import { action, type Node } from '../node.ts';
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

/** `args` has one operand for each parameter. */
export function scriptCall(
  machine: Machine,
  callee: Routine,
  args: readonly Operand[],
  target: Slot,
  site: Site,
): Node {
  const sources = args.map((argument) => argument.slot);
  const parameters = callee.parameters.map((parameter) => parameter.slot);
  const receive = receiveResult(machine, target, site);
  const runBody: Step = () => walk(machine, callee.body);
  const passOther = (index: number): void => {
    const { other } = sources[index];
    // A blank argument has no value either, and no error to raise.
    if (other === undefined && args[index].unassigned) throw args[index].unassigned();
    parameters[index].other = other;
  };
  return action(() => {
    let signal: Signal;
    callee.enter(machine);
    try {
      for (let index = 0; index < sources.length; index++) {
        const { number } = sources[index];
        parameters[index].number = number;
        if (Number.isNaN(number)) passOther(index);
      }
      callee.clearLocals();
      // Too deep a stack is cured by pausing: the scheduler resumes the callee at once, from an empty one.
      const pauses = machine.mustPause() || machine.stackRoom < 0;
      signal = pauses ? machine.pauseBefore(runBody) : walk(machine, callee.body);
    } catch (thrown) {
      callee.leave(machine);
      throw site.blame(thrown);
    }
    if (signal === PAUSE) machine.unwound.push(new ScriptFrame(machine, callee));
    callee.leave(machine);
    if (signal === PAUSE) return machine.pauseWith(receive);
    target.copy(machine.result);
    return undefined;
  });
}
