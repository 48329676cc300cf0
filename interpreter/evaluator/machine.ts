import type { ScriptError } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import type { Frame } from './frames.ts';
import type { Routine } from './routine.ts';
import { type Site, toScriptError } from './site.ts';
import { type Content, Slot } from './slot.ts';

export const BREAK = 1;
export const CONTINUE = 2;
export const EXIT = 3;
/** Unwind to the scheduler; each node on the way notes how to go on. */
export const PAUSE = 4;
/** `machine.error` is on its way through paused frames. On the JavaScript stack errors are thrown instead. */
export const RAISED = 5;

/** How a node ended; `undefined` is the ordinary way. */
export type Signal = typeof BREAK | typeof CONTINUE | typeof EXIT | typeof PAUSE | typeof RAISED | undefined;

/** The work of one node. A result goes to a slot. */
// biome-ignore lint/suspicious/noConfusingVoidType: most nodes have no return statement
export type Step = () => Signal | void;

/** What a paused node does once the node inside it has ended. */
export type Continuation = (signal: Signal) => ReturnType<Step>;

/** The state that the nodes of one script share. Only one thread is on the JavaScript stack at a time. */
export class Machine {
  readonly runtime: Runtime;
  /** The script's function that a built-in's argument names; raises when there is none. */
  readonly findHandler: (name: string) => Routine;
  /** What the last call gave. */
  readonly result = new Slot(null);
  error: ScriptError | null = null;
  /** The built-in call under way. */
  site: Site | null = null;
  /** Steps left until the scheduler is asked whether to go on. */
  fuel = 0;
  /** Asks the scheduler for more fuel; false means pause. */
  refuel: () => boolean = () => false;
  /** How much deeper calls may nest on the JavaScript stack. */
  stackRoom = 0;
  /** Whether any thread but the running one holds a lock, so that guards need a look. */
  contended = false;
  /** The routine that the scheduler entered. */
  entered: Routine | null = null;

  /** The slots of calls that a recursive call has displaced. */
  savedNumbers = new Float64Array(1024);
  readonly savedOthers: Content[] = [];
  savedCount = 0;

  /** During a pause: the finished frames, and the continuations of the frame being left, innermost first. */
  readonly unwound: Frame[] = [];
  continuations: Continuation[] = [];

  constructor(runtime: Runtime, findHandler: (name: string) => Routine) {
    this.runtime = runtime;
    this.findHandler = findHandler;
  }

  /** Counts one call; the walker counts loop turns itself. */
  mustPause(): boolean {
    return --this.fuel <= 0 && !this.refuel();
  }

  raise(thrown: unknown): Signal {
    this.error = toScriptError(thrown);
    return RAISED;
  }

  pauseWith(continuation: Continuation): Signal {
    this.continuations.push(continuation);
    return PAUSE;
  }

  /** Pauses; `rest` runs if what was under way ends in the ordinary way. */
  pauseBefore(rest: Step): Signal {
    return this.pauseWith((signal) => signal ?? rest());
  }

  reserveSaved(count: number): void {
    while (this.savedOthers.length < count) this.savedOthers.push(undefined);
    if (count <= this.savedNumbers.length) return;
    const grown = new Float64Array(2 * count);
    grown.set(this.savedNumbers);
    this.savedNumbers = grown;
  }
}
