import { ScriptError } from '../../interpreter/errors.ts';
import type { Runtime, Service, ThreadHandle } from '../../interpreter/runtime.ts';
import { settled, type Task } from '../../interpreter/threads/task.ts';
import type { Value } from '../../interpreter/values/value.ts';
import type { GraphicsHost, GraphicsSettings, InputEvent, Picture, RecordedEvent, Size } from '../host.ts';
import { GlContext } from '../opengl/context.ts';
import { Form } from './form.ts';
import { GI_BYTES, Gi, type SceneTypes, type WindowOptions } from './gi.ts';
import { GiPool } from './gi-pool.ts';
import { EventQueue } from './input/event-queue.ts';
import { checkEvent, checkRecording } from './input/recording.ts';
import { type CommandTable, commandTable } from './models/command-table.ts';
import { DrawCache } from './objects/draw-cache.ts';
import type { Rasteriser } from './text/rasteriser.ts';
import type { Watching } from './watcher.ts';

/** The graphics of one script: its WebGL context and every GI on it. */
export class Graphics implements Service {
  readonly runtime: Runtime;
  readonly cache = new DrawCache();
  /** Counts each thread's waits for the display, so that one loop drawing several GIs waits once a turn. */
  readonly displayWaits = new WeakMap<ThreadHandle, number>();
  settings: Partial<GraphicsSettings> = {};
  recording: readonly RecordedEvent[] = [];
  modelCommands: CommandTable = commandTable();
  /** The GI that frames, input and pictures refer to: the first with a window, or else the last one made. */
  main: Gi | undefined;
  /** Live events for the main GI. They wait here, because it may not exist yet. */
  readonly mainEvents = new EventQueue();
  /** Made at the first use of text, for all GIs. */
  rasteriser: Rasteriser | undefined;
  /** How many GIs are in the middle of a frame. */
  openFrames = 0;
  /** Set when someone wants the script's drawing explained. */
  openWatching: (() => Promise<Watching>) | undefined;
  private watching: Watching | undefined;
  private pool: GiPool | undefined;
  private disposed = false;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  get host(): GraphicsHost {
    if (this.settings.host === undefined) throw new ScriptError('unsupported', 'This host has no graphics.');
    return this.settings.host;
  }

  configure(settings: GraphicsSettings): void {
    this.recording = checkRecording(settings.input ?? []);
    this.modelCommands = commandTable(settings.modelCommands);
    this.settings = settings;
  }

  /** Queues an event for the main GI. */
  send(event: InputEvent): void {
    this.mainEvents.add(checkEvent(event, 'Cannot send the event'));
    this.main?.requests?.wake();
    this.runtime.service(Form).noteActivity();
  }

  /** The main GI's picture, opaque; `undefined` when there is no GI. */
  readPixels(): Picture | undefined {
    return this.main?.context.framebuffers.window.readPicture();
  }

  *createGi(types: SceneTypes, { width, height }: Size, window?: WindowOptions): Task<Gi> {
    const { budget } = this.runtime;
    budget.check('windowSize', Math.max(width, height));
    this.pool ??= yield* settled(this.openPool());
    budget.allocate(GI_BYTES);
    const context = new GlContext(this.pool.device, width, height);
    const gi = new Gi(types, this, context, window);
    gi.watcher = context.observer = this.watching?.watch(gi);
    if (!this.main?.hasWindow) this.main = gi;
    this.pool.add(gi);
    gi.requests?.request();
    return gi;
  }

  /** The script has ended, or has nothing left to do. */
  rested(how: 'finished' | 'failed'): void {
    if (this.pool) this.watching?.rested(how === 'finished' ? this.pool.gis : []);
  }

  measure(visit: (value: Value) => void): number {
    this.pool?.measure(visit);
    return 0;
  }

  dispose(): void {
    this.disposed = true;
    this.main = undefined;
    this.cache.release();
    if (this.pool) this.close(this.pool);
    this.pool = undefined;
  }

  private async openPool(): Promise<GiPool> {
    // A script runs just the same when the code for warnings cannot be fetched.
    this.watching = await this.openWatching?.().catch(() => undefined);
    const pool = new GiPool(await this.host.openContext(), this.runtime.budget);
    if (this.disposed) this.close(pool);
    else this.pool = pool;
    return pool;
  }

  private close(pool: GiPool): void {
    pool.dispose();
    this.host.closeContext(pool.device.gl);
  }
}
