// The debug adapter: it starts `run` with a debugger, and passes the client's requests to wherever the script is.
import { realpathSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { DebugSession, Event, Response } from '@vscode/debugadapter';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import type { Emit } from '../../gi-bindings/debugging/debuggee.ts';
import type { Picture } from '../../gi-bindings/host.ts';
import { encodePicture } from '../../gi-bindings/scene/pictures/formats.ts';
import { run } from '../cli/run.ts';
import type { RunInput } from '../cli/run-input.ts';
import { describeError } from '../describe-error.ts';
import { headlessJpeg } from '../headless-jpeg.ts';
import { savePicture } from '../picture-files.ts';
import { inputOf, type Launch, readLaunch } from './launch.ts';
import { FROM_PAGE, OPEN_PAGE, TO_PAGE } from './relay.ts';
import { inPage, inThisProcess, type OpenPage, openInBrowser, pageHtml, type Target } from './targets.ts';

const CAPABILITIES: Dap.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsConditionalBreakpoints: true,
  supportsEvaluateForHovers: true,
  supportsSetVariable: true,
  supportsExceptionInfoRequest: true,
  supportsDelayedStackTraceLoading: true,
  exceptionBreakpointFilters: [
    { filter: 'uncaught', label: 'Uncaught errors', default: true },
    { filter: 'all', label: 'All errors' },
  ],
};

/** A client may spell a path with another drive letter's case, or through a link. */
function sameFile(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

export class Session extends DebugSession {
  private target: Target | undefined;
  /** The names of the script's sources, by `sameFile`. */
  private files = new Map<string, string>();
  private fromPage: ((text: string) => void) | undefined;
  /** Replies and events go out in turn, so that a stop never comes before the reply to its step. */
  private turn: Promise<unknown> = Promise.resolve();
  /** Output that still waits at the end of the queue, and that more can join. */
  private lastOutput: Dap.OutputEvent['body'] | undefined;
  private readonly stopping = new AbortController();

  constructor() {
    super();
    this.setDebuggerLinesStartAt1(true);
    this.setDebuggerColumnsStartAt1(true);
  }

  output(category: 'stdout' | 'stderr' | 'console', output: string): void {
    if (this.lastOutput?.category === category) {
      this.lastOutput.output += output;
      return;
    }
    const body = { category, output };
    this.inTurn(() => {
      if (this.lastOutput === body) this.lastOutput = undefined;
      this.sendEvent(new Event('output', body));
    });
    this.lastOutput = body;
  }

  override shutdown(): void {
    this.stopping.abort();
    void Promise.resolve(this.target?.runner.close()).finally(() => super.shutdown());
  }

  protected override initializeRequest(response: Dap.InitializeResponse): void {
    this.sendResponse({ ...response, body: CAPABILITIES });
  }

  protected override dispatchRequest(request: Dap.Request): void {
    const { command, arguments: args = {} } = request;
    const response: Dap.Response = new Response(request);
    if (command === 'initialize') super.dispatchRequest({ ...request, arguments: { pathFormat: 'path', ...args } });
    else if (command === 'disconnect') super.dispatchRequest(request);
    else if (command === 'launch') void this.launch(response, args);
    else if (command === FROM_PAGE) {
      this.sendResponse(response);
      this.fromPage?.(args.text);
    } else {
      this.inTurn(() =>
        this.reply(command, args).then(
          (body) => this.sendResponse({ ...response, body }),
          ({ message }) => this.sendResponse({ ...response, success: false, message }),
        ),
      );
    }
  }

  private inTurn(work: () => unknown): void {
    this.lastOutput = undefined;
    this.turn = this.turn.then(work);
  }

  private readonly tell: Emit = (event, body) => this.inTurn(() => this.sendEvent(new Event(event, body)));

  /** The launch succeeds once the script is parsed. Whatever goes wrong after that is the run's output. */
  private async launch(response: Dap.Response, args: unknown): Promise<void> {
    let hasStarted = false;
    let exitCode = 0;
    const emit: Emit = (event, body) => {
      this.tell(event, body);
      if (event !== 'initialized') return;
      hasStarted = true;
      this.inTurn(() => this.sendResponse(response));
    };
    try {
      const launch = readLaunch(args);
      if (launch.cwd !== undefined) process.chdir(launch.cwd);
      const input = await inputOf(launch);
      this.files = new Map(input.sources.map(({ name }) => [sameFile(name), name]));
      this.target = await this.openTarget(launch, input, emit);
      await run(input, {
        runner: this.target.runner,
        signal: this.stopping.signal,
        frameCap: launch.window ? Number.MAX_SAFE_INTEGER : undefined,
        printMessage: (text) => this.output('stdout', `${text}\n`),
        note: (text) => this.output('console', `${text}\n`),
      });
    } catch (error) {
      const message = describeError(error);
      exitCode = 1;
      if (!this.stopping.signal.aborted) this.output('stderr', `${message}\n`);
      const shown = { id: 1, format: '{_message}', variables: { _message: message }, showUser: true };
      if (!hasStarted) return this.inTurn(() => this.sendErrorResponse(response, shown));
    }
    this.tell('exited', { exitCode });
    this.tell('terminated');
  }

  private async openTarget(launch: Launch, { sources, settings }: RunInput, emit: Emit): Promise<Target> {
    const options = { stopOnEntry: launch.stopOnEntry, noDebug: launch.noDebug };
    const hasWindow = launch.window === true && sources.some(({ text }) => /\bGI\b/i.test(text));
    if (hasWindow && launch.relaysPage) return inPage(this.openInClient(), options, emit);
    if (!hasWindow && !settings.browser) return inThisProcess(options, emit);
    return inPage(await openInBrowser(hasWindow, () => this.stopping.abort()), options, emit);
  }

  private openInClient(): OpenPage {
    this.sendEvent(new Event(OPEN_PAGE, { html: pageHtml() }));
    return {
      send: (text) => this.sendEvent(new Event(TO_PAGE, { text })),
      listen: (listener) => {
        this.fromPage = listener;
      },
      close: async () => {},
    };
  }

  private async ask<Body extends object>(command: string, args: unknown): Promise<Body> {
    if (this.target === undefined) throw new Error('No script has been launched.');
    const reply = await this.target.answer(command, args);
    if ('failure' in reply) throw new Error(reply.failure);
    return reply.body as Body;
  }

  private reply(command: string, args: Dap.Request['arguments']): Promise<object> {
    if (command === 'setBreakpoints') return this.setBreakpoints(args);
    if (command === 'stackTrace') return this.stackTrace(args);
    return command === 'picture' ? this.picture(args) : this.ask(command, args);
  }

  private async setBreakpoints({
    source: { path = '' },
    breakpoints = [],
  }: Dap.SetBreakpointsArguments): Promise<object> {
    const placed = await this.ask<Dap.SetBreakpointsResponse['body']>('setBreakpoints', {
      source: { path: this.files.get(sameFile(path)) ?? path },
      breakpoints: breakpoints.map(({ line, condition }) => ({
        line: this.convertClientLineToDebugger(line),
        condition,
      })),
    });
    for (const each of placed.breakpoints) each.line &&= this.convertDebuggerLineToClient(each.line);
    return placed;
  }

  private async stackTrace(args: Dap.StackTraceArguments): Promise<object> {
    const trace = await this.ask<Dap.StackTraceResponse['body']>('stackTrace', args);
    for (const frame of trace.stackFrames) {
      const path = frame.source?.path;
      if (path === undefined) continue;
      // The text of an Eval is in no file.
      frame.source = this.files.has(sameFile(path)) ? { name: basename(path), path } : undefined;
      frame.line = this.convertDebuggerLineToClient(frame.line);
      frame.column = this.convertDebuggerColumnToClient(frame.column);
    }
    return trace;
  }

  private async picture({ path }: { path?: string }): Promise<object> {
    const { picture, frame } = await this.ask<{ picture?: Picture; frame: number }>('picture', {});
    if (picture === undefined) throw new Error('There is no picture: the script has made no GI yet.');
    if (path !== undefined) await savePicture(picture, path);
    const png = Buffer.from(await encodePicture(picture, 'png', headlessJpeg)).toString('base64');
    return { width: picture.width, height: picture.height, frame, png };
  }
}
