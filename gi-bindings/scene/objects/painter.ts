import { mat4 } from 'gl-matrix';
import { ScriptError } from '../../../interpreter/errors.ts';
import { call, type Task } from '../../../interpreter/threads/task.ts';
import { playStream } from '../../opengl/lists/play.ts';
import { identityMatrix } from '../../opengl/matrix-stack.ts';
import type { Link } from '../events.ts';
import type { Gi } from '../gi.ts';
import { ModelTime } from '../models/command-table.ts';
import type { Model } from '../models/model.ts';
import { HIDDEN, type SceneObject } from './scene-object.ts';
import { CHILDREN_DRAWN, MODELS_DRAWN, TreeTraversal } from './tree-traversal.ts';
import { worldMatrix } from './world-transform.ts';

/** Draws a GI's objects. It gives a task only when a handler has to run. */
export class Painter {
  private readonly gi: Gi;
  private readonly idleTraversals: TreeTraversal[] = [];
  private readonly scratch = identityMatrix();
  private traversalCount = 0;
  /** The object whose `OnDraw` is running, the innermost if several are. */
  private handling: SceneObject | undefined;
  private handlerDrewChildren = false;
  private readonly drawnDirectly: SceneObject[] = [];

  constructor(gi: Gi) {
    this.gi = gi;
  }

  drawScene(): Task<void> | undefined {
    return this.paint('DrawScene', this.gi.scene, undefined);
  }

  /** Draws an object's models and its children, or only the model of this name. */
  drawObject(object: SceneObject, modelName: string | undefined): Task<void> | undefined {
    const model = modelName === undefined ? undefined : object.model(modelName);
    if (modelName !== undefined && model === undefined) {
      throw new ScriptError('argument', `The object has no model named "${modelName}".`);
    }
    if (object.deleted) return undefined;
    if (object === this.handling) this.handlerDrewChildren ||= model === undefined;
    else this.skipThisFrame(object, model ? MODELS_DRAWN : MODELS_DRAWN | CHILDREN_DRAWN);
    const link = model || object.drawnModels.length > 0 || object.inHandler ? undefined : object.links?.OnDraw;
    return link ? this.drawByHandler(object, link) : this.paint('DrawObject', object, model);
  }

  endFrame(): void {
    for (let object = this.drawnDirectly.pop(); object; object = this.drawnDirectly.pop()) {
      object.drawnDirectly = 0;
      if ((object.state & HIDDEN) === 0) object.tree.version++;
    }
    this.gi.graphics.cache.sweep();
  }

  private skipThisFrame(object: SceneObject, drawn: number): void {
    if (!this.gi.frames.drawing || object.parent === undefined) return;
    if (object.drawnDirectly === 0) this.drawnDirectly.push(object);
    object.drawnDirectly |= drawn;
    if ((object.state & HIDDEN) === 0) object.tree.version++;
  }

  private paint(action: string, object: SceneObject, onlyModel: Model | undefined): Task<void> | undefined {
    const { gi } = this;
    const { context } = gi;
    gi.requireUnrecorded(action);
    if (!gi.frames.drawing) gi.graphics.cache.sweep();
    context.part(ModelTime).seconds = gi.worldTime;
    const traversal = this.idleTraversals.pop() ?? new TreeTraversal(gi);
    traversal.outer.set(context.modelview.top);
    let handled: SceneObject | undefined;
    try {
      if (object !== this.handling && object !== gi.scene) this.applyTransforms(object);
      if (onlyModel) this.play(onlyModel);
      else {
        for (const model of object.drawnModels) this.play(model);
        handled = traversal.start(object, ++this.traversalCount);
      }
    } finally {
      if (handled === undefined) this.finish(traversal);
    }
    return handled && this.runHandlers(traversal, handled);
  }

  /** Multiplies the modelview matrix by the object's transform, and by those above it that are not in force. */
  private applyTransforms(object: SceneObject): void {
    const { modelview } = this.gi.context;
    const parent = object.parentObject;
    if (parent && parent !== this.handling) {
      mat4.multiply(modelview.top, modelview.top, worldMatrix(parent, this.nearestInForce(parent)));
    }
    modelview.load(mat4.multiply(modelview.top, modelview.top, object.transform.write(this.scratch)));
  }

  private nearestInForce(object: SceneObject): SceneObject | undefined {
    const inForce = new Set<SceneObject>();
    for (let above = this.handling; above; above = above.parent) inForce.add(above);
    this.gi.runtime.budget.work(inForce.size);
    let nearest: SceneObject | undefined = object;
    while (nearest && !inForce.has(nearest)) nearest = nearest.parent;
    return nearest;
  }

  /** What a model does to the modelview matrix ends with it. */
  private play(model: Model): void {
    const { context } = this.gi;
    this.scratch.set(context.modelview.top);
    playStream(context, model.streamFor(this.gi));
    context.modelview.load(this.scratch);
  }

  private *runHandlers(traversal: TreeTraversal, first: SceneObject): Task<void> {
    const { gi, handling, handlerDrewChildren } = this;
    gi.lock.take();
    try {
      for (let object: SceneObject | undefined = first; object; ) {
        yield* this.callHandler(object, object.links?.OnDraw as Link);
        object = traversal.resume(object, !this.handlerDrewChildren && (object.state & HIDDEN) === 0);
      }
    } finally {
      this.handling = handling;
      this.handlerDrewChildren = handlerDrewChildren;
      this.finish(traversal);
      gi.lock.release();
    }
  }

  /** An object with no model is drawn by its `OnDraw`, also when it is drawn directly. */
  private *drawByHandler(object: SceneObject, link: Link): Task<void> {
    const { gi, handling, handlerDrewChildren } = this;
    const { modelview } = gi.context;
    const outer = modelview.top.slice();
    gi.requireUnrecorded('DrawObject');
    gi.lock.take();
    try {
      this.applyTransforms(object);
      const own = modelview.top.slice();
      yield* this.callHandler(object, link);
      modelview.load(own);
      const children = this.handlerDrewChildren ? undefined : this.paint('DrawObject', object, undefined);
      if (children) yield* children;
    } finally {
      this.handling = handling;
      this.handlerDrewChildren = handlerDrewChildren;
      modelview.load(outer);
      gi.lock.release();
    }
  }

  private *callHandler(object: SceneObject, link: Link): Task<void> {
    const { inHandler } = object;
    this.handling = object;
    this.handlerDrewChildren = false;
    object.inHandler = true;
    try {
      yield call(link.callee, [this.gi, object, link.extra]);
    } finally {
      object.inHandler = inHandler;
    }
    this.gi.frames.requireHandlerClosedBlock();
  }

  private finish(traversal: TreeTraversal): void {
    traversal.end();
    this.idleTraversals.push(traversal);
  }
}
