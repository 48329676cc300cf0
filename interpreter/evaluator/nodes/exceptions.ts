import { ScriptError } from '../../errors.ts';
import { toText } from '../../values/convert.ts';
import { type Continuation, type Machine, PAUSE, RAISED, type Signal, type Step } from '../machine.ts';
import { action, link, type Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { walk } from '../walk.ts';

/** Runs a block and hands how it ended to `after`, now or once a pause is over. */
function runThen(machine: Machine, block: Node | null, after: Continuation): ReturnType<Step> {
  let signal: Signal;
  try {
    signal = walk(machine, block);
  } catch (thrown) {
    signal = machine.raise(thrown);
  }
  return signal === PAUSE
    ? machine.pauseWith((ended) => proceed(machine, ended, after))
    : proceed(machine, signal, after);
}

function proceed(machine: Machine, signal: Signal, after: Continuation): ReturnType<Step> {
  if (signal === RAISED && !machine.error?.catchable) throw machine.error;
  return after(signal);
}

function guarded(machine: Machine, body: readonly Node[], after: Continuation): Node {
  const block = link(body);
  return action(() => runThen(machine, block, after));
}

/** Raised by a bare `Raise`, and turned into the caught error by the `Except` block around it. */
class RaiseAgain extends ScriptError {}

export function tryExcept(machine: Machine, body: readonly Node[], except: readonly Node[]): Node {
  const handler = link(except);
  const afterBody: Continuation = (signal) => {
    if (signal !== RAISED) return signal;
    const caught = machine.error;
    machine.runtime.currentThread.lastError = caught;
    return runThen(machine, handler, (ended) => {
      if (ended === RAISED) throw machine.error instanceof RaiseAgain ? caught : machine.error;
      return ended;
    });
  };
  return guarded(machine, body, afterBody);
}

export function tryFinally(machine: Machine, body: readonly Node[], final: readonly Node[]): Node {
  const cleanUp = link(final);
  const afterBody: Continuation = (signal) => {
    const { error } = machine;
    const result = machine.result.get();
    return runThen(machine, cleanUp, (ended) => {
      if (ended === RAISED) throw machine.error;
      if (ended !== undefined) return ended;
      if (signal === RAISED) throw error;
      machine.result.set(result);
      return signal;
    });
  };
  return guarded(machine, body, afterBody);
}

/** Runs a block whose failure does not matter. */
export function ignoringErrors(machine: Machine, body: readonly Node[]): Node {
  return guarded(machine, body, () => undefined);
}

export function raise(value: Operand, site: Site): Node {
  return action(() => {
    try {
      throw new ScriptError('raised', toText(value.read()));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  });
}

/** A mistake in the text raises only when it is reached, so that the rest of an old script still runs. */
export function failure(site: Site, error: () => ScriptError): Node {
  return action(() => {
    throw site.blame(error());
  });
}

export function raiseAgain(): Node {
  return action(() => {
    throw new RaiseAgain('raised', 'The error that was caught is raised again.');
  });
}
