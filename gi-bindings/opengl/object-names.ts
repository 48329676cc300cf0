import { unlisted } from './command.ts';
import * as GL from './constants.generated.ts';
import type { GlCore } from './core.ts';
import type { Device } from './device.ts';

/** An OpenGL object with no WebGL object behind it. It counts as a live resource all the same. */
export class NamedObject {
  readonly name: number;
  protected readonly device: Device;

  constructor(device: Device, name: number) {
    this.device = device;
    this.name = name;
    device.track(this);
  }

  dispose(): void {
    this.device.delete(this);
  }
}

/** The names of one kind of object. A name is reserved by glGen*, and gets its object when it is first bound. */
export class ObjectNames<Item extends { dispose(): void }> {
  protected readonly device: Device;
  private readonly entries = new Map<number, { item?: Item }>();
  private next = 1;

  constructor(device: Device) {
    this.device = device;
  }

  generate(count: number): number[] {
    this.device.allowance.check('glResources', this.device.liveResources + count);
    return Array.from({ length: count }, () => {
      while (this.entries.has(this.next)) this.next++;
      this.entries.set(this.next, this.device.track({}));
      return this.next++;
    });
  }

  get(name: number): Item | undefined {
    return this.entries.get(name)?.item;
  }

  /** The object of that name, made now if the name is new or only reserved. */
  ensure(name: number, make: () => Item): Item {
    const entry = this.entries.get(name) ?? {};
    if (entry.item) return entry.item;
    entry.item = make();
    // The object counts for itself from here on.
    this.device.delete(entry);
    this.entries.set(name, entry);
    return entry.item;
  }

  *items(): Generator<Item> {
    for (const { item } of this.entries.values()) if (item) yield item;
  }

  delete(name: number): void {
    const entry = this.entries.get(name);
    if (!entry) return;
    this.entries.delete(name);
    this.device.delete(entry);
    entry.item?.dispose();
  }

  dispose(): void {
    for (const name of this.entries.keys()) this.delete(name);
  }
}

/** The glGen* command of one kind of object. */
export function generator<Context extends GlCore>(
  namesOf: (context: Context) => { generate(count: number): number[] },
) {
  return unlisted((context: Context, count: number): number[] => {
    if (count < 0) return context.fail(GL.INVALID_VALUE) ?? [];
    return namesOf(context).generate(count);
  }, []);
}
