export function clamp(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}

export function clampUnit(value: number): number {
  return clamp(value, 0, 1);
}

export function series(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

export function indicesWhere(count: number, holds: (index: number) => unknown): number[] {
  const indices: number[] = [];
  for (let index = 0; index < count; index++) if (holds(index)) indices.push(index);
  return indices;
}
