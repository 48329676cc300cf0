import type { HostFunction } from '../options.ts';
import type { Runtime } from '../runtime.ts';
import { type Library, type Member, method } from '../tables/member.ts';
import { any, rest } from '../tables/params.ts';
import { isPromise, settled, type Task } from '../threads/task.ts';
import { fromHost, toHost } from './host-values.ts';

function* awaited(runtime: Runtime, promise: PromiseLike<unknown>): Task {
  return fromHost(runtime.budget, yield* settled(promise));
}

function asBuiltin(hostFunction: HostFunction): Member<Runtime> {
  return method({
    doc: 'Supplied by the host.',
    origin: 'ours',
    params: [rest(any('arguments', null))],
    run: (runtime: Runtime, args) => {
      const result = hostFunction(...args.map((argument) => toHost(argument)));
      return isPromise(result) ? awaited(runtime, result) : fromHost(runtime.budget, result);
    },
  });
}

/** An embedder's plain functions, as a table. */
export function hostFunctions(functions: Record<string, HostFunction>): Library {
  return { functions: Object.fromEntries(Object.entries(functions).map(([name, run]) => [name, asBuiltin(run)])) };
}
