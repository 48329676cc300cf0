// `Eval` and `Exec`. The text becomes a function whose `ByRef` parameters are the caller's locals.

import type { Runtime } from '../../runtime.ts';
import { method, type NamedMember } from '../../tables/member.ts';
import { text } from '../../tables/params.ts';
import { call, type Task } from '../../threads/task.ts';
import { toScriptError } from '../../to-script-error.ts';
import type { Value } from '../../values/value.ts';
import type { Builder } from '../builder.ts';
import type { Frame } from '../frame.ts';
import type { Routine } from '../routine.ts';

const MOST_CACHED = 64;
const MOST_CACHED_CHARACTERS = 100_000;

/** Runs a routine that `Module.buildDynamic` made for the scope of `caller`. */
export function* callWithLocals(routine: Routine, caller: Frame): Task<Value> {
  try {
    return yield call(routine, caller.routine.locals.map((_, position) => caller.referTo(position)) as never[]);
  } finally {
    // The census does not know of this routine once it has ended.
    routine.forgetSpentValues();
  }
}

/** The built-in for one `Eval` or `Exec` in the text, described by its entry among the special forms. */
export function dynamicCode({ module, scope }: Builder, { name, member }: NamedMember): NamedMember {
  const cache = new Map<string, Routine>();
  let characters = 0;
  function build(code: string): Routine {
    if (cache.size === MOST_CACHED || characters > MOST_CACHED_CHARACTERS) {
      cache.clear();
      characters = 0;
    }
    const routine = module.buildDynamic(name, code, scope);
    cache.set(code, routine);
    characters += code.length;
    return routine;
  }
  function* run(runtime: Runtime, code: string): Task<Value> {
    try {
      const result = yield* callWithLocals(cache.get(code) ?? build(code), module.machine.frame);
      return name === 'Exec' ? 1 : result;
    } catch (thrown) {
      const error = toScriptError(thrown);
      if (name !== 'Exec' || !error.catchable) throw error;
      runtime.currentThread.lastError = error;
      return 0;
    }
  }
  return { name, member: method({ doc: member.doc, origin: member.origin, params: [text('text')], run }) };
}
