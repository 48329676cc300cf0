import { ScriptError } from '../errors.ts';
import type { Runtime, Service } from '../runtime.ts';
import { method, type ObjectType, objectType } from '../tables/member.ts';
import { any, handler, rest } from '../tables/params.ts';
import { Lock } from '../threads/lock.ts';
import { call, type ScriptFunction, type Task } from '../threads/task.ts';
import { ScriptObject, type Value } from '../values/value.ts';

const MUTEX_BYTES = 512;

class Mutex extends ScriptObject {
  readonly lock: Lock;

  constructor(runtime: Runtime) {
    super(mutexType);
    runtime.budget.allocate(MUTEX_BYTES);
    this.lock = new Lock(runtime, 'a Mutex');
  }

  override measure(): number {
    return MUTEX_BYTES;
  }
}

/** Until a thread starts, nothing else may hold its arguments. */
class StartingThreads implements Service {
  readonly args = new Set<Value[]>();

  measure(visit: (value: Value) => void): number {
    for (const args of this.args) for (const value of args) visit(value);
    return 0;
  }
}

function startThread(runtime: Runtime, callee: ScriptFunction, args: Value[]): void {
  const starting = runtime.service(StartingThreads).args;
  function* body(): Task {
    starting.delete(args);
    yield call(callee, args);
  }
  runtime.spawn(callee.name, body());
  starting.add(args);
}

export const mutexType: ObjectType = objectType<Mutex>({
  name: 'Mutex',
  doc: 'Starts threads, and keeps them out of each other’s way.',
  origin: 'example',
  statics: {
    Create: method({
      doc: 'A new Mutex, not locked.',
      origin: 'ours',
      returns: 'Mutex',
      params: [],
      run: (runtime) => new Mutex(runtime),
    }),
    ExecuteFunctionInSeparateThread: method({
      doc: 'Calls a function in a new thread and returns at once. Module variables are shared; `depth` is ignored.',
      origin: 'example',
      params: [handler('name'), any('depth', null), rest(any('arguments', null))],
      run: (runtime, callee, _depth, args) => startThread(runtime, callee, args),
    }),
  },
  members: {
    Lock: method({
      doc: 'Waits until no other thread holds the Mutex, and takes it. One thread may take it several times.',
      origin: 'ours',
      params: [],
      run: ({ lock }) => (lock.heldByOther ? lock.acquire() : lock.take()),
    }),
    Unlock: method({
      doc: 'Undoes one `Lock`. A thread that ends gives up what it holds.',
      origin: 'ours',
      params: [],
      run: ({ lock }) => {
        if (!lock.heldByCurrent) throw new ScriptError('argument', 'This thread has not locked the Mutex.');
        return lock.handOver();
      },
    }),
  },
});
