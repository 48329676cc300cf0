import type { NameIndex } from './name-index.ts';
import type { SceneObject } from './scene-object.ts';

/** An object's children in drawing order. Removing one leaves a hole, so a walk that is under way keeps its place. */
export class Children {
  readonly slots: (SceneObject | undefined)[] = [];
  count = 0;
  /** Built at the first search by name, and kept up from then on. */
  index: NameIndex<SceneObject> | undefined;
  private walks = 0;

  add(child: SceneObject): void {
    child.slot = this.slots.push(child) - 1;
    this.count++;
    this.index?.add(child);
  }

  remove(child: SceneObject): void {
    this.slots[child.slot] = undefined;
    this.count--;
    this.index?.delete(child);
    this.closeHoles();
  }

  /** Until `leave`, every child keeps its slot. */
  enter(): void {
    this.walks++;
  }

  leave(): void {
    this.walks--;
    this.closeHoles();
  }

  toArray(): SceneObject[] {
    return this.slots.filter((child) => child !== undefined);
  }

  private closeHoles(): void {
    const { slots } = this;
    if (this.walks > 0 || slots.length <= 2 * this.count) return;
    let next = 0;
    for (const child of slots) {
      if (child === undefined) continue;
      child.slot = next;
      slots[next++] = child;
    }
    slots.length = next;
  }
}
