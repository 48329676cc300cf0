// A built-in that takes another's place, and may still call it.
import { ScriptError } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import type { Value } from '../values/value.ts';
import type { Described, Member, NamedMember, Result } from './member.ts';
import { any, optional, type Param, rest } from './params.ts';
import { resolveUse } from './uses.ts';
import { wrongArgument } from './wording.ts';

/** What a script passed; `undefined` is a blank. Outputs and the script's functions are as a built-in gets them. */
// biome-ignore lint/suspicious/noExplicitAny: it depends on the original's parameters
type Given = any;

function converted(callee: string, param: Param, value: Given, runtime: Runtime | undefined): unknown {
  if (param.kind === 'output') return value instanceof Object && 'value' in value ? value : { value };
  if (value === undefined) return param.default;
  if (param.kind === 'handler' && typeof value === 'object') return value;
  const fitting = param.convert(value as Value);
  const taken = param.kind === 'handler' ? runtime?.findFunction(fitting as string) : fitting;
  if (taken !== undefined) return taken;
  if (value === null && !param.required) return param.default;
  throw new ScriptError('argument', wrongArgument(callee, param, value));
}

/** Calls a built-in as a script would, with the same checks. `runtime` finds a function that is given by name. */
export function callOriginal(
  original: NamedMember | undefined,
  self: unknown,
  args: readonly Given[],
  runtime?: Runtime,
): Result {
  if (original === undefined)
    throw new ScriptError('host', 'There is no built-in of this name to call as the original.');
  const use = resolveUse(
    original,
    'call',
    args.map((value) => (value === undefined ? null : true)),
  );
  if ('problem' in use) throw new ScriptError(use.problem === 'unsupported' ? 'unsupported' : 'argument', use.message);
  if (use.run === undefined) throw new ScriptError('host', `${original.name} cannot be called as an original.`);
  const take = (param: Param, value: Given): unknown => converted(original.name, param, value, runtime);
  const taken = use.params.map((param, position) =>
    param.rest ? args.slice(position).map((value) => take(param, value)) : take(param, args[position]),
  );
  const run = use.run as (self: unknown, ...taken: unknown[]) => Result;
  return use.takesNumbers ? run(self, Float64Array.from(taken as number[])) : run(self, ...taken);
}

export interface OverrideDeclaration<Self, Gives = Result> extends Described {
  run(original: (...args: Given[]) => Result, self: Self, ...args: Given[]): Gives;
}

/** A member that takes any arguments, and is given the earlier one of its name. */
export function replacement<Self>({ run, ...described }: OverrideDeclaration<Self>): Member<Self> {
  const replacing = (original: NamedMember | undefined): Member<Self> => {
    const { params = [], returns, guard, accepts, set } = (original?.member ?? {}) as Member<Self>;
    const loose = params.flatMap((param) => {
      if (param.rest) return [];
      return param.kind === 'output' || param.kind === 'handler' ? param : optional(any(param.name));
    });
    return {
      ...{ returns, guard, accepts, set },
      ...described,
      params: [...loose, rest(optional(any('more')))],
      run: (self, ...taken: Given[]) => {
        const more: Given[] = taken.pop();
        return run((...args) => callOriginal(original, self, args), self, ...taken, ...more);
      },
    };
  };
  return { ...replacing(undefined), replacing };
}
