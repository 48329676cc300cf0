import { unlisted } from './command.ts';
import * as GL from './constants.generated.ts';
import type { GlContext } from './context.ts';
import type { Device } from './device.ts';

/** An OpenGL object with no WebGL object behind it. It counts as a live resource all the same. */
export class NamedObject {
  readonly name: number;
  private readonly device: Device;

  constructor(device: Device, name: number) {
    this.device = device;
    this.name = name;
    device.track(this);
  }

  dispose(): void {
    this.device.delete(this);
  }
}

/** The glGen* command of one kind of object. */
export function generator(namesOf: (context: GlContext) => { generate(count: number): number[] }) {
  return unlisted((context, count: number): number[] => {
    if (count < 0) return context.fail(GL.INVALID_VALUE) ?? [];
    return namesOf(context).generate(count);
  }, []);
}
