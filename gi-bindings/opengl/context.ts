import { BufferObjects } from './arrays/buffer-objects.ts';
import { ClientArrays } from './arrays/client-arrays.ts';
import * as GL from './constants.generated.ts';
import type { Device } from './device.ts';
import { Evaluators } from './features/evaluator-maps.ts';
import { VertexMaterials } from './features/materials.ts';
import { Occlusion } from './features/occlusion.ts';
import { Selection } from './features/selection.ts';
import { Framebuffers } from './framebuffers/framebuffers.ts';
import * as limits from './limits.ts';
import { DisplayLists } from './lists/display-lists.ts';
import type { Recorder } from './lists/stream.ts';
import { MatrixStack } from './matrix-stack.ts';
import { Pipeline } from './pipeline/pipeline.ts';
import type { ProgramChoice } from './pipeline/user-program.ts';
import { Pixels } from './pixels/pixels.ts';
import { sameValue } from './same-value.ts';
import { type GlState, initialState } from './state.ts';
import { Textures } from './textures/textures.ts';
import { Batch } from './vertices/batch.ts';
import { readState, writeState } from './vertices/journal.ts';
import { initialValues } from './vertices/slots.ts';

type PartKind<Part> = new (context: GlContext) => Part;

/** One OpenGL 2.1 context. Its state is only data until something is drawn, so several can share a device. */
export class GlContext {
  readonly device: Device;
  readonly state: GlState;
  /** The enabled capabilities, but for those of texture units and client arrays. */
  readonly enabled = new Set<number>([GL.DITHER, GL.MULTISAMPLE]);
  /** The current attributes and materials, by slot. */
  readonly current = initialValues();
  readonly modelview = new MatrixStack(limits.MAX_MODELVIEW_STACK_DEPTH);
  readonly projection = new MatrixStack(limits.MAX_PROJECTION_STACK_DEPTH);
  readonly textureMatrices = Array.from(
    { length: limits.MAX_TEXTURE_COORDS },
    () => new MatrixStack(limits.MAX_TEXTURE_STACK_DEPTH),
  );
  /** Each entry restores what one push saved. */
  readonly attributeStack: (() => void)[] = [];
  readonly clientAttributeStack: (() => void)[] = [];
  readonly evaluators = new Evaluators();
  readonly selection = new Selection();
  readonly arrays: ClientArrays;
  readonly buffers: BufferObjects;
  readonly lists: DisplayLists;
  readonly occlusion: Occlusion;
  readonly batch: Batch;
  readonly textures: Textures;
  readonly framebuffers: Framebuffers;
  readonly pixels: Pixels;
  readonly vertexMaterials = new VertexMaterials();
  program: ProgramChoice | undefined = undefined;
  /** Set while commands go to a display list or a model. */
  recorder: Recorder | undefined = undefined;
  /** The units from this one on have never been active, so they are as they started. */
  textureUnitsInUse = 1;
  insideBeginEnd = false;
  error: number = GL.NO_ERROR;
  private knownPipeline: Pipeline | undefined = undefined;
  private readonly parts = new Map<PartKind<object>, object>();

  constructor(device: Device, width: number, height: number) {
    this.device = device;
    this.state = initialState(width, height);
    this.arrays = new ClientArrays(device);
    this.buffers = new BufferObjects(this);
    this.lists = new DisplayLists(this);
    this.occlusion = new Occlusion(this);
    this.batch = new Batch(this);
    this.textures = new Textures(this);
    this.framebuffers = new Framebuffers(this, width, height);
    this.pixels = new Pixels(this);
  }

  /** How vertices become pixels under the present state. Blocks that are pending under another are drawn first. */
  get pipeline(): Pipeline {
    this.knownPipeline ??= this.batch.resume() ?? Pipeline.of(this, this.program?.select(this));
    return this.knownPipeline;
  }

  /** Sets the error flag, unless an earlier error is still unread. */
  fail(error: number): undefined {
    if (this.error === GL.NO_ERROR) this.error = error;
    return undefined;
  }

  /** Draws the pending blocks. Call before changing or reading anything that they use. */
  flush(): void {
    this.batch.flush();
  }

  /** Like `flush`, before a change that may call for other shaders. */
  change(): void {
    this.batch.flush();
    this.knownPipeline = undefined;
  }

  /** Sets a member of `holder`, or with a Set whether it has `key`. Pending blocks keep the old value. */
  setState(holder: object, key: PropertyKey, value: unknown): void {
    if (sameValue(readState(holder, key), value)) return;
    if (this.batch.pending) this.batch.journal.note(holder, key);
    this.knownPipeline = undefined;
    writeState(holder, key, value);
  }

  /** This context's one instance of `Kind`, made on first use. Its `dispose`, if any, is called with the context's. */
  part<Part extends object>(Kind: PartKind<Part>): Part {
    if (!this.parts.has(Kind)) this.parts.set(Kind, new Kind(this));
    return this.parts.get(Kind) as Part;
  }

  dispose(): void {
    this.batch.dispose();
    for (const part of this.parts.values()) (part as { dispose?(): void }).dispose?.();
    this.parts.clear();
    for (const owner of [this.occlusion, this.lists, this.arrays, this.buffers, this.framebuffers, this.textures]) {
      owner.dispose();
    }
  }
}
