import { mat4 } from 'gl-matrix';
import { playStream } from '../../opengl/lists/play.ts';
import type { Stream } from '../../opengl/lists/stream.ts';
import { StreamRun } from '../../opengl/lists/stream-run.ts';
import type { Gi } from '../gi.ts';
import type { Model } from '../models/model.ts';
import type { Cached } from './draw-cache.ts';
import type { SceneObject } from './scene-object.ts';

/** Fewer models than this are played one by one, and still merge with their neighbours. */
const WORTH_KEEPING = 16;
const BYTES_PER_ENTRY = 512;

/** Models that are drawn in a row with no handler between them. Only what has changed since the last time is redone. */
export class ModelSequence implements Cached {
  used = false;
  /** Sixteen numbers for each entry, relative to the object that the traversal starts from. */
  matrices = new Float64Array(16);
  count = 0;
  readonly gi: Gi;
  private readonly objects: SceneObject[] = [];
  private readonly models: Model[] = [];
  private distinctModels: Model[] = [];
  private distinctStreams: Stream[] = [];
  private filledAt = -1;
  private modelsChanged = true;
  private matricesChanged = true;
  private kept: StreamRun | undefined;

  constructor(gi: Gi) {
    this.gi = gi;
  }

  /** Gives where in `matrices` to write the entry's matrix, or -1 when the one there is still right. */
  add(object: SceneObject, model: Model, movedAt: number): number {
    const entry = this.count++;
    const known = entry < this.models.length;
    if (!known || this.models[entry] !== model) {
      this.models[entry] = model;
      this.modelsChanged = true;
    }
    if (known && this.objects[entry] === object && movedAt <= this.filledAt) return -1;
    this.objects[entry] = object;
    this.matricesChanged = true;
    if (16 * entry === this.matrices.length) this.matrices = doubled(this.matrices, this.gi);
    return 16 * entry;
  }

  /** The entries are complete, and hold every move up to this version of the tree. */
  close(version: number): void {
    this.filledAt = version;
    if (this.models.length === this.count) return;
    this.models.length = this.count;
    this.objects.length = this.count;
    this.modelsChanged = true;
  }

  /** `base` is the modelview matrix, and is so again afterwards. */
  draw(base: Float64Array): void {
    this.gi.runtime.budget.work(this.count);
    if (this.count < WORTH_KEEPING) this.play(base);
    else this.drawKept();
  }

  release(): void {
    this.gi.graphics.cache.forget(this);
    this.kept?.dispose();
    this.kept = undefined;
  }

  private play(base: Float64Array): void {
    const { context } = this.gi;
    const { modelview } = context;
    for (let entry = 0; entry < this.count; entry++) {
      const stream = this.models[entry].streamFor(this.gi);
      for (let i = 0; i < 16; i++) modelview.top[i] = this.matrices[16 * entry + i];
      modelview.load(mat4.multiply(modelview.top, base, modelview.top));
      playStream(context, stream);
    }
    modelview.load(base);
  }

  private drawKept(): void {
    const { gi } = this;
    this.used = true;
    const stale = this.kept === undefined || this.modelsChanged || this.hasStaleModel();
    this.kept ??= new StreamRun(gi.context);
    if (stale) {
      if (this.modelsChanged) this.distinctModels = [...new Set(this.models)];
      // A model that fails to decode leaves this set, so the next draw tries again.
      this.modelsChanged = true;
      gi.graphics.cache.keep(this, BYTES_PER_ENTRY * this.count);
      this.distinctStreams = this.distinctModels.map((model) => model.streamFor(gi));
      this.kept.setStreams(this.models.map((model) => model.streamFor(gi)));
      this.modelsChanged = false;
    }
    // From here on the traversal writes straight into the kept sequence's matrices.
    if (this.matrices !== this.kept.matrices) {
      this.kept.matrices.set(this.matrices.subarray(0, 16 * this.count));
      this.matrices = this.kept.matrices;
    }
    if (this.matricesChanged) this.kept.moved();
    this.matricesChanged = false;
    this.kept.draw();
  }

  private hasStaleModel(): boolean {
    const { distinctModels, distinctStreams, gi } = this;
    for (let i = 0; i < distinctModels.length; i++) {
      if (distinctModels[i].streamFor(gi) !== distinctStreams[i]) return true;
    }
    return false;
  }
}

export function doubled(matrices: Float64Array, gi: Gi): Float64Array<ArrayBuffer> {
  gi.runtime.budget.allocate(matrices.byteLength);
  const longer = new Float64Array(2 * matrices.length);
  longer.set(matrices);
  return longer;
}

/** The sequences that an object's descendants made when they were last drawn, in order. */
export class ModelSequences {
  /** While the tree has this version, the first sequence is all that there is to draw. */
  wholeAt = -1;
  private readonly sequences: ModelSequence[] = [];

  at(position: number, gi: Gi): ModelSequence {
    this.sequences[position] ??= new ModelSequence(gi);
    return this.sequences[position];
  }

  /** Drops the sequences from this position on. */
  release(from = 0): void {
    while (this.sequences.length > from) this.sequences.pop()?.release();
    this.wholeAt = -1;
  }

  get bytes(): number {
    return this.sequences.reduce((bytes, sequence) => bytes + BYTES_PER_ENTRY + sequence.matrices.byteLength, 0);
  }
}
