import { ScriptError } from '../../../interpreter/errors.ts';
import { call, type Task } from '../../../interpreter/threads/task.ts';
import { DriverMark } from '../../opengl/driver-mark.ts';
import { end } from '../../opengl/features/immediate.ts';
import type { Gi } from '../gi.ts';
import { GpuTimer } from './gpu-timer.ts';

/** Draws a GI's frames, in the order that the wiki gives. */
export class FrameLoop {
  private readonly gi: Gi;
  private phase: 'idle' | 'events' | 'drawing' = 'idle';
  private count = 0;
  private sceneDrawn = false;
  private hostAsked = false;
  private timer: GpuTimer | undefined;

  constructor(gi: Gi) {
    this.gi = gi;
  }

  get drawing(): boolean {
    return this.phase === 'drawing';
  }

  /** Timing starts when a script first asks. */
  get gpuMilliseconds(): number {
    if (!this.gi.runtime.hasVirtualClock) this.timer ??= new GpuTimer(this.gi.context.device);
    return this.timer?.milliseconds ?? 0;
  }

  initiateRedraw(): Task<void> | undefined {
    const { gi } = this;
    if (gi.requests) return gi.requests.ask();
    if (this.phase === 'idle' || gi.lock.heldByOther) return this.loopFrame();
    if (this.drawing) gi.runtime.warn('InitiateRedraw does nothing inside a frame of a dedicated loop.');
    return undefined;
  }

  /** Requests made before the frame begins share it. */
  redrawForHost(): void {
    const { gi } = this;
    if (gi.requests) gi.requests.request();
    else if (!this.hostAsked) {
      this.hostAsked = true;
      gi.runtime.spawn('a redraw', this.hostFrame());
    }
  }

  drawScene(): Task<void> | undefined {
    if (this.phase === 'idle' && this.gi.window?.redrawsOnRequest === false) return this.loopFrame();
    this.sceneDrawn = true;
    return this.gi.painter.drawScene();
  }

  /** A frame from the update of WorldTime to the swap. The caller holds the lock. */
  *draw(): Task<void> {
    const { gi } = this;
    const { counts } = gi.context.device;
    const drawsBefore = counts.draws;
    this.phase = 'drawing';
    this.sceneDrawn = false;
    gi.graphics.openFrames++;
    try {
      this.requireHandlerClosedBlock();
      gi.watcher?.frameBegan();
      gi.clock.advance();
      this.timer?.begin();
      gi.refreshParts();
      gi.camera.load();
      const link = gi.links.OnDraw;
      if (link) yield call(link.callee, [gi, link.extra]);
      this.requireHandlerClosedBlock();
      const scene = this.sceneDrawn ? undefined : gi.painter.drawScene();
      if (scene) yield* scene;
      this.show();
    } finally {
      this.phase = 'idle';
      gi.graphics.openFrames--;
      this.timer?.end();
      gi.painter.endFrame();
    }
    gi.clock.endWork();
    this.count++;
    gi.watcher?.frameEnded();
    if (gi.graphics.main !== gi) return;
    const { framesPerSecond, cpuMilliseconds } = gi.clock;
    const drawCalls = counts.draws - drawsBefore;
    gi.graphics.settings.onFrame?.({ frame: this.count, framesPerSecond, cpuMilliseconds, drawCalls });
  }

  /** With a single buffer, what is flushed is seen. */
  flushed(): void {
    const { window, context } = this.gi;
    if (window?.doubleBuffered !== false || context.insideBeginEnd) return;
    this.show();
    this.gi.watcher?.shown();
  }

  requireHandlerClosedBlock(): void {
    if (!this.gi.context.insideBeginEnd) return;
    this.gi.watcher?.blockLeftOpen();
    throw new ScriptError('graphics', 'A handler left glBegin without its glEnd.');
  }

  private *hostFrame(): Task<void> {
    this.hostAsked = false;
    yield* this.loopFrame();
  }

  private *loopFrame(): Task<void> {
    const { gi } = this;
    const owed = gi.clock.waitBeforeFrame();
    if (owed) yield owed;
    if (gi.lock.heldByOther) yield* gi.lock.whenFree();
    gi.requireUnrecorded('InitiateRedraw');
    gi.lock.take();
    try {
      this.phase = 'events';
      gi.clock.startWork();
      const delivery = gi.input.deliver(this.count + 1);
      if (delivery) yield* delivery;
      yield* this.draw();
    } finally {
      this.phase = 'idle';
      gi.lock.release();
      if (gi.context.insideBeginEnd) this.closeAbandonedBlock();
    }
    yield gi.clock.waitAfterFrame();
  }

  /** A handler that failed between glBegin and glEnd must not spoil later frames, or keep other threads out. */
  private closeAbandonedBlock(): void {
    this.gi.lock.release();
    end(this.gi.context);
  }

  private show(): void {
    const { context, window } = this.gi;
    context.flush();
    if (window?.surface.present === undefined) return;
    window.surface.present(context.framebuffers.window.finishedFrame());
    context.device.forgetFramebuffers();
    context.device.queue.handOver(context.device.part(DriverMark).advance());
  }
}
