// Changes to the shape of a tree. Nothing here recurses, so a tree may be of any depth.
import { ScriptError } from '../../../interpreter/errors.ts';
import { call, type ScriptFunction, type Task } from '../../../interpreter/threads/task.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import { Children } from './children.ts';
import { SceneObject } from './scene-object.ts';
import { Tree } from './tree.ts';

function pushChildren(stack: SceneObject[], { children }: SceneObject): void {
  for (let slot = (children?.slots.length ?? 0) - 1; slot >= 0; slot--) {
    const child = children?.slots[slot];
    if (child) stack.push(child);
  }
}

/** Everything under an object, in drawing order; `undefined` when there are more than `most`. */
export function descendants(object: SceneObject): SceneObject[];
export function descendants(object: SceneObject, most: number): SceneObject[] | undefined;
export function descendants(object: SceneObject, most = Number.POSITIVE_INFINITY): SceneObject[] | undefined {
  const found: SceneObject[] = [];
  const stack: SceneObject[] = [];
  for (let next: SceneObject | undefined = object; next; next = stack.pop()) {
    if (next !== object) found.push(next);
    if (found.length + stack.length + (next.children?.count ?? 0) > most) return undefined;
    pushChildren(stack, next);
  }
  object.gi.runtime.budget.work(found.length);
  return found;
}

function requireAlive(object: SceneObject, role: string): void {
  if (object.deleted) throw new ScriptError('argument', `${role} has been deleted.`);
}

function attach(child: SceneObject, parent: SceneObject): void {
  child.parent = parent;
  parent.children ??= new Children();
  parent.children.add(child);
  parent.tree.add(child);
  child.movedAt = ++parent.tree.version;
}

function detach(child: SceneObject): void {
  if (child.parent === undefined) return;
  child.parent.children?.remove(child);
  child.parent = undefined;
  child.tree.remove(child);
  child.tree.version++;
}

export function addObject(parent: SceneObject, name: string): SceneObject {
  requireAlive(parent, 'The parent');
  const child = new SceneObject(parent.type, parent.gi, name, parent.tree);
  attach(child, parent);
  return child;
}

export function deleteObject(object: SceneObject): void {
  if (object.deleted) return;
  for (const doomed of [object, ...descendants(object)]) {
    detach(doomed);
    doomed.tree = object.gi.deleted;
    doomed.sequences?.release();
  }
}

/** Raises unless `parent` can take `object` as a child. */
export function checkParent(object: SceneObject, parent: SceneObject | undefined): void {
  requireAlive(object, 'The object');
  if (parent === undefined) return;
  requireAlive(parent, 'The new parent');
  if (parent.gi !== object.gi) throw new ScriptError('argument', 'An object cannot move to another GI.');
  const mayContain = parent === object || (parent.tree === object.tree && object.children?.count);
  for (let above: SceneObject | undefined = parent; mayContain && above; above = above.parent) {
    object.gi.runtime.budget.work(1);
    if (above === object) throw new ScriptError('argument', 'An object cannot go under itself or its descendant.');
  }
}

/** Makes an object the last child of `parent`, or else the root of a separate tree. */
export function moveUnder(object: SceneObject, parent: SceneObject | undefined): void {
  if (parent === undefined && object.parent === undefined) return;
  const from = object.tree;
  const to = parent?.tree ?? new Tree();
  const moving = to === from ? [] : descendants(object);
  detach(object);
  // What was kept from drawing these objects is stamped with the old tree's versions.
  to.version = Math.max(to.version, from.version) + 1;
  object.tree = to;
  if (parent) attach(object, parent);
  for (const descendant of moving) {
    from.remove(descendant);
    descendant.tree = to;
    to.add(descendant);
  }
}

/** A copy of an object and everything under it, as a separate tree. */
export function cloneTree(object: SceneObject, name: string): SceneObject {
  const root = object.copy(name);
  const copies = new Map<SceneObject | undefined, SceneObject>([[object, root]]);
  const originals = descendants(object);
  for (const original of originals) {
    const copy = original.copy(original.name, root.tree);
    copies.set(original, copy);
    attach(copy, copies.get(original.parent) as SceneObject);
  }
  return root;
}

/** The topmost object above this one, or itself. */
export function rootOf(object: SceneObject): SceneObject {
  let root = object;
  for (; root.parentObject; root = root.parentObject) object.gi.runtime.budget.work(1);
  return root;
}

/** Calls `visitor` for an object and those under it, parents first. The result 0 skips an object's children. */
export function* traverse(start: SceneObject, visitor: ScriptFunction, extra: Value): Task<void> {
  const stack = [start];
  for (let object = stack.pop(); object; object = stack.pop()) {
    if (object.deleted) continue;
    if (object === start.gi.scene || (yield call(visitor, [object, extra])) !== 0) pushChildren(stack, object);
  }
}
