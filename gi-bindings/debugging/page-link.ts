// How the debug adapter and a page that runs its script call each other. Only text passes, so anything can carry it.
import { type BirpcReturn, createBirpc } from 'birpc';
import { parse, stringify } from 'devalue';
import type { RemoteJob, RemoteOutcome, SendRequest } from '../script/remote-run.ts';
import type { DebuggeeOptions, Emit, Reply } from './debuggee.ts';

export interface PageSide {
  doJob(job: RemoteJob, options: DebuggeeOptions): Promise<RemoteOutcome>;
  answer(command: string, args: unknown): Reply;
}

export interface AdapterSide {
  /** The page has loaded. */
  ready(): void;
  askNode: SendRequest;
  emit: Emit;
}

export interface Wire {
  send(text: string): void;
  listen(listener: (text: string) => void): void;
}

export function link<Far extends object, Near extends object>(near: Near, wire: Wire): BirpcReturn<Far, Near> {
  return createBirpc<Far, Near>(near, {
    post: wire.send,
    on: wire.listen,
    serialize: (message) =>
      stringify(structuredClone(message), { Error: (one) => one instanceof Error && one.message }),
    deserialize: (text) => parse(text, { Error: (message) => new Error(message) }),
    // A job lasts as long as the user likes.
    timeout: -1,
  });
}
