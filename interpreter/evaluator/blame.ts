import type { ScriptError } from '../errors.ts';
import { abbreviate } from '../values/convert.ts';
import type { Frame } from './frame.ts';

const MOST_ARGUMENTS = 6;

/** The depth of the last frame in each error's stack, since `Finally` and a bare `Raise` throw it there again. */
const blamedDepths = new WeakMap<ScriptError, number>();

/** Adds the call that an error has reached to the error's stack. */
export function blame(error: ScriptError, frame: Frame): void {
  if (blamedDepths.get(error) === frame.depth) return;
  blamedDepths.set(error, frame.depth);
  const { place } = frame.node;
  const args = describeArguments(frame);
  error.place ??= place;
  error.calls.push({ functionName: frame.routine.name, place, ...(args !== '' && { arguments: args }) });
}

/** The parameters with their present values: `n=3, title="abc"`. */
export function describeArguments(frame: Frame): string {
  const written = frame.routine.isDynamic ? [] : frame.routine.parameters;
  const shown = written
    .slice(0, MOST_ARGUMENTS)
    .map(({ name }, position) => `${name.text}=${abbreviate(frame.local(position).peek() ?? null)}`);
  return [...shown, ...(written.length > MOST_ARGUMENTS ? ['...'] : [])].join(', ');
}
