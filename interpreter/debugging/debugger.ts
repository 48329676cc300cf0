import type { ScriptError } from '../errors.ts';
import { describeArguments } from '../evaluator/blame.ts';
import type { CallStack } from '../evaluator/call-stack.ts';
import { isInsideTry } from '../evaluator/forms/exceptions.ts';
import type { Frame } from '../evaluator/frame.ts';
import type { Node } from '../evaluator/node.ts';
import type { Routine } from '../evaluator/routine.ts';
import type { Interpreter } from '../interpreter.ts';
import type { ScriptRuntime } from '../script-runtime.ts';
import type { Thread } from '../threads/thread.ts';
import { toScriptError } from '../to-script-error.ts';
import { isTrue, type Value } from '../values/value.ts';
import { Breakpoints } from './breakpoints.ts';
import { Evaluation } from './evaluation.ts';
import { Inspector, type LibraryView } from './inspector.ts';
import type {
  Breakpoint,
  DebugFrame,
  DebugScope,
  DebugStop,
  DebugThread,
  DebugVariable,
  PlacedBreakpoint,
} from './types.ts';

export interface DebuggerOptions {
  /** The script stands still, until `continue` or a step. */
  onStop?(stop: DebugStop): void;
  /** More scopes for every frame. They must only read. */
  scopes?(): DebugScope[];
}

/** What the debugger is told of a script's graphics. */
export interface GraphicsView extends LibraryView {
  framesDrawn(): number;
}

/** A reason to stop. It is weighed once the thread has come to rest. */
interface Halt {
  reason: DebugStop['reason'];
  thread?: Thread;
  error?: ScriptError;
  /** It stops only if this holds in the thread's innermost frame. */
  condition?: Routine | null;
}

/** Stops at the next statement of a thread that is no deeper than `depth`. */
interface Step {
  thread: Thread | undefined;
  depth: number;
}

const ANYWHERE: Step = { thread: undefined, depth: Number.POSITIVE_INFINITY };

const callsOf = (thread: Thread): CallStack => thread.calls as CallStack;

function isCaught(frame: Frame | null): boolean {
  for (let outer = frame; outer?.caller; outer = outer.caller) {
    if (isInsideTry(outer.node) || (outer.routine.name === 'Exec' && outer.routine.isDynamic)) return true;
  }
  return false;
}

/**
 * Stops a script and looks into it. All threads and the script's clock stand still at a stop, and a run with stops and
 * steps does just what one without them does.
 */
export class Debugger {
  /** Stops where an error arises, before any call has ended. */
  stopOnErrors: 'never' | 'uncaught' | 'all' = 'uncaught';
  private readonly script: ScriptRuntime;
  private readonly options: DebuggerOptions;
  private readonly graphics: GraphicsView | undefined;
  private readonly breakpoints: Breakpoints;
  private readonly evaluation: Evaluation;
  private readonly inspector: Inspector;
  private readonly ids = new WeakMap<Thread, number>();
  /** Those shown since this stop began. */
  private frames = new WeakMap<DebugFrame, Frame>();
  private lastId = 0;
  private halt: Halt | undefined;
  private current: DebugStop | undefined;
  private step: Step | undefined;
  private pauseWanted = false;
  private frameWanted = Number.POSITIVE_INFINITY;

  constructor(interpreter: Interpreter, options: DebuggerOptions = {}, graphics?: GraphicsView) {
    this.script = interpreter.runtime as ScriptRuntime;
    const { module, driver } = this.script;
    this.options = options;
    this.graphics = graphics;
    this.breakpoints = new Breakpoints(module);
    this.evaluation = new Evaluation(module);
    this.inspector = new Inspector(module, this.evaluation, graphics);
    module.watch({
      reached: (node, frame) => this.reached(node, frame),
      raised: (error, frame) => this.raised(error, frame),
    });
    driver.brake = { isOn: () => this.mustStandStill(), onStandstill: () => this.announce() };
    this.threads();
  }

  /** Why it stands still, if it does. */
  get stop(): DebugStop | undefined {
    return this.script.driver.ended ? undefined : this.current;
  }

  /** Replaces the breakpoints of one file, named as in the script's sources. */
  setBreakpoints(file: string, breakpoints: readonly Breakpoint[]): PlacedBreakpoint[] {
    return this.breakpoints.set(file, breakpoints);
  }

  /** Stops wherever the threads are. To stop at a script's first statement, call `stepIn` before it runs. */
  pause(): void {
    if (this.current) return;
    this.pauseWanted = true;
    this.script.driver.wake();
  }

  continue(): void {
    this.goOn();
  }

  /** Goes to the thread's next statement, in whichever function. The default is the thread of the stop. */
  stepIn(thread?: number): void {
    this.stepTo(thread, Number.POSITIVE_INFINITY);
  }

  stepOver(thread?: number): void {
    this.stepTo(thread, 0);
  }

  stepOut(thread?: number): void {
    this.stepTo(thread, -1);
  }

  /** Goes on until the main GI has drawn one more frame. */
  stepFrame(): void {
    this.goOn();
    this.frameWanted = (this.graphics?.framesDrawn() ?? 0) + 1;
  }

  threads(): DebugThread[] {
    return [...this.script.driver.scheduler.threads].map((thread) => ({ id: this.idOf(thread), name: thread.name }));
  }

  /** Innermost call first. Empty unless the script stands still, and for a thread that is in none of its code. */
  stack(thread = this.current?.thread): DebugFrame[] {
    const found = this.stop && this.findThread(thread);
    return (found ? callsOf(found).frames : []).map((frame) => {
      const shown: DebugFrame = {
        functionName: frame.routine.name,
        arguments: describeArguments(frame),
        place: frame.node.place,
        scopes: () => this.scopesOf(frame),
      };
      this.frames.set(shown, frame);
      return shown;
    });
  }

  /** The scopes that are there without a frame: the module's variables, and the extra ones. */
  scopes(): DebugScope[] {
    return this.scopesOf(undefined);
  }

  /** Works out an expression or runs statements, in a frame or else in the module. Throws a `ScriptFailure`. */
  evaluate(text: string, frame?: DebugFrame): DebugVariable {
    return this.showResult(text, frame, (inner) => this.evaluation.evaluate(text, inner));
  }

  /** Like `evaluate`, but refuses to call anything, so that it is safe for what the pointer rests on. */
  look(text: string, frame?: DebugFrame): DebugVariable {
    return this.showResult(text, frame, (inner) => this.evaluation.look(text, inner));
  }

  /** Lets the script go on, at its full speed. */
  detach(): void {
    this.goOn();
    this.script.module.watch(null);
    this.script.driver.brake = undefined;
  }

  private showResult(name: string, frame: DebugFrame | undefined, work: (frame?: Frame) => Value): DebugVariable {
    const inner = frame && this.frames.get(frame);
    if (frame && !inner) throw new TypeError('This frame is from an earlier stop.');
    const value = work(inner);
    return this.inspector.variable({ name, read: () => value }, inner);
  }

  private scopesOf(frame: Frame | undefined): DebugScope[] {
    return [...this.inspector.scopes(frame), ...(this.options.scopes?.() ?? [])];
  }

  private idOf(thread: Thread): number {
    const id = this.ids.get(thread) ?? ++this.lastId;
    this.ids.set(thread, id);
    return id;
  }

  private findThread(id: number | undefined): Thread | undefined {
    return [...this.script.driver.scheduler.threads].find((thread) => this.idOf(thread) === id);
  }

  private stepTo(id: number | undefined, deeper: number): void {
    const thread = this.findThread(id ?? this.current?.thread);
    const depth = thread ? callsOf(thread).innermost.depth : 0;
    this.goOn();
    this.step = depth > 0 ? { thread, depth: depth + deeper } : ANYWHERE;
  }

  private goOn(): void {
    this.halt = this.current = this.step = undefined;
    this.frames = new WeakMap();
    this.pauseWanted = false;
    this.frameWanted = Number.POSITIVE_INFINITY;
    this.script.driver.wake();
  }

  private reached(node: Node, frame: Frame): boolean {
    const { step } = this;
    const thread = this.script.driver.scheduler.current ?? undefined;
    if (node.statement === null) {
      // The thread's outermost call has ended, and the next has begun, such as another handler.
      if (frame.depth === 1 && step !== undefined && step.thread === thread) this.step = ANYWHERE;
      return false;
    }
    const condition = this.breakpoints.byStatement.get(node);
    const hasArrived =
      step !== undefined && (step.thread === undefined || (step.thread === thread && frame.depth <= step.depth));
    if (condition === null) this.halt = { reason: 'breakpoint', thread };
    else if (hasArrived) this.halt = { reason: 'step', thread };
    else if (condition !== undefined) this.halt = { reason: 'breakpoint', thread, condition };
    else if (this.pauseWanted) this.halt = { reason: 'pause', thread };
    return this.halt !== undefined;
  }

  private raised(error: ScriptError, frame: Frame): boolean {
    if (this.stopOnErrors === 'never' || (this.stopOnErrors === 'uncaught' && isCaught(frame))) return false;
    this.halt = { reason: 'error', thread: this.script.driver.scheduler.current ?? undefined, error };
    return true;
  }

  private mustStandStill(): boolean {
    const { threads } = this.script.driver.scheduler;
    if (this.halt?.condition) this.halt = this.weigh(this.halt.condition, this.halt.thread as Thread);
    if (this.step?.thread && !threads.has(this.step.thread)) this.step = ANYWHERE;
    if (this.pauseWanted) this.halt ??= { reason: 'pause' };
    if ((this.graphics?.framesDrawn() ?? 0) >= this.frameWanted) this.halt ??= { reason: 'frame' };
    return this.halt !== undefined;
  }

  private weigh(condition: Routine, thread: Thread): Halt | undefined {
    try {
      return isTrue(this.evaluation.call(condition, callsOf(thread).innermost))
        ? { reason: 'breakpoint', thread }
        : undefined;
    } catch (thrown) {
      return { reason: 'breakpoint', thread, error: toScriptError(thrown) };
    }
  }

  private announce(): void {
    if (this.current || !this.halt) return;
    const threads = [...this.script.driver.scheduler.threads];
    const { reason, error, thread = threads.find(({ calls }) => calls.place) ?? threads[0] } = this.halt;
    const stop = { reason, thread: this.idOf(thread), place: thread.calls.place, error: error?.toDiagnostic() };
    this.current = stop;
    this.script.notify('onStop', () => this.options.onStop?.(stop));
  }
}
