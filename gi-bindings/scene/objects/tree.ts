import type { NameIndex } from './name-index.ts';
import type { SceneObject } from './scene-object.ts';

/** What the objects under one root share. */
export class Tree {
  /** Rises with every change that could alter the picture. */
  version = 0;
  size = 0;
  /** The objects that have an `OnNewInput`. */
  readonly listeners = new Set<SceneObject>();
  /** Every object but the root. It is built at the first search by name, and kept up from then on. */
  index: NameIndex<SceneObject> | undefined;

  add(object: SceneObject): void {
    this.size++;
    this.index?.add(object);
    if (object.links?.OnNewInput) this.listeners.add(object);
  }

  remove(object: SceneObject): void {
    this.size--;
    this.index?.delete(object);
    if (object.links?.OnNewInput) this.listeners.delete(object);
  }
}
