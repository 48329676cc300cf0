import * as GL from '../../opengl/constants.generated.ts';
import { Texture } from '../../opengl/textures/texture.ts';
import type { Gi } from '../gi.ts';
import { fillTexture, rgbaImage } from '../textures/texture-pixels.ts';
import type { Bitmap } from './ink.ts';

const SMALLEST_PAGE = 128;
const LARGEST_PAGE = 2048;
/** A first page has room for about this many glyphs along a side. */
const GLYPHS_PER_SIDE = 8;

/** One square texture of glyphs, filled row by row. Every channel holds the coverage, except in colour emoji. */
export interface Page {
  texture: Texture;
  side: number;
}

/** A rectangle on a page. `left` and `top` are pixels from the pen; `u` and `v` are its texture coordinates there. */
export interface Cell {
  page: Page;
  left: number;
  top: number;
  width: number;
  height: number;
  u: number;
  v: number;
  uSize: number;
  vSize: number;
}

/** The textures of one face. A full page stays as it is, and the next is larger. */
export class Atlas {
  readonly pages: Page[] = [];
  bytes = 0;
  private readonly gi: Gi;
  private nextSide: number;
  private x = 0;
  private y = 0;
  private rowHeight = 0;

  constructor(gi: Gi, lineHeight: number) {
    this.gi = gi;
    this.nextSide = Math.max(SMALLEST_PAGE, 2 ** Math.ceil(Math.log2(GLYPHS_PER_SIDE * lineHeight)));
  }

  /** Stores a bitmap with `margin` empty pixels around it. */
  add(bitmap: Bitmap, margin: number): Cell {
    const width = bitmap.width + 2 * margin;
    const height = bitmap.height + 2 * margin;
    const page = this.makeRoom(width, height);
    const extent = { width: bitmap.width, height: bitmap.height, depth: 1 };
    const image = rgbaImage(extent, bitmap.texels);
    page.texture.write(GL.TEXTURE_2D, 0, image, this.x + margin, this.y + margin);
    const { side } = page;
    const [left, top, u, v] = [bitmap.left - margin, bitmap.top - margin, this.x / side, this.y / side];
    this.x += width;
    this.rowHeight = Math.max(this.rowHeight, height);
    return { page, left, top, width, height, u, v, uSize: width / side, vSize: height / side };
  }

  dispose(): void {
    this.gi.context.flush();
    for (const { texture } of this.pages.splice(0)) texture.dispose();
  }

  private makeRoom(width: number, height: number): Page {
    const page = this.pages.at(-1);
    if (page !== undefined && this.x + width > page.side) this.startRow(this.y + this.rowHeight);
    if (page !== undefined && width <= page.side && this.y + height <= page.side) return page;
    const { context, runtime } = this.gi;
    const side = Math.max(width, height, Math.min(this.nextSide, LARGEST_PAGE, runtime.budget.limits.textureSize));
    runtime.budget.check('textureSize', side);
    context.device.checkRoom(4 * side * side);
    const fresh = { texture: new Texture(context, 0, GL.TEXTURE_2D), side };
    fillTexture(fresh.texture, { width: side, height: side, depth: 1 });
    fresh.texture.setParameter(GL.TEXTURE_MIN_FILTER, [GL.LINEAR]);
    this.pages.push(fresh);
    this.bytes += 4 * side * side;
    this.nextSide = 2 * side;
    this.startRow(0);
    return fresh;
  }

  private startRow(y: number): void {
    this.x = 0;
    this.y = y;
    this.rowHeight = 0;
  }
}
