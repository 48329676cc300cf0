import { drawGeometry } from '../pipeline/draw.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import type { Pipeline } from '../pipeline/pipeline.ts';
import { drawnMode } from './clipping.ts';
import { coverageOf } from './coverage.ts';
import { Geometry } from './geometry.ts';
import { Journal } from './journal.ts';
import { Palette } from './palette.ts';
import { Sample } from './sample.ts';

/** A batch is drawn once it has this many vertices, while they are still in the processor's cache. */
const MAX_BATCHED_VERTICES = 1 << 14;
/** The most that kept buffers hold for one draw. */
export const MAX_MERGED_VERTICES = 1 << 17;
/** Or once it would fill the driver's queue this many times, since a page cannot run in the middle of a draw. */
const MAX_MERGED_QUEUES = 3;
/** The pixels are estimated at intervals that double from the first of these to the second. */
const [FEWEST_PER_ESTIMATE, MOST_PER_ESTIMATE] = [16, 128];
/** Up to this many vertices, copying them into a batch costs less than a draw of their own. */
export const MAX_COPIED_VERTICES = 256;

export interface BatchContext extends DrawContext {
  readonly batch: Batch;
  /** How vertices become pixels under the present state. Blocks that are pending under another are drawn first. */
  readonly pipeline: Pipeline;
}

/** What a batch knows of a list whose blocks it copies. */
interface Source {
  /** See `Geometry.append`. */
  readonly inherited: readonly number[];
  /** How many times in a row nothing else shared its draw. */
  timesAlone: number;
}

/** Blocks that wait to be drawn together. They differ in nothing but their vertices and modelview matrices. */
export class Batch {
  readonly geometry: Geometry;
  readonly journal = new Journal();

  /** The list that the pending blocks began with. */
  private firstSource: Source | undefined = undefined;
  /** By slot, the changes of material that wait for the open block to close. */
  readonly afterBlock = new Map<number, () => void>();
  private readonly context: BatchContext;
  private readonly palette: Palette;
  /** The version of the modelview matrix that the palette ends with. */
  private matrixVersion = -1;
  private pipeline: Pipeline | undefined = undefined;
  openMode = 0;
  private openFirst = 0;
  private drawing = false;
  private readonly sample = new Sample();
  /** The estimate for the vertices before `estimatedUpTo`. */
  private pixels = 0;
  private estimatedUpTo = 0;

  constructor(context: BatchContext) {
    this.context = context;
    this.geometry = new Geometry(context.device);
    this.palette = new Palette(context.device);
  }

  /** The pipeline of the blocks that wait, if any do. */
  get pending(): Pipeline | undefined {
    return this.geometry.blockCount > 0 ? this.pipeline : undefined;
  }

  /** Gives `pending` when the state is again what it was for those blocks. Otherwise draws them. */
  resume(): Pipeline | undefined {
    if (this.journal.cancelsOut) this.journal.clear();
    else this.flush();
    return this.pending;
  }

  /** Starts a block, whose vertices are then added to `geometry`. */
  open(mode: number): void {
    this.prepare();
    this.openMode = mode;
    this.openFirst = this.geometry.count;
  }

  close(): void {
    const { geometry, openFirst } = this;
    const given = geometry.count;
    geometry.closeBlock(drawnMode(this.context, this.openMode, geometry, openFirst), openFirst, this.palette.count - 1);
    if (geometry.count > openFirst) this.added(openFirst);
    else if (given > openFirst) this.context.observer?.ignored('too few vertices');
    if (this.afterBlock.size === 0) return;
    for (const change of this.afterBlock.values()) change();
    this.afterBlock.clear();
  }

  /** Adds finished blocks. */
  add(source: Geometry, list?: Source): void {
    this.prepare();
    const first = this.geometry.count;
    this.geometry.append(source, this.context.current, this.palette.count - 1, list?.inherited);
    if (list) list.timesAlone = first === 0 ? list.timesAlone + 1 : 0;
    if (first === 0) this.firstSource = list;
    this.added(first);
  }

  /** After a change of pipeline inside Begin/End: gives the open block's vertices the slots that it now reads. */
  adoptSlots(): void {
    const { geometry, context } = this;
    this.pipeline = context.pipeline;
    const { slots } = this.pipeline;
    if (slots === geometry.slots) return;
    const before = new Geometry(context.device);
    before.reset(geometry.slots);
    before.append(geometry, context.current, 0);
    geometry.reset(slots);
    geometry.append(before, context.current, 0);
  }

  /** Draws the finished blocks. An open one stays open. */
  flush(): void {
    const { geometry, context, journal, pending } = this;
    if (!pending || this.drawing) return;
    const kept = context.insideBeginEnd ? geometry.count - this.openFirst : 0;
    const drawn = geometry.count - kept;
    this.drawing = true;
    journal.swap();
    try {
      geometry.count = drawn;
      drawGeometry(context, pending, geometry, this.palette);
    } finally {
      journal.swap();
      journal.clear();
      this.drawing = false;
      this.pixels = this.estimatedUpTo = 0;
      geometry.reset(geometry.slots);
      if (context.insideBeginEnd) {
        geometry.data.copyWithin(0, drawn * geometry.stride, (drawn + kept) * geometry.stride);
        geometry.count = kept;
        this.openFirst = 0;
        this.restartPalette();
      }
    }
  }

  dispose(): void {
    this.geometry.reset(this.geometry.slots);
    this.palette.dispose();
  }

  private prepare(): void {
    const { context, geometry, palette } = this;
    const { modelview, pipeline } = context;
    if (geometry.blockCount > 0 && this.matrixVersion !== modelview.version) {
      this.matrixVersion = modelview.version;
      if (!palette.endsWith(modelview.top)) {
        if (pipeline.mergesMatrices && palette.count < MAX_BATCHED_VERTICES) palette.add(modelview.top);
        else this.flush();
      }
    }
    if (geometry.blockCount === 0) {
      this.pipeline = pipeline;
      this.firstSource = undefined;
      geometry.reset(pipeline.slots);
      this.restartPalette();
    }
  }

  private restartPalette(): void {
    this.palette.resize(0);
    this.palette.add(this.context.modelview.top);
    this.matrixVersion = this.context.modelview.version;
  }

  private added(first: number): void {
    const { geometry, context } = this;
    if (first > 0 && this.firstSource) this.firstSource.timesAlone = 0;
    if (context.observer?.watchesDraws) context.observer.drewBlocks(geometry, first);
    const interval = Math.min(FEWEST_PER_ESTIMATE + this.estimatedUpTo, MOST_PER_ESTIMATE);
    if (geometry.count - this.estimatedUpTo >= interval) {
      this.pixels += coverageOf(context, this.sample.take(geometry, this.estimatedUpTo, 1), this.palette);
      this.estimatedUpTo = geometry.count;
    }
    const isFull =
      geometry.count >= MAX_BATCHED_VERTICES || this.pixels >= MAX_MERGED_QUEUES * context.device.queue.room;
    if (isFull || !context.device.merging || !context.pipeline.mergesBlocks) this.flush();
  }
}
