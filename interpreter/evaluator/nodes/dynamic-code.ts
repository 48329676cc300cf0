// Eval and Exec. The text becomes a function whose ByRef parameters are the caller's locals.
import type { Program } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import type { Runtime } from '../../runtime.ts';
import { type Member, method } from '../../tables/member.ts';
import { text } from '../../tables/params.ts';
import { call, type Task } from '../../threads/task.ts';
import type { Value } from '../../values/value.ts';
import type { Routine } from '../routine.ts';
import { toScriptError } from '../site.ts';
import type { Slot } from '../slot.ts';

export interface DynamicScope {
  /** The caller's locals; each holds a reference. */
  locals: readonly Slot[];
  parse(text: string): Program;
  compile(program: Program): Routine;
}

const MOST_CACHED = 64;
const MOST_CACHED_CHARACTERS = 100_000;

function compileText(scope: DynamicScope, code: string): Routine {
  const program = scope.parse(code);
  const problem = program.diagnostics.find((diagnostic) => diagnostic.severity === 'error');
  if (problem)
    throw new ScriptError(problem.code === 'limit' ? 'limit' : 'syntax', problem.message, { place: problem.place });
  if (program.functions.length > 0) throw new ScriptError('syntax', 'A function cannot be defined inside Exec.');
  return scope.compile(program);
}

/** The built-in for one `Eval` or `Exec` in the text, described by its entry among the special forms. */
export function dynamicCode(described: Member, catches: boolean, scope: DynamicScope): Member<Runtime> {
  const cache = new Map<string, Routine>();
  let characters = 0;
  function compiled(code: string): Routine {
    if (cache.size === MOST_CACHED || characters > MOST_CACHED_CHARACTERS) {
      cache.clear();
      characters = 0;
    }
    const routine = compileText(scope, code);
    cache.set(code, routine);
    characters += code.length;
    return routine;
  }
  function* evaluate(runtime: Runtime, code: string, references: Value[]): Task<Value> {
    try {
      const result = yield call(cache.get(code) ?? compiled(code), references);
      return catches ? 1 : result;
    } catch (thrown) {
      const error = toScriptError(thrown);
      if (!catches || !error.catchable) throw error;
      runtime.currentThread.lastError = error;
      return 0;
    }
  }
  return method({
    doc: described.doc,
    origin: described.origin,
    params: [text('text')],
    // The references are taken now, while the caller's slots are still in place.
    run: (runtime: Runtime, code) =>
      evaluate(
        runtime,
        code,
        scope.locals.map((slot) => slot.get() as Value),
      ),
  });
}
