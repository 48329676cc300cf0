// A GL command is a function `(context, ...args)`. These wrappers say how it stands to display lists and Begin/End.

import * as GL from './constants.generated.ts';
import type { GlCore, RecordedCommand } from './core.ts';

type Command<Context, Args extends unknown[]> = (context: Context, ...args: Args) => void;

function recordable<Context extends GlCore, Args extends unknown[]>(
  run: Command<Context, Args>,
  anywhere: boolean,
  repeatable: boolean,
): Command<Context, Args> {
  const checked = anywhere ? run : unlisted(run);
  return (context, ...args) => {
    // Only spreading `args` lets the engine pass them on without making an array.
    if (context.recorder !== undefined) record(context, checked, repeatable, ...args);
    else if (anywhere || !context.insideBeginEnd) run(context, ...args);
    else context.fail(GL.INVALID_OPERATION);
  };
}

function record<Context extends GlCore, Args extends unknown[]>(
  context: Context,
  run: Command<Context, Args>,
  repeatable: boolean,
  ...args: Args
): void {
  context.recorder?.addCall(run as unknown as RecordedCommand, args, repeatable);
  if (context.recorder?.executes) unrecorded(context, () => run(context, ...args));
}

/** Runs commands even while a list is being compiled, and keeps them out of it. */
function unrecorded<Result>(context: GlCore, run: () => Result): Result {
  const recorder = context.recorder;
  context.recorder = undefined;
  try {
    return run();
  } finally {
    context.recorder = recorder;
  }
}

/** Runs at once, even while a list is being compiled. Inside Begin/End it is an error and gives `fallback`. */
export function unlisted<Context extends GlCore, Args extends unknown[], Result>(
  run: (context: Context, ...args: Args) => Result,
  fallback?: Result,
): (context: Context, ...args: Args) => Result {
  return (context, ...args) => {
    if (!context.insideBeginEnd) return run(context, ...args);
    context.fail(GL.INVALID_OPERATION);
    return fallback as Result;
  };
}

/** Recorded in display lists; an error inside Begin/End. */
export function listed<Context extends GlCore, Args extends unknown[]>(
  run: Command<Context, Args>,
): Command<Context, Args> {
  return recordable(run, false, false);
}

/** Like `listed`, for a command that changes nothing when repeated. Models that start with equal settings merge. */
export function setting<Context extends GlCore, Args extends unknown[]>(
  run: Command<Context, Args>,
): Command<Context, Args> {
  return recordable(run, false, true);
}

/** Recorded in display lists, and legal inside Begin/End. */
export function listedAnywhere<Context extends GlCore, Args extends unknown[]>(
  run: Command<Context, Args>,
): Command<Context, Args> {
  return recordable(run, true, false);
}

/** Like `setting`, and legal inside Begin/End. */
export function settingAnywhere<Context extends GlCore, Args extends unknown[]>(
  run: Command<Context, Args>,
): Command<Context, Args> {
  return recordable(run, true, true);
}

/** Sets one piece of state. Pending blocks keep the old value. */
export function update<Group, Key extends keyof Group>(
  context: GlCore,
  group: Group,
  key: Key,
  value: Group[Key],
): void {
  context.setState(group as object, key, value);
}

/** Like `update`, for an enumeration. */
export function choose<Key extends string | number>(
  context: GlCore,
  group: Record<NoInfer<Key>, number>,
  key: Key,
  value: number,
  allowed: readonly number[],
): void {
  if (allowed.includes(value)) update(context, group, key, value);
  else context.fail(GL.INVALID_ENUM);
}
