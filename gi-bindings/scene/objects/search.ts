// Finding objects by name. A search costs about as much as what it finds, however large the tree is.
import { foldCase } from '../../../lang/source.ts';
import { inRange, NameIndex, type NameRange } from './name-index.ts';
import type { SceneObject } from './scene-object.ts';
import { descendants } from './structure.ts';

/** Looking through this many objects is quicker than keeping an index of them. */
const FEW = 32;

function indexOf(objects: SceneObject[]): NameIndex<SceneObject> {
  const index = new NameIndex<SceneObject>();
  for (const object of objects) index.add(object);
  return index;
}

function childIndex({ children }: SceneObject): NameIndex<SceneObject> | undefined {
  if (children && children.count > FEW) children.index ??= indexOf(children.toArray());
  return children?.index;
}

function treeIndex(object: SceneObject): NameIndex<SceneObject> {
  if (object.tree.index) return object.tree.index;
  let root = object;
  while (root.parent) root = root.parent;
  object.tree.index = indexOf(descendants(root));
  return object.tree.index;
}

function bySlot(first: SceneObject, second: SceneObject): number {
  return first.slot - second.slot;
}

function matching(objects: SceneObject[], range: NameRange): SceneObject[] {
  return objects.filter((object) => inRange(object.key, range));
}

/** Those of `candidates` that are under `top`, in drawing order. Only the branches that lead to them are walked. */
function inDrawingOrder(top: SceneObject, candidates: SceneObject[], range: NameRange): SceneObject[] {
  const branches = new Map<SceneObject, SceneObject[]>();
  const placed = new Set([top]);
  for (const candidate of candidates) {
    for (let object = candidate; object.parent && !placed.has(object); object = object.parent) {
      placed.add(object);
      if (branches.get(object.parent)?.push(object) === undefined) branches.set(object.parent, [object]);
    }
  }
  top.gi.runtime.budget.work(placed.size);
  const found: SceneObject[] = [];
  const stack = [top];
  for (let object = stack.pop(); object; object = stack.pop()) {
    if (object !== top && inRange(object.key, range)) found.push(object);
    for (const child of branches.get(object)?.sort(bySlot).reverse() ?? []) stack.push(child);
  }
  return found;
}

function findDescendants(top: SceneObject, range: NameRange): SceneObject[] {
  // Either the subtree or the tree's matches may be the smaller; doubling finds out at the cost of the smaller.
  for (let most = FEW; ; most *= 2) {
    const all = descendants(top, most);
    if (all) return matching(all, range);
    const index = treeIndex(top);
    if (index.count(range, most) <= most) return inDrawingOrder(top, index.find(range), range);
  }
}

/** The objects under `top` whose names are in `range`, or all of them, in drawing order. */
export function findObjects(top: SceneObject, recursive: boolean, range: NameRange | undefined): SceneObject[] {
  if (recursive) return range ? findDescendants(top, range) : descendants(top);
  const found = (range && childIndex(top)?.find(range).sort(bySlot)) ?? top.children?.toArray() ?? [];
  top.gi.runtime.budget.work(found.length);
  return range ? matching(found, range) : found;
}

export function countObjects(top: SceneObject, recursive: boolean, range: NameRange | undefined): number {
  if (!recursive && range === undefined) return top.children?.count ?? 0;
  const isWholeTree = recursive && top.parent === undefined && !top.deleted;
  if (isWholeTree) return range ? treeIndex(top).count(range) : top.tree.size;
  const index = recursive ? undefined : childIndex(top);
  return range && index ? index.count(range) : findObjects(top, recursive, range).length;
}

/** One object of this name in the same tree as `member`. It stays the same one when namesakes are added. */
export function findNamed(member: SceneObject, name: string): SceneObject | undefined {
  const key = foldCase(name);
  const [namesakes = []] = treeIndex(member).groups({ from: key, to: key });
  const [first] = namesakes;
  return first;
}
