/** A glyph's premultiplied RGBA pixels, top row first. `left` and `top` count from the pen, on the baseline. */
export interface Bitmap {
  left: number;
  top: number;
  width: number;
  height: number;
  texels: Uint8Array;
}

/** A glyph as the canvas drew it in white. */
export interface Drawing {
  image: ImageData;
  penX: number;
  penY: number;
  /** The columns that count. */
  from: number;
  to: number;
}

/** Cuts the drawing down to the pixels whose `alphaAt` is not 0. They are white unless `coloured`. */
export function inkOf(drawing: Drawing, alphaAt: (at: number) => number, coloured: boolean): Bitmap | undefined {
  const { width, height, data } = drawing.image;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = drawing.from; x < drawing.to; x++) {
      if (alphaAt(4 * (y * width + x)) === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return undefined;
  const texels = new Uint8Array(4 * (right - left) * (bottom - top));
  for (let y = top, out = 0; y < bottom; y++) {
    for (let at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4) {
      const alpha = alphaAt(at);
      for (let i = 0; i < 3; i++) texels[out++] = coloured ? Math.round((data[at + i] * alpha) / 255) : alpha;
      texels[out++] = alpha;
    }
  }
  return { left: left - drawing.penX, top: top - drawing.penY, width: right - left, height: bottom - top, texels };
}
