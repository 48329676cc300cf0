import type { Debugger, DebuggerOptions } from '../debugging/debugger.ts';
import type { DebugVariable } from '../debugging/types.ts';

const STEPS = ['stepIn', 'stepOver', 'stepOut'] as const;
const RUNS = ['stepFrame', 'continue'] as const;

/** Debugs a script at random: breakpoints, steps, pauses and attaching anew, with a look at everything at each stop. */
export function meddle(
  attach: (options: DebuggerOptions) => Debugger,
  file: string,
  text: string,
  seed: number,
  mostStops = 200,
): { stops: number } {
  let state = seed >>> 0;
  const below = (bound: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % bound;
  };
  const open = (variable: DebugVariable, depth: number): void => {
    if (depth > 0) for (const inner of variable.members?.() ?? variable.entries?.(0, 3) ?? []) open(inner, depth - 1);
  };
  const progress = { stops: 0 };
  const lines = text.split('\n').length;
  const options = {
    onStop(): void {
      for (const { id } of session.threads()) {
        for (const frame of session.stack(id).slice(0, 3)) {
          for (const variable of frame.scopes().flatMap((scope) => scope.variables())) open(variable, 2);
          session.look('1+1', frame);
        }
      }
      if (++progress.stops >= mostStops) session.detach();
      else if (below(20) === 0) {
        session.detach();
        session = attach(options);
        move();
      } else move();
    },
  };
  const move = (): void => {
    const points = Array.from({ length: 6 }, () => ({ line: 1 + below(lines), condition: ['', '1', '0'][below(3)] }));
    session.setBreakpoints(file, points);
    session.stopOnErrors = below(2) === 0 ? 'all' : 'uncaught';
    session[below(12) === 0 ? RUNS[below(2)] : STEPS[below(3)]]();
    if (below(10) === 0) queueMicrotask(() => session.pause());
  };
  let session = attach(options);
  move();
  session.stepIn();
  return progress;
}
