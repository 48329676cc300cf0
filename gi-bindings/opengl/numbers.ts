import { clamp } from '../../interpreter/clamp.ts';

export function clampUnit(value: number): number {
  return clamp(value, 0, 1);
}

export function series(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

/** The places of the bits that are set. */
export function placesOf(bits: number): number[] {
  return series(0, 32).filter((place) => (bits >> place) & 1);
}

/** A bit for each of `count` capabilities from `first` on. */
export function enabledBits(enabled: ReadonlySet<number>, first: number, count: number): number {
  let bits = 0;
  for (let index = 0; index < count; index++) if (enabled.has(first + index)) bits |= 1 << index;
  return bits;
}
