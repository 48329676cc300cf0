// The side of a remote run that asks for it, and keeps the functions among its options.

import * as v from 'valibot';
import { isFiles } from '../../gi-bindings/script/memory-files.ts';
import { unpackPicture } from '../../gi-bindings/script/packed-picture.ts';
import type {
  Callback,
  CallbackAnswer,
  CallbackRequest,
  RemoteJob,
  RemoteOutcome,
} from '../../gi-bindings/script/remote-run.ts';
import type { Keeping, RunResult } from '../../gi-bindings/script/run-once.ts';
import { callListener, logFault } from '../../interpreter/embedding/listeners.ts';
import { asFailure, ScriptError, ScriptFailure } from '../../interpreter/errors.ts';
import type { HostFunction, ScriptInput } from '../../interpreter/options.ts';
import { checkOptions } from '../../interpreter/schema/options.ts';
import { SettingsError } from '../../interpreter/schema/validate.ts';
import { toScriptError } from '../../interpreter/to-script-error.ts';
import { NODE_OPTIONS, type NodeOptions } from '../create-script.ts';
import { DEFAULT_FRAMES } from '../default-frames.ts';
import type { WorkerPool } from './worker-pool.ts';

const ELSEWHERE = 'when the script runs in another process';
const REMOTE_OPTIONS = {
  ...NODE_OPTIONS,
  libraries: v.pipe(NODE_OPTIONS.libraries, v.empty(`given by a host module ${ELSEWHERE}`)),
  parser: v.undefined(`left out ${ELSEWHERE}`),
  clock: v.picklist(['virtual', 'real'], `'virtual' or 'real' ${ELSEWHERE}`),
};

const AWAITED_LISTENERS = ['onSave', 'onWrite'];
const ERROR_CLASSES: Record<string, new (message: string) => Error> = { RangeError, TypeError, SettingsError };

/** Anything more that the worker needs, and how long past the script's timeout it may take before it is killed. */
export interface RemoteSettings {
  graceSeconds: number;
  extra?: object;
}

/** The functions of one run, and what they threw. */
class Callbacks {
  readonly stop = new AbortController();
  private readonly known: { name: string; run: HostFunction }[] = [];
  private readonly causes: unknown[] = [];
  private finished = false;

  numbers(entries: [name: string, run: unknown][]): Record<string, number> {
    return Object.fromEntries(
      entries.map(([name, run]) => [name, this.known.push({ name, run: run as HostFunction }) - 1]),
    );
  }

  readonly serve = async ({ heard, call }: CallbackRequest): Promise<CallbackAnswer> => {
    try {
      for (const [number, args] of JSON.parse(heard) as Callback[]) {
        const { name, run } = this.known[number];
        if (!this.stop.signal.aborted) callListener(name, () => run(...args), this.fail);
      }
    } catch (error) {
      this.fail(error as ScriptError);
    }
    return call === undefined || this.stop.signal.aborted ? {} : this.answer(call);
  };

  /** Gives the result, or throws what a run in this process would have. */
  finish(outcome: RemoteOutcome): Omit<RunResult, 'messages'> {
    this.finished = true;
    if ('result' in outcome) return { ...outcome.result, picture: outcome.picture && unpackPicture(outcome.picture) };
    const options = { cause: this.causes[outcome.cause ?? -1] };
    if ('diagnostics' in outcome) throw new ScriptFailure(outcome.diagnostics, options);
    const { name, message, stack, code } = outcome;
    if (code !== undefined) throw new ScriptError(code, message, options);
    throw Object.assign(new (ERROR_CLASSES[name] ?? Error)(message), { stack });
  }

  private readonly fail = (error: ScriptError): void => (this.finished ? logFault(error) : this.stop.abort(error));

  private async answer([number, args]: Callback): Promise<CallbackAnswer> {
    const { name, run } = this.known[number];
    try {
      const value = await run(...args);
      // Cloned here, so that what cannot be sent is an error of this call.
      return AWAITED_LISTENERS.includes(name) ? {} : { value: structuredClone(value) };
    } catch (thrown) {
      const { code, message, catchable, cause } = toScriptError(thrown);
      return { code, message, catchable, cause: this.causes.push(cause) - 1 };
    }
  }
}

function packJob(
  input: ScriptInput,
  given: NodeOptions,
  { recorder, ...keeping }: Keeping,
  callbacks: Callbacks,
): RemoteJob {
  checkOptions(REMOTE_OPTIONS, given);
  const { functions = {}, files, libraries: _libraries, signal: _signal, ...rest } = given;
  const entries = Object.entries({ ...rest, frameCap: rest.frameCap ?? DEFAULT_FRAMES });
  const listeners = entries.filter(([, value]) => typeof value === 'function');
  const store = isFiles(files) ? { read: files.read.bind(files), write: files.write?.bind(files) } : undefined;
  const data = Object.fromEntries(entries.filter((entry) => !listeners.includes(entry)));
  return {
    // Copied now, since the job may wait and the caller may reuse what it passed.
    ...structuredClone({ input, options: store ? data : { ...data, files } }),
    keeping,
    listeners: callbacks.numbers(listeners.filter(([name]) => !AWAITED_LISTENERS.includes(name))),
    awaited: callbacks.numbers(listeners.filter(([name]) => AWAITED_LISTENERS.includes(name))),
    functions: callbacks.numbers(Object.entries(functions)),
    files: store && callbacks.numbers(Object.entries(store).filter(([, run]) => run)),
    recorder: recorder && { every: recorder.every, add: callbacks.numbers([['add', recorder.add]]).add },
  };
}

/** Runs a script in one of the pool's workers, which answers with `doRemoteJob`. */
export async function runRemotely(
  pool: WorkerPool,
  { graceSeconds, extra }: RemoteSettings,
  input: ScriptInput,
  options: NodeOptions,
  keeping: Keeping = {},
): Promise<RunResult> {
  const { signal, timeout } = options;
  const callbacks = new Callbacks();
  const messages: string[] = [];
  const onMessage: NodeOptions['onMessage'] = (text, kind) => {
    if (keeping.messages !== false) messages.push(text);
    return options.onMessage?.(text, kind);
  };
  const job = packJob(input, { ...options, onMessage }, keeping, callbacks);
  const abort = (): void =>
    callbacks.stop.abort(new ScriptError('abort', 'The script was aborted.', { cause: signal?.reason }));
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  // The time that a recorder takes is not the script's.
  const seconds = timeout === undefined || keeping.recorder ? undefined : timeout + graceSeconds;
  try {
    const outcome = await pool.run<RemoteOutcome>(
      { ...job, ...extra },
      { seconds, signal: callbacks.stop.signal, serve: callbacks.serve },
    );
    return { ...callbacks.finish(outcome), messages };
  } catch (error) {
    throw asFailure(error);
  } finally {
    signal?.removeEventListener('abort', abort);
  }
}
