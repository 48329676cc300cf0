import { mat4 } from 'gl-matrix';
import { identityMatrix } from '../../opengl/matrix-stack.ts';
import type { Gi } from '../gi.ts';
import type { Children } from './children.ts';
import { doubled, type ModelSequence, ModelSequences } from './model-sequence.ts';
import { HIDDEN, type SceneObject } from './scene-object.ts';

/** The bits of `SceneObject.drawnDirectly`. */
export const MODELS_DRAWN = 1;
export const CHILDREN_DRAWN = 2;

/** `out = parent · out` for matrices whose last row is 0, 0, 0, 1, each at an offset in its array. */
function placeUnder(parents: Float64Array, parentAt: number, out: Float64Array, outAt: number): void {
  for (let column = outAt; column < outAt + 16; column += 4) {
    const x = out[column];
    const y = out[column + 1];
    const z = out[column + 2];
    const w = out[column + 3];
    for (let row = 0; row < 3; row++) {
      const at = parentAt + row;
      out[column + row] = parents[at] * x + parents[at + 4] * y + parents[at + 8] * z + parents[at + 12] * w;
    }
  }
}

/**
 * Draws everything under one object, and stops at each object that has an `OnDraw`. It follows the live tree, so a
 * handler's changes count at once, and keeps its own stack, so the tree may be of any depth.
 */
export class TreeTraversal {
  /** The modelview matrix to put back at the end. */
  readonly outer = identityMatrix();
  private readonly gi: Gi;
  /** The modelview matrix of the object that the traversal starts from. */
  private readonly base = identityMatrix();
  private id = 0;
  private startedAt = 0;
  private sequences = new ModelSequences();
  private sequenceCount = 0;
  private stopped = false;
  /** One entry for each level that is open, `depth` of them. */
  private readonly levels: Children[] = [];
  private readonly nextSlots: number[] = [];
  private readonly movedAts: number[] = [];
  /** The matrix of each level's parent, relative to `base`. */
  private matrices = new Float64Array(16 * 8);

  constructor(gi: Gi) {
    this.gi = gi;
  }

  /** Draws up to the first object with a handler and gives it, with its matrix loaded. */
  start(top: SceneObject, id: number): SceneObject | undefined {
    if (!top.children?.count) return undefined;
    top.sequences ??= new ModelSequences();
    this.sequences = top.sequences;
    this.base.set(this.gi.context.modelview.top);
    if (this.sequences.wholeAt === top.tree.version) {
      this.sequences.at(0, this.gi).draw(this.base);
      return undefined;
    }
    this.sequences.wholeAt = -1;
    this.id = id;
    this.startedAt = top.tree.version;
    this.sequenceCount = 0;
    this.stopped = false;
    this.enter(top.children, 0);
    return this.advance();
  }

  /** Goes on after an object's handler, like `start`. */
  resume(handled: SceneObject, withChildren: boolean): SceneObject | undefined {
    this.gi.context.modelview.load(this.base);
    const depth = this.levels.length;
    if (withChildren && handled.children?.count && (handled.drawnDirectly & CHILDREN_DRAWN) === 0) {
      this.enter(handled.children, Math.max(this.movedAts[depth - 1], handled.movedAt));
    }
    return this.advance();
  }

  /** Closes the levels that an error has left open. */
  end(): void {
    while (this.levels.length > 0) this.levels.pop()?.leave();
    this.gi.context.modelview.load(this.outer);
  }

  private enter(children: Children, movedAt: number): void {
    const depth = this.levels.push(children);
    children.enter();
    this.nextSlots[depth - 1] = 0;
    this.movedAts[depth - 1] = movedAt;
    if (16 * depth === this.matrices.length) this.matrices = doubled(this.matrices, this.gi);
  }

  private advance(): SceneObject | undefined {
    const sequence = this.sequences.at(this.sequenceCount++, this.gi);
    sequence.count = 0;
    let handled: SceneObject | undefined;
    while (handled === undefined && this.levels.length > 0) handled = this.collect(sequence);
    sequence.close(this.startedAt);
    if (handled === undefined) this.sequences.release(this.sequenceCount);
    if (handled === undefined && !this.stopped) this.sequences.wholeAt = this.startedAt;
    sequence.draw(this.base);
    if (handled) this.stopAt(handled);
    return handled;
  }

  /** Adds the innermost level's objects to `sequence`, until one has children or a handler, or the level ends. */
  private collect(sequence: ModelSequence): SceneObject | undefined {
    const level = this.levels.length - 1;
    const { slots } = this.levels[level];
    const parentMovedAt = this.movedAts[level];
    for (let slot = this.nextSlots[level]; slot < slots.length; slot++) {
      const object = slots[slot];
      if (object === undefined || object.state & HIDDEN) continue;
      const movedAt = Math.max(parentMovedAt, object.movedAt);
      if ((object.drawnDirectly & MODELS_DRAWN) === 0) {
        if (object.links?.OnDraw) {
          // A handler that moves its object further down the order must not be called for ever.
          if (object.handledIn === this.id) continue;
          this.nextSlots[level] = slot + 1;
          return object;
        }
        const models = object.drawnModels;
        for (let i = 0; i < models.length; i++) {
          const at = sequence.add(object, models[i], movedAt);
          if (at >= 0) this.place(object, level, sequence.matrices, at);
        }
      }
      if (object.children?.count && (object.drawnDirectly & CHILDREN_DRAWN) === 0) {
        this.nextSlots[level] = slot + 1;
        this.place(object, level, this.matrices, 16 * (level + 1));
        this.enter(object.children, movedAt);
        return undefined;
      }
    }
    this.gi.runtime.budget.work(slots.length);
    this.levels.pop()?.leave();
    return undefined;
  }

  private place(object: SceneObject, level: number, out: Float64Array, at: number): void {
    object.transform.write(out, at);
    if (level > 0) placeUnder(this.matrices, 16 * level, out, at);
  }

  private stopAt(object: SceneObject): void {
    const { modelview } = this.gi.context;
    const level = this.levels.length - 1;
    this.stopped = true;
    object.handledIn = this.id;
    this.place(object, level, modelview.top, 0);
    this.matrices.set(modelview.top, 16 * (level + 1));
    modelview.load(mat4.multiply(modelview.top, this.base, modelview.top));
  }
}
