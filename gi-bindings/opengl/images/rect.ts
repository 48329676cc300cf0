/** Pixels, counted from the bottom left. In a blit, a negative size mirrors. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function wholeOf({ width, height }: { width: number; height: number }): Rect {
  return { x: 0, y: 0, width, height };
}

/** The pixels that `rect` and `bounds` share; `undefined` when there are none. */
export function overlap(rect: Rect, bounds: Rect): Rect | undefined {
  const x = Math.max(Math.min(rect.x, rect.x + rect.width), bounds.x);
  const y = Math.max(Math.min(rect.y, rect.y + rect.height), bounds.y);
  const width = Math.min(Math.max(rect.x, rect.x + rect.width), bounds.x + bounds.width) - x;
  const height = Math.min(Math.max(rect.y, rect.y + rect.height), bounds.y + bounds.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
