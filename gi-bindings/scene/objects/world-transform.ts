import { mat4, type ReadonlyMat4 } from 'gl-matrix';
import { ScriptError } from '../../../interpreter/errors.ts';
import type { Task } from '../../../interpreter/threads/task.ts';
import { identityMatrix } from '../../opengl/matrix-stack.ts';
import type { SceneObject } from './scene-object.ts';
import { checkParent, moveUnder } from './structure.ts';
import { Transform } from './transform.ts';

/** The product of the transforms from the root, or from just below `upTo`, down to `object`. */
export function worldMatrix(object: SceneObject | undefined, upTo?: SceneObject): Float64Array {
  const world = identityMatrix();
  const local = identityMatrix();
  for (let above = object; above && above !== upTo; above = above.parent) {
    above.gi.runtime.budget.work(10);
    mat4.multiply(world, above.transform.write(local), world);
  }
  if (!world.every(Number.isFinite)) throw new ScriptError('overflow', 'The world transform is too large to compute.');
  return world;
}

export function worldTransform(object: SceneObject): Transform {
  const world = new Transform();
  if (object.parentObject) world.setMatrix(worldMatrix(object));
  else world.copy(object.transform);
  return world;
}

/** The local transform that puts a child of `parent` at `world`. */
function relativeTo(parent: SceneObject | undefined, world: Transform): Transform {
  const above = worldMatrix(parent);
  if (mat4.exactEquals(above, identityMatrix())) return world;
  if (!mat4.invert(above, above)) {
    throw new ScriptError('argument', 'No world transform can be kept or set under a parent that is scaled to 0.');
  }
  return transformOf(mat4.multiply(above, above, world.matrix));
}

export function transformOf(matrix: ReadonlyMat4): Transform {
  const transform = new Transform();
  transform.setMatrix(matrix);
  return transform;
}

export function setLocal(object: SceneObject, local: Transform): Task<void> | undefined {
  const changed = !mat4.exactEquals(object.transform.matrix, local.matrix);
  object.transform.copy(local);
  return changed ? object.moved() : undefined;
}

export function setWorld(object: SceneObject, world: Transform): Task<void> | undefined {
  return setLocal(object, relativeTo(object.parent, world));
}

/** Without `parent` the object becomes the root of a separate tree. */
export function setParent(
  object: SceneObject,
  parent: SceneObject | undefined,
  keepWorld: boolean,
): Task<void> | undefined {
  checkParent(object, parent);
  const local = keepWorld && parent !== object.parent ? relativeTo(parent, worldTransform(object)) : undefined;
  moveUnder(object, parent);
  return local && setLocal(object, local);
}
