// A GL command is a function `(context, ...args)`. These wrappers say how it stands to display lists and Begin/End.
import * as GL from './constants.generated.ts';
import type { GlContext } from './context.ts';
import { GlRefusal } from './refusal.ts';

export type Command<Args extends unknown[]> = (context: GlContext, ...args: Args) => void;

function recordable<Args extends unknown[]>(run: Command<Args>, anywhere: boolean, repeatable: boolean): Command<Args> {
  const checked = anywhere ? run : unlisted(run);
  return (context, ...args) => {
    // Only spreading `args` lets the engine pass them on without making an array.
    if (context.recorder !== undefined) record(context, checked, repeatable, ...args);
    else if (anywhere || !context.insideBeginEnd) run(context, ...args);
    else context.fail(GL.INVALID_OPERATION);
  };
}

function record<Args extends unknown[]>(
  context: GlContext,
  run: Command<Args>,
  repeatable: boolean,
  ...args: Args
): void {
  context.recorder?.addCall(run as Command<unknown[]>, args, repeatable);
  if (context.recorder?.executes) unrecorded(context, () => run(context, ...args));
}

/** Runs commands even while a list is being compiled, and keeps them out of it. */
function unrecorded<Result>(context: GlContext, run: () => Result): Result {
  const recorder = context.recorder;
  context.recorder = undefined;
  try {
    return run();
  } finally {
    context.recorder = recorder;
  }
}

/** Runs at once, even while a list is being compiled. Inside Begin/End it is an error and gives `fallback`. */
export function unlisted<Args extends unknown[], Result>(
  run: (context: GlContext, ...args: Args) => Result,
  fallback?: Result,
): (context: GlContext, ...args: Args) => Result {
  return (context, ...args) => {
    if (!context.insideBeginEnd) return run(context, ...args);
    context.fail(GL.INVALID_OPERATION);
    return fallback as Result;
  };
}

/** Recorded in display lists; an error inside Begin/End. */
export function listed<Args extends unknown[]>(run: Command<Args>): Command<Args> {
  return recordable(run, false, false);
}

/** Like `listed`, for a command that changes nothing when repeated. Models that start with equal settings merge. */
export function setting<Args extends unknown[]>(run: Command<Args>): Command<Args> {
  return recordable(run, false, true);
}

/** Recorded in display lists, and legal inside Begin/End. */
export function listedAnywhere<Args extends unknown[]>(run: Command<Args>): Command<Args> {
  return recordable(run, true, false);
}

/** Like `setting`, and legal inside Begin/End. */
export function settingAnywhere<Args extends unknown[]>(run: Command<Args>): Command<Args> {
  return recordable(run, true, true);
}

/** The first `count` of a vector parameter's values. A driver would read past the end of a shorter one. */
export function take<Value>(values: ArrayLike<Value>, count: number): Value[] {
  if (values.length < count) {
    throw new GlRefusal('argument', `This call reads ${count} values, but was given ${values.length}.`);
  }
  const taken: Value[] = [];
  for (let i = 0; i < count; i++) taken.push(values[i]);
  return taken;
}

/** Sets one piece of state. Pending blocks keep the old value. */
export function update<Group, Key extends keyof Group>(
  context: GlContext,
  group: Group,
  key: Key,
  value: Group[Key],
): void {
  context.setState(group as object, key, value);
}

/** Like `update`, for an enumeration. */
export function choose<Key extends string | number>(
  context: GlContext,
  group: Record<NoInfer<Key>, number>,
  key: Key,
  value: number,
  allowed: readonly number[],
): void {
  if (allowed.includes(value)) update(context, group, key, value);
  else context.fail(GL.INVALID_ENUM);
}
