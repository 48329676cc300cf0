import type { Diagnostic } from '../lang/diagnostic.ts';
import type { Source } from '../lang/source.ts';
import type { Parser, Program } from '../lang/syntax.ts';
import type { Limits } from './budget.ts';
import type { Clock, Files, MessageKind } from './host.ts';
import type { Library } from './tables/member.ts';
import type { ScriptObject } from './values/value.ts';

/** Script text, a named file, or a file parsed earlier. Several are one module, run in order. */
export type ScriptInput = string | Source | Program | readonly (string | Source | Program)[];

/** Values as an embedder sees them. Arrays and records are copied to and from Lists, and bytes to and from Buffers. */
export type HostValue =
  | number
  | bigint
  | string
  | boolean
  | null
  | undefined
  | Date
  | Uint8Array
  | ScriptObject
  | HostValue[]
  | { [name: string]: HostValue };

/** What an embedder may give. Any object will do for the compiler, since an interface has no index signature. */
export type HostInput = HostValue | object;

/** A function that scripts may call. They see an asynchronous one as blocking. */
// biome-ignore lint/suspicious/noExplicitAny: the embedder annotates the parameters
export type HostFunction = (...args: any[]) => unknown;

/** The `this` of a host function. */
export interface HostCall {
  /** Calls the built-in of the same name. One that waits gives a task in place of its result: return that as it is. */
  original(...args: HostValue[]): unknown;
}

export interface InterpreterOptions {
  /** Module variables, visible and assignable in every function. */
  // biome-ignore lint/suspicious/noExplicitAny: the only record that a value typed by an interface fits
  globals?: Record<string, any>;
  functions?: Record<string, HostFunction> & ThisType<HostCall>;
  /** More built-ins, declared through the same tables as ours. */
  libraries?: readonly Library[];
  /** Needed for script text, `Eval` and `Exec`; a program parsed earlier runs without it. */
  parser?: Parser;
  files?: Files;
  /** The encoding of text files that have no byte-order mark. Default `utf-8`. */
  encoding?: string;
  clock?: Clock | 'virtual';
  /** Seeds `Random`. Default: 1 on the virtual clock, otherwise a different one each run. */
  seed?: number;
  limits?: Partial<Limits>;
  /** Seconds of real time that the script may run for, pauses left out. */
  timeout?: number;
  signal?: AbortSignal;
  onMessage?(text: string, kind: MessageKind): void;
  /** Each warning and error as it arises. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}
