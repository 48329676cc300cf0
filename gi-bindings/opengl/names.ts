import { unlisted } from './command.ts';
import * as GL from './constants.generated.ts';
import type { GlContext } from './context.ts';
import type { Device } from './device.ts';

/** The objects of one kind, by name. Each counts as a live resource. */
export class Names<Item extends object> {
  private readonly device: Device;
  private readonly create: (name: number) => Item;
  private readonly free: ((item: Item) => void) | undefined;
  private readonly items = new Map<number, Item>();
  private next = 1;

  constructor(device: Device, create: (name: number) => Item, free?: (item: Item) => void) {
    this.device = device;
    this.create = create;
    this.free = free;
  }

  get(name: number): Item | undefined {
    return this.items.get(name);
  }

  /** Makes the object if need be: OpenGL lets a name be used without being generated. */
  obtain(name: number): Item {
    const known = this.items.get(name);
    if (known) return known;
    const item = this.create(name);
    this.device.track(item, () => this.free?.(item));
    this.items.set(name, item);
    return item;
  }

  /** Makes objects with consecutive names. */
  generate(count: number): number[] {
    this.device.allowance.check('glResources', this.device.liveResources + count);
    for (let free = 0; free < count; free++) {
      if (!this.items.has(this.next + free)) continue;
      this.next += free + 1;
      free = -1;
    }
    const names = Array.from({ length: count }, () => this.next++);
    for (const name of names) this.obtain(name);
    return names;
  }

  delete(name: number): void {
    const item = this.items.get(name);
    this.items.delete(name);
    if (item) this.device.delete(item);
  }

  /** Deletes `count` names from `first` on, however few of them exist. */
  deleteRange(first: number, count: number): void {
    const candidates = count < this.items.size ? Array.from({ length: count }, (_, i) => first + i) : this.items.keys();
    for (const name of candidates) if (name >= first && name < first + count) this.delete(name);
  }

  dispose(): void {
    for (const name of this.items.keys()) this.delete(name);
  }
}

/** The glGen* command of one kind of object. */
export function generator(namesOf: (context: GlContext) => Pick<Names<object>, 'generate'>) {
  return unlisted(
    (context, count: number): number[] =>
      count < 0 ? (context.fail(GL.INVALID_VALUE) ?? []) : namesOf(context).generate(count),
    [],
  );
}
