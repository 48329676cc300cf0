import { ScriptError } from '../../interpreter/errors.ts';
import { LazyInstances } from '../../interpreter/lazy-instances.ts';
import type { Runtime, Site } from '../../interpreter/runtime.ts';
import type { ObjectType } from '../../interpreter/tables/member.ts';
import { Lock } from '../../interpreter/threads/lock.ts';
import { ScriptObject, type Value } from '../../interpreter/values/value.ts';
import type { Size, Surface } from '../host.ts';
import type { GlContext } from '../opengl/context.ts';
import { abandonOpenWork } from '../opengl/lists/display-lists.ts';
import { type GiEvent, type Links, visitLinks } from './events.ts';
import { Camera } from './frames/camera.ts';
import { FrameClock } from './frames/frame-clock.ts';
import { FrameLoop } from './frames/frame-loop.ts';
import { RedrawRequests } from './frames/redraw-requests.ts';
import type { Graphics } from './graphics.ts';
import { GiInput } from './input/gi-input.ts';
import { Painter } from './objects/painter.ts';
import { SceneObject } from './objects/scene-object.ts';
import { Tree } from './objects/tree.ts';
import type { GiWatcher } from './watcher.ts';

/** State that a feature keeps for one GI. */
export interface GiPart {
  /** At the start of each frame, and whenever the time or the size changes outside one. */
  refresh?(): void;
  measure?(visit: (value: Value) => void): number;
  dispose?(): void;
}

/** The script types of what the scene makes. The tables hand them in, since the scene does not know the tables. */
export interface SceneTypes {
  gi: ObjectType;
  object: ObjectType;
}

export interface WindowOptions {
  surface: Surface;
  redrawsOnRequest: boolean;
  doubleBuffered: boolean;
}

/** A GI's own JavaScript state, estimated. */
export const GI_BYTES = 80_000;

/** One picture with its OpenGL state, objects and frames. */
export class Gi extends ScriptObject {
  readonly graphics: Graphics;
  readonly runtime: Runtime;
  readonly context: GlContext;
  /** Held for a frame, and from `glBegin` to `glEnd`. */
  readonly lock: Lock;
  readonly camera: Camera;
  readonly clock: FrameClock;
  readonly frames: FrameLoop;
  readonly input: GiInput;
  readonly painter: Painter;
  /** The unseen parent of the objects that the GI draws. */
  readonly scene: SceneObject;
  /** What deleted objects belong to. */
  readonly deleted = new Tree();
  window: WindowOptions | undefined;
  /** Present for a window that redraws on request. */
  requests: RedrawRequests | undefined;
  /** The size of the texture that is the render target, while one is. */
  targetSize: Size | undefined;
  links: Links<GiEvent> = {};
  watcher: GiWatcher | undefined = undefined;
  /** The script's last glBegin that opened a block. */
  blockSite: Site | undefined = undefined;
  /** Set whenever a count of the script's memory comes to it. */
  reached = true;
  private heldByHost = false;
  private readonly parts = new LazyInstances<Gi, GiPart>(this);

  constructor(types: SceneTypes, graphics: Graphics, context: GlContext, window: WindowOptions | undefined) {
    super(types.gi);
    this.graphics = graphics;
    this.runtime = graphics.runtime;
    this.context = context;
    this.window = window;
    this.lock = new Lock(this.runtime, 'a GI', () => abandonOpenWork(context));
    this.camera = new Camera(this);
    this.clock = new FrameClock(this);
    this.frames = new FrameLoop(this);
    this.input = new GiInput(this);
    this.painter = new Painter(this);
    this.scene = new SceneObject(types.object, this, '');
    this.requests = window?.redrawsOnRequest ? new RedrawRequests(this) : undefined;
  }

  get width(): number {
    return this.context.framebuffers.window.width;
  }

  get height(): number {
    return this.context.framebuffers.window.height;
  }

  get hasWindow(): boolean {
    return this.window !== undefined;
  }

  /** Whether it must stay, whatever the script still holds. */
  get isInUse(): boolean {
    return this.heldByHost || this.hasWindow || this.graphics.main === this || this.lock.owner !== null;
  }

  get worldTime(): number {
    return this.clock.worldTime;
  }

  /** Script pixels from the left. */
  get mouseX(): number {
    return this.input.translator.mouseX;
  }

  /** Script pixels from the top. */
  get mouseY(): number {
    return this.input.translator.mouseY;
  }

  /** This GI's one instance of a part, made on first use and disposed with the GI. */
  part<T extends object>(kind: new (gi: Gi) => T): T {
    return this.parts.get(kind);
  }

  refreshParts(): void {
    for (const part of this.parts.all()) part.refresh?.();
  }

  /** Raises when `action`, which changes more than a vertex may, comes inside an open block. */
  requireClosedBlock(action: string): void {
    if (this.context.insideBeginEnd)
      throw new ScriptError('graphics', `${action} cannot come between glBegin and glEnd.`);
  }

  /** Like `requireClosedBlock`, for an action that a display list cannot hold either. */
  requireUnrecorded(action: string): void {
    this.requireClosedBlock(action);
    if (this.context.recorder)
      throw new ScriptError('graphics', `${action} cannot come between glNewList and glEndList.`);
  }

  resize(width: number, height: number): void {
    this.context.flush();
    this.context.framebuffers.window.resize(width, height);
    this.camera.resized();
    this.refreshParts();
  }

  /** Gives the window up to a newer GI. This one goes on as a picture in memory. */
  leaveWindow(): void {
    this.input.capture.release();
    this.requests?.cancel();
    this.requests = undefined;
    this.window = undefined;
  }

  override handedToHost(): void {
    this.heldByHost = true;
  }

  override measure(visit: (value: Value) => void): number {
    this.reached = true;
    visit(this.scene);
    visitLinks(this.links, visit);
    let bytes = GI_BYTES;
    for (const part of this.parts.all()) bytes += part.measure?.(visit) ?? 0;
    return bytes;
  }

  /** Draws nothing, since another GI may be in the middle of a draw. */
  dispose(): void {
    this.requests?.cancel();
    this.context.batch.dispose();
    this.graphics.cache.release(this);
    this.parts.dispose();
    this.context.dispose();
  }
}

/** The `guard` of every member that touches a GI's picture or state. */
export function giLock(gi: Gi): Lock {
  return gi.lock;
}
