import { type Machine, PAUSE, type Signal, type Step } from '../machine.ts';

export function runBlock(machine: Machine, steps: readonly Step[], from: number): Signal {
  for (let index = from; index < steps.length; index++) {
    const signal = steps[index]();
    if (signal !== undefined) return signal === PAUSE ? pauseBlock(machine, steps, index + 1) : signal;
  }
  return undefined;
}

// Apart from runBlock, whose variables would otherwise be captured and move to the heap on every run.
function pauseBlock(machine: Machine, steps: readonly Step[], next: number): Signal {
  return next === steps.length ? PAUSE : machine.pauseBefore(() => runBlock(machine, steps, next));
}

/** Subtrees that cannot pause, as one. */
export function sequence(nodes: readonly (Step | null)[]): Step | null {
  const present = nodes.filter((node) => node !== null);
  if (present.length <= 1) return present[0] ?? null;
  return () => {
    for (let index = 0; index < present.length; index++) present[index]();
  };
}
