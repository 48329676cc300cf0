import { ScriptError } from '../../interpreter/errors.ts';
import type { Runtime, Service, ThreadHandle } from '../../interpreter/runtime.ts';
import { settled, type Task } from '../../interpreter/threads/task.ts';
import type { Value } from '../../interpreter/values/value.ts';
import type { GraphicsHost, GraphicsSettings, InputEvent, Picture, RecordedEvent, Size } from '../host.ts';
import { GlContext } from '../opengl/context.ts';
import { Device } from '../opengl/device.ts';
import { Form } from './form.ts';
import { GI_BYTES, Gi, type SceneTypes, type WindowOptions } from './gi.ts';
import { EventQueue } from './input/event-queue.ts';
import { checkEvent, checkRecording } from './input/recording.ts';
import { type CommandTable, commandTable } from './models/command-table.ts';
import { DrawCache } from './objects/draw-cache.ts';
import type { Rasteriser } from './text/rasteriser.ts';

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
  private readonly gis: Gi[] = [];
  private device: Device | undefined;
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
    this.device ??= yield* settled(this.openDevice());
    const gi = new Gi(types, this, this.createContext(this.device, width, height), window);
    this.gis.push(gi);
    if (!this.main?.hasWindow) this.main = gi;
    gi.requests?.request();
    return gi;
  }

  /** A GI lives as long as its script, so one that the script has dropped still counts. */
  measure(visit: (value: Value) => void): number {
    for (const gi of this.gis) visit(gi);
    return 0;
  }

  dispose(): void {
    this.disposed = true;
    this.main = undefined;
    this.cache.releaseAll();
    for (const gi of this.gis.splice(0)) gi.dispose();
    if (this.device) this.close(this.device);
    this.device = undefined;
  }

  private createContext(device: Device, width: number, height: number): GlContext {
    const { budget } = this.runtime;
    const held = this.gis.length;
    try {
      budget.check('memory', GI_BYTES * (held + 1));
      budget.allocate(GI_BYTES);
      return new GlContext(device, width, height);
    } catch (error) {
      if (held < 2 || !(error instanceof ScriptError) || error.code !== 'limit') throw error;
      const advice = `The script has made ${held} GIs, and each lives until it ends: make one, and clear it for each picture.`;
      throw new ScriptError('limit', `${error.message} ${advice}`);
    }
  }

  private async openDevice(): Promise<Device> {
    const device = new Device(await this.host.openContext(), this.runtime.budget);
    if (this.disposed) this.close(device);
    else this.device = device;
    return device;
  }

  private close(device: Device): void {
    device.dispose();
    this.host.closeContext(device.gl);
  }
}
