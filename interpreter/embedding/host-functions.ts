import type { HostCall, HostFunction } from '../options.ts';
import type { Runtime } from '../runtime.ts';
import { type Library, type Member, method, type NamedMember, toValue } from '../tables/member.ts';
import { callOriginal } from '../tables/override.ts';
import { any, rest } from '../tables/params.ts';
import { isPromise, isTask, settled, type Task } from '../threads/task.ts';
import { fromHost, toHost } from './host-values.ts';

function* awaited(runtime: Runtime, promise: PromiseLike<unknown>): Task {
  const result = yield* settled(promise);
  return isTask(result) ? yield* result : fromHost(runtime.budget, result);
}

function hostCall(runtime: Runtime, original: NamedMember | undefined): HostCall {
  return {
    original(...args): unknown {
      const values = args.map((argument) =>
        argument === undefined || argument === null ? undefined : fromHost(runtime.budget, argument),
      );
      const result = callOriginal(original, runtime, values, runtime);
      return isTask(result) ? result : toHost(toValue(result));
    },
  };
}

function asBuiltin(hostFunction: HostFunction, original?: NamedMember): Member<Runtime> {
  return method({
    doc: 'Supplied by the host.',
    origin: 'ours',
    params: [rest(any('arguments', null))],
    run: (runtime: Runtime, args) => {
      const result = hostFunction.apply(
        hostCall(runtime, original),
        args.map((argument) => toHost(argument)),
      );
      if (isTask(result)) return result;
      return isPromise(result) ? awaited(runtime, result) : fromHost(runtime.budget, result);
    },
  });
}

/** An embedder's plain functions, as a table. */
export function hostFunctions(functions: Record<string, HostFunction>): Library {
  const members = Object.entries(functions).map(([name, run]) => [
    name,
    { ...asBuiltin(run), replacing: (original: NamedMember) => asBuiltin(run, original) },
  ]);
  return { functions: Object.fromEntries(members) };
}
