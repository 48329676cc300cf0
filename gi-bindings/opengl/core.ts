import { LazyInstances } from '../../interpreter/lazy-instances.ts';
import * as GL from './constants.generated.ts';
import type { Device } from './device.ts';
import * as limits from './limits.ts';
import { MatrixStack } from './matrix-stack.ts';
import type { Observer } from './observer.ts';
import { ENABLED_AT_FIRST } from './state/groups.ts';
import type { GlState } from './state/state.ts';
import { initialState } from './state/state.ts';
import { initialValues } from './vertices/slots.ts';

/** A recorded command. It is given the context that plays it. */
export type RecordedCommand = (context: never, ...args: never[]) => void;

/** Where commands go while a display list or a model is compiled. */
export interface CommandRecorder {
  /** Whether the commands also run. */
  readonly executes: boolean;
  /** For Begin, End, a vertex or an attribute. Gives `executes`. */
  add(code: number, x: number, y: number, z: number, w: number): boolean;
  addCall(run: RecordedCommand, args: unknown[], repeatable: boolean): void;
}

/**
 * What every feature may use of a context. One that needs more says so with an interface that extends this, such as
 * `TextureContext`; `GlContext` is all of them.
 */
export abstract class GlCore {
  readonly device: Device;
  readonly state: GlState;
  /** The enabled capabilities, but for those of texture units and client arrays. */
  readonly enabled = new Set<number>(ENABLED_AT_FIRST);
  /** The current attributes and materials, by slot. */
  readonly current = initialValues();
  readonly modelview = new MatrixStack(limits.MAX_MODELVIEW_STACK_DEPTH);
  readonly projection = new MatrixStack(limits.MAX_PROJECTION_STACK_DEPTH);
  readonly textureMatrices = Array.from(
    { length: limits.MAX_TEXTURE_COORDS },
    () => new MatrixStack(limits.MAX_TEXTURE_STACK_DEPTH),
  );
  /** GL_RENDER, GL_SELECT or GL_FEEDBACK. */
  renderMode: number = GL.RENDER;
  recorder: CommandRecorder | undefined = undefined;
  /** The units from this one on have never been active, so they are as they started. */
  textureUnitsInUse = 1;
  /** Rises when an image that a framebuffer may hold changes its size or format. */
  imageVersion = 0;
  insideBeginEnd = false;
  error: number = GL.NO_ERROR;
  observer: Observer | undefined = undefined;
  private readonly parts = new LazyInstances<never>(this as never);

  constructor(device: Device, width: number, height: number) {
    this.device = device;
    this.state = initialState(width, height);
  }

  /** Draws the pending blocks. Call before changing or reading anything that they use. */
  abstract flush(): void;

  /** Like `flush`, before a change that may call for other shaders. */
  abstract change(): void;

  /** Sets a member of `holder`, or with a Set whether it has `key`. Pending blocks keep the old value. */
  abstract setState(holder: object, key: PropertyKey, value: unknown): void;

  /** Sets the error flag, unless an earlier error is still unread. */
  fail(error: number): undefined {
    if (this.error === GL.NO_ERROR) this.error = error;
    this.observer?.failed(error);
    return undefined;
  }

  /** This context's one instance of `Kind`, made on first use. Its `dispose`, if any, is called with the context's. */
  part<Part extends object>(Kind: new (context: this) => Part): Part {
    return this.parts.get(Kind);
  }

  dispose(): void {
    this.parts.dispose();
  }
}
