import type { Device } from './device.ts';

type Growable = Float32Array | Uint32Array;

/** `array` when it holds `length` items, and otherwise a longer copy. */
export function withRoom<Items extends Growable>(device: Device, array: Items, length: number): Items {
  if (length <= array.length) return array;
  const capacity = Math.max(length, 2 * array.length, 16);
  device.checkRoom(array.byteLength + 4 * capacity);
  const grown = new (array.constructor as new (length: number) => Items)(capacity);
  grown.set(array);
  return grown;
}
