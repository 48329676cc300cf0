// A script under the Debug Adapter Protocol, in Node or in a page. Lines and columns count from 1, and a source's path is
// its name. All that goes in and out is plain data.
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import type { Debugger } from '../../interpreter/debugging/debugger.ts';
import type { DebugFrame, DebugScope, DebugStop, DebugVariable } from '../../interpreter/debugging/types.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import type { Picture } from '../host.ts';
import type { Script } from '../script/script.ts';
import { attachDebugger } from './attach.ts';

export interface DebuggeeOptions {
  stopOnEntry?: boolean;
  /** Runs with no stops. */
  noDebug?: boolean;
}

export type Reply = { body?: object } | { failure: string };
export type Emit = (event: string, body?: object) => void;

/** What a variables reference stands for. */
type Holder = Pick<DebugVariable, 'entries' | 'members'>;
type Body<Response extends Dap.Response> = Response['body'];

/** For a client that does not ask for entries by the page. */
const MOST_ENTRIES = 10_000;
const REASONS = { breakpoint: 'breakpoint', step: 'step', frame: 'frame', pause: 'pause', error: 'exception' };

function describeFailure(error: unknown): string {
  return error instanceof ScriptFailure ? error.diagnostics[0].message : (error as Error).message;
}

export class Debuggee {
  private readonly options: DebuggeeOptions;
  private readonly emit: Emit;
  private script: Script | undefined;
  private attached: Debugger | undefined;
  private start: (() => void) | undefined;
  private isEntering = false;
  /** By their ids, which are good until the script goes on and are never used again. */
  private readonly frames = new Map<number, DebugFrame | undefined>();
  private readonly holders = new Map<number, Holder>();
  private lastId = 0;

  constructor(options: DebuggeeOptions, emit: Emit) {
    this.options = options;
    this.emit = emit;
  }

  /** Takes a script that has not started. Resolves when the client has set its breakpoints. */
  readonly take = (script: Script): Promise<void> => {
    this.script = script;
    if (!this.options.noDebug) this.attached = attachDebugger(script, { onStop: (stop) => this.announce(stop) });
    return new Promise((resolve) => {
      this.start = resolve;
      this.emit('initialized');
    });
  };

  get isStopped(): boolean {
    return this.attached?.stop !== undefined;
  }

  answer(command: string, args: unknown = {}): Reply {
    try {
      if (!Object.hasOwn(this.requests, command)) throw new Error(`The request ${command} is not supported.`);
      return { body: this.requests[command](args as never) ?? undefined };
    } catch (error) {
      return { failure: describeFailure(error) };
    }
  }

  private readonly requests: Record<string, (args: never) => object | undefined> = {
    setBreakpoints: ({ source, breakpoints = [] }: Dap.SetBreakpointsArguments): Body<Dap.SetBreakpointsResponse> => {
      const placed = this.attached?.setBreakpoints(source.path ?? '', breakpoints);
      return { breakpoints: breakpoints.map((_, at) => ({ ...placed?.[at], verified: !!placed?.[at].line })) };
    },
    setExceptionBreakpoints: ({ filters }: Dap.SetExceptionBreakpointsArguments): undefined => {
      const kind = (['all', 'uncaught'] as const).find((each) => filters.includes(each));
      if (this.attached) this.attached.stopOnErrors = kind ?? 'never';
    },
    configurationDone: (): undefined => {
      this.isEntering = this.options.stopOnEntry ?? false;
      if (this.isEntering) this.attached?.stepIn();
      this.start?.();
    },
    pause: (): undefined => void this.debugger.pause(),
    continue: (): Body<Dap.ContinueResponse> => this.goOn().continue() ?? { allThreadsContinued: true },
    next: ({ threadId }: Dap.NextArguments): undefined => void this.goOn().stepOver(threadId),
    stepIn: ({ threadId }: Dap.StepInArguments): undefined => void this.goOn().stepIn(threadId),
    stepOut: ({ threadId }: Dap.StepOutArguments): undefined => void this.goOn().stepOut(threadId),
    stepFrame: (): undefined => {
      const { stop } = this.debugger;
      this.goOn().stepFrame();
      // A client cannot know what a request of ours does.
      if (stop) this.emit('continued', { threadId: stop.thread, allThreadsContinued: true });
    },
    threads: (): Body<Dap.ThreadsResponse> => ({ threads: this.attached?.threads() ?? [] }),
    stackTrace: (args: Dap.StackTraceArguments) => this.stackTrace(args),
    scopes: ({ frameId }: Dap.ScopesArguments): Body<Dap.ScopesResponse> => ({
      scopes: (this.frameAt(frameId) ?? this.debugger).scopes().map((scope) => this.showScope(scope)),
    }),
    variables: (args: Dap.VariablesArguments): Body<Dap.VariablesResponse> => ({
      variables: this.variablesOf(args).map((variable) => this.show(variable)),
    }),
    setVariable: (args: Dap.SetVariableArguments) => this.setVariable(args),
    evaluate: ({ expression, frameId, context }: Dap.EvaluateArguments): Body<Dap.EvaluateResponse> => {
      const frame = frameId === undefined ? undefined : this.frameAt(frameId);
      const { value, ...shown } = this.show(
        this.debugger[context === 'hover' ? 'look' : 'evaluate'](expression, frame),
      );
      return { ...shown, result: value };
    },
    exceptionInfo: (): Body<Dap.ExceptionInfoResponse> => {
      const { error } = this.debugger.stop ?? {};
      if (error === undefined) throw new Error('The script has not stopped at an error.');
      return { exceptionId: error.code, description: error.message, breakMode: 'always' };
    },
    picture: (): { picture?: Picture; frame?: number } => ({
      picture: this.script?.readPixels(),
      frame: this.script?.frame,
    }),
  };

  private get debugger(): Debugger {
    if (this.attached === undefined) throw new Error('The script is not being debugged.');
    return this.attached;
  }

  private goOn(): Debugger {
    this.frames.clear();
    this.holders.clear();
    return this.debugger;
  }

  private announce({ reason, thread, error }: DebugStop): void {
    if (error && reason === 'breakpoint')
      this.emit('output', { category: 'stderr', output: `The condition failed: ${formatDiagnostic(error)}\n` });
    this.emit('stopped', {
      reason: this.isEntering && reason === 'step' ? 'entry' : REASONS[reason],
      threadId: thread,
      allThreadsStopped: true,
      text: error?.message,
    } satisfies Dap.StoppedEvent['body']);
    this.isEntering = false;
  }

  private keep<Kept>(kept: Map<number, Kept>, value: Kept): number {
    kept.set(++this.lastId, value);
    return this.lastId;
  }

  private frameAt(id: number): DebugFrame | undefined {
    if (!this.frames.has(id)) throw new Error('This frame is from an earlier stop.');
    return this.frames.get(id);
  }

  private stackTrace({ threadId, startFrame = 0, levels }: Dap.StackTraceArguments): Body<Dap.StackTraceResponse> {
    const stack = this.debugger.stack(threadId);
    // A client shows variables only for a frame.
    const all: (DebugFrame | undefined)[] = stack.length === 0 && this.isStopped ? [undefined] : stack;
    const stackFrames = all.slice(startFrame, levels ? startFrame + levels : undefined).map((frame) => {
      const id = this.keep(this.frames, frame);
      if (frame === undefined) return { id, name: '(waiting)', line: 0, column: 0 };
      const { functionName, place } = frame;
      const name = functionName || '(module body)';
      return { id, name, source: { path: place.file }, line: place.line, column: place.column };
    });
    return { stackFrames, totalFrames: all.length };
  }

  private showScope({ name, variables }: DebugScope): Dap.Scope {
    return { name, variablesReference: this.keep(this.holders, { members: variables }), expensive: false };
  }

  private show(variable: DebugVariable): Dap.Variable {
    const { name, value, type, size, entries, members, assign } = variable;
    return {
      name,
      value,
      type,
      variablesReference: entries || members ? this.keep(this.holders, variable) : 0,
      indexedVariables: entries && size,
      presentationHint: assign ? undefined : { attributes: ['readOnly'] },
    };
  }

  private variablesOf({ variablesReference, filter, start, count }: Dap.VariablesArguments): DebugVariable[] {
    const holder = this.holders.get(variablesReference);
    if (holder === undefined) throw new Error('This variable is from an earlier stop.');
    return [
      ...((filter !== 'indexed' && holder.members?.()) || []),
      ...((filter !== 'named' && holder.entries?.(start, count || MOST_ENTRIES)) || []),
    ];
  }

  private setVariable({ variablesReference, name, value }: Dap.SetVariableArguments): Dap.Variable {
    // An entry's name starts with its index, which counts from 0 or from 1.
    const start = Math.max(0, Number(/^\[(\d+)]/.exec(name)?.[1] ?? 0) - 1);
    const variable = this.variablesOf({ variablesReference, start, count: 2 }).find((each) => each.name === name);
    if (variable?.assign === undefined) throw new Error(`${name} cannot be changed.`);
    return this.show(variable.assign(value));
  }
}
