// A run that another process or a page asks for: what passes between the two, and the side that runs the script.
import type { HostModule } from '../../interpreter/embedding/host-module.ts';
import { withHost } from '../../interpreter/embedding/host-module.ts';
import { type ErrorCode, ScriptError, ScriptFailure } from '../../interpreter/errors.ts';
import type { Files } from '../../interpreter/host.ts';
import type { HostFunction, ScriptInput } from '../../interpreter/options.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { HostOptions } from './host-options.ts';
import { type PackedPicture, packPicture } from './packed-picture.ts';
import type { Keeping, Recorder, RunResult } from './run-once.ts';

/** The asker's functions are known by their numbers. */
type Numbers = Record<string, number>;

export interface RemoteJob {
  input: ScriptInput;
  /** The options that are plain data. */
  options: object;
  keeping: Omit<Keeping, 'recorder'>;
  /** Options that the script does not wait for. Their arguments are JSON. */
  listeners: Numbers;
  /** Options that it waits for. */
  awaited: Numbers;
  functions: Numbers;
  files?: Numbers;
  recorder?: { every: number; add: number };
}

export type Callback = [number: number, args: unknown[]];

export interface CallbackRequest {
  /** A list of `Callback`s as JSON, which is far quicker to pass than many small objects. */
  heard: string;
  call?: Callback;
}

/** `cause` numbers what was thrown, which stays with the asker. */
export type CallbackAnswer =
  { value?: unknown } | { code: ErrorCode; message: string; catchable: boolean; cause: number };

export type RemoteOutcome =
  | { result: Omit<RunResult, 'picture' | 'messages'>; picture: PackedPicture | undefined }
  | { diagnostics: Diagnostic[]; cause?: number }
  | { name: string; message: string; stack?: string; code?: ErrorCode; cause?: number };

export type SendRequest = (request: CallbackRequest) => Promise<CallbackAnswer>;

/** Calls the asker's functions, in the order in which the script did. */
class Callbacks {
  private readonly send: SendRequest;
  private heard: Callback[] = [];
  private lastSent: Promise<unknown> | undefined;

  constructor(send: SendRequest) {
    this.send = send;
  }

  /** What one turn of the script says travels together. */
  listener(number: number): (...args: unknown[]) => void {
    return (...args) => {
      if (this.heard.push([number, args]) === 1) queueMicrotask(() => this.flush());
    };
  }

  awaited(number: number): (...args: unknown[]) => Promise<unknown> {
    return async (...args) => {
      const answer = await this.request([number, args]);
      if (!('code' in answer)) return answer.value;
      const { code, message, catchable, cause } = answer;
      throw Object.assign(new ScriptError(code, message, { cause }), { catchable });
    };
  }

  hostFunction(number: number): HostFunction {
    const call = this.awaited(number);
    return (...args) => {
      try {
        structuredClone(args);
      } catch {
        throw new ScriptError(
          'host',
          'This function runs in another process, so it cannot take an object such as a GI.',
        );
      }
      return call(...args);
    };
  }

  /** Resolves once the asker has heard everything. */
  flush(): Promise<unknown> | undefined {
    if (this.heard.length > 0) this.lastSent = this.request();
    return this.lastSent;
  }

  private request(call?: Callback): Promise<CallbackAnswer> {
    const heard = JSON.stringify(this.heard);
    this.heard = [];
    return this.send({ heard, call });
  }
}

function mapNumbers<T>(numbers: Numbers, make: (number: number) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(numbers).map(([name, number]) => [name, make(number)]));
}

function outcomeOf(thrown: unknown): RemoteOutcome {
  const { name, message = String(thrown), stack, cause: given } = Object(thrown) as Error;
  const cause = typeof given === 'number' ? given : undefined;
  if (thrown instanceof ScriptFailure) return { diagnostics: thrown.diagnostics, cause };
  return { name, message, stack, cause, code: thrown instanceof ScriptError ? thrown.code : undefined };
}

export async function doRemoteJob(
  job: RemoteJob,
  send: SendRequest,
  run: (input: ScriptInput, options: HostOptions, keeping: Keeping) => Promise<RunResult>,
  loadHost: () => Promise<HostModule | undefined>,
): Promise<RemoteOutcome> {
  const callbacks = new Callbacks(send);
  const options: HostOptions = {
    ...job.options,
    ...mapNumbers(job.listeners, (number) => callbacks.listener(number)),
    ...mapNumbers(job.awaited, (number) => callbacks.awaited(number)),
    functions: mapNumbers(job.functions, (number) => callbacks.hostFunction(number)),
  };
  if (job.files) options.files = mapNumbers(job.files, (number) => callbacks.awaited(number)) as unknown as Files;
  const recorder = job.recorder && { ...job.recorder, add: callbacks.awaited(job.recorder.add) as Recorder['add'] };
  try {
    const result = await run(job.input, withHost(options, await loadHost()), { ...job.keeping, recorder });
    // The asker has heard the messages. They were kept here too, so that they count towards the memory limit.
    const { picture, messages: _heard, ...rest } = result;
    return { result: rest, picture: picture && packPicture(picture) };
  } catch (thrown) {
    return outcomeOf(thrown);
  } finally {
    await callbacks.flush();
  }
}
