import { INTERPRETER_OPTIONS } from '../../interpreter/embedding/option-schemas.ts';
import { Interpreter } from '../../interpreter/interpreter.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import { optionsAmong } from '../../interpreter/schema/options.ts';
import type { FrameStatistics, GraphicsHost, InputEvent, Picture } from '../host.ts';
import { graphicsLibrary } from '../members/library.ts';
import { tracingLibrary } from '../members/tracing-library.ts';
import { Graphics } from '../scene/graphics.ts';
import type { Watching } from '../scene/watcher.ts';
import type { ScriptOptions } from './options.ts';

/** What ended a run: the script itself, or the option of that name. */
export type Ending = 'script' | 'frames' | 'frameCap';

/** A script with graphics. It starts at the first `run`, `step` or `call`, and lives until `dispose`. */
export class Script extends Interpreter {
  private readonly graphics: Graphics;
  private framesDrawn = 0;
  private pauseAtFrame = Number.POSITIVE_INFINITY;
  private ending: Ending = 'script';
  private pauseAsked = false;

  /** Throws a `ScriptFailure` when the script has syntax errors. */
  constructor(input: ScriptInput, host: GraphicsHost, options: ScriptOptions = {}) {
    super(input, {
      ...optionsAmong(INTERPRETER_OPTIONS, options),
      libraries: [graphicsLibrary, ...(options.traceFrame ? [tracingLibrary()] : []), ...(options.libraries ?? [])],
    });
    this.graphics = this.runtime.service(Graphics);
    const { onInput } = options;
    this.graphics.configure({
      ...options,
      host,
      onFrame: (statistics) => this.countFrame(statistics, options),
      onInput: onInput && ((event) => this.notify('onInput', () => onInput(event))),
    });
    const isListened = options.onDiagnostic !== undefined && options.diagnose !== false;
    if (isListened || options.traceFrame) this.graphics.openWatching = () => this.openDiagnosis(input, options);
  }

  /** How many frames the main GI has drawn. */
  get frame(): number {
    return this.framesDrawn;
  }

  /** `script`, unless a count of frames has stopped it. */
  get endedBy(): Ending {
    return this.ending;
  }

  override async run(): Promise<void> {
    this.pauseAsked = false;
    try {
      await super.run();
    } catch (error) {
      this.graphics.rested('failed');
      throw error;
    }
    if (!this.pauseAsked || this.ended) this.graphics.rested('finished');
  }

  override pause(): void {
    this.pauseAsked = true;
    super.pause();
  }

  /** Runs until `frames` more are drawn, or until nothing is left to do, and stays paused. */
  async step(frames = 1): Promise<void> {
    if (!Number.isInteger(frames) || frames < 1) throw new RangeError('step() takes a whole number of frames, from 1.');
    this.pauseAtFrame = this.framesDrawn + frames;
    try {
      await this.run();
    } finally {
      this.pauseAtFrame = Number.POSITIVE_INFINITY;
      this.pause();
    }
  }

  /** Queues an input event for the main GI. */
  send(event: InputEvent): void {
    this.graphics.send(event);
  }

  /** Has the main GI draw a frame, as `InitiateRedraw` does. A paused script draws it when it goes on. */
  redraw(): void {
    this.graphics.main?.frames.redrawForHost();
  }

  /** The main GI's picture, or `undefined` when the script has made no GI. */
  readPixels(): Picture | undefined {
    return this.graphics.readPixels();
  }

  private async openDiagnosis(input: ScriptInput, { traceFrame, onTrace }: ScriptOptions): Promise<Watching> {
    const { Diagnosis } = await import('../diagnosis/diagnosis.ts');
    const texts = [input]
      .flat()
      .map((file) => (typeof file === 'string' ? file : ('source' in file ? file.source : file).text));
    const print = (text: string): void => this.notify('onTrace', () => onTrace?.(text));
    return new Diagnosis(this.runtime, {
      text: texts.join('\n'),
      trace: traceFrame === undefined ? undefined : { frame: traceFrame, print },
    });
  }

  private countFrame(statistics: FrameStatistics, options: ScriptOptions): void {
    this.framesDrawn = statistics.frame;
    this.notify('onFrame', () => options.onFrame?.(statistics));
    const inWindow = this.graphics.main?.hasWindow;
    const last = options.frames ?? (inWindow ? options.frameCap : undefined);
    if (last !== undefined && statistics.frame >= last) {
      this.ending = options.frames === undefined ? 'frameCap' : 'frames';
      this.runtime.stop();
    } else if (statistics.frame >= this.pauseAtFrame) this.pause();
    // A module body that draws in a window may never end.
    else if (inWindow && !this.runtime.opened) this.admitWaitingCalls();
  }
}
