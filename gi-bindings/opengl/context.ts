import type { ArrayContext } from './arrays/buffer-objects.ts';
import { BufferObjects } from './arrays/buffer-objects.ts';
import { ClientArrays } from './arrays/client-arrays.ts';
import { GlCore } from './core.ts';
import type { Device } from './device.ts';
import { Occlusion } from './features/occlusion.ts';
import { Framebuffers } from './framebuffers/framebuffers.ts';
import type { ListContext } from './lists/display-lists.ts';
import { DisplayLists } from './lists/display-lists.ts';
import type { Collector } from './pipeline/draw-context.ts';
import { VertexMaterials } from './pipeline/material-values.ts';
import { Pipeline } from './pipeline/pipeline.ts';
import type { ProgramChoice } from './pipeline/user-program.ts';
import type { PixelContext } from './pixels/pixels.ts';
import { Pixels } from './pixels/pixels.ts';
import { sameValue } from './same-value.ts';
import { Textures } from './textures/textures.ts';
import { Batch } from './vertices/batch.ts';
import { readState, writeState } from './vertices/journal.ts';

/** One OpenGL 2.1 context. Its state is only data until something is drawn, so several can share a device. */
export class GlContext extends GlCore implements ListContext, ArrayContext, PixelContext {
  /** Each entry restores what one push saved. */
  readonly attributeStack: (() => void)[] = [];
  readonly clientAttributeStack: (() => void)[] = [];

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
  collector: Collector | undefined = undefined;
  private knownPipeline: Pipeline | undefined = undefined;

  constructor(device: Device, width: number, height: number) {
    super(device, width, height);
    this.arrays = new ClientArrays(device);
    this.buffers = new BufferObjects(device, this.arrays);
    this.lists = new DisplayLists(device);
    this.occlusion = new Occlusion(this);
    this.batch = new Batch(this);
    this.textures = new Textures(this);
    this.framebuffers = new Framebuffers(this, width, height);
    this.pixels = new Pixels(this);
  }

  get pipeline(): Pipeline {
    this.knownPipeline ??= this.batch.resume() ?? Pipeline.of(this, this.program?.select(this));
    return this.knownPipeline;
  }

  flush(): void {
    this.batch.flush();
  }

  change(): void {
    this.batch.flush();
    this.knownPipeline = undefined;
  }

  setState(holder: object, key: PropertyKey, value: unknown): void {
    if (sameValue(readState(holder, key), value)) return;
    if (this.batch.pending) this.batch.journal.note(holder, key);
    this.knownPipeline = undefined;
    writeState(holder, key, value);
  }

  override dispose(): void {
    this.batch.dispose();
    super.dispose();
    for (const owner of [this.occlusion, this.lists, this.arrays, this.buffers, this.framebuffers, this.textures]) {
      owner.dispose();
    }
  }
}
