import type { Budget } from '../../../interpreter/budget.ts';
import type { GlyphHost } from '../../host.ts';
import type { FaceRequest } from './text-style.ts';

const PIXELS_PER_POINT = 96 / 72;

/** How much of each pixel a glyph covers, top row first. `left` and `top` count from the pen, on the baseline. */
export interface Bitmap {
  left: number;
  top: number;
  width: number;
  height: number;
  coverage: Uint8Array;
}

export function pixelSize(face: FaceRequest): number {
  return face.size * PIXELS_PER_POINT;
}

/** Draws single characters with the host's Canvas 2D. A character that no font has becomes a hollow box. */
export class Rasteriser {
  private readonly host: GlyphHost;
  private readonly budget: Budget;
  private canvas: CanvasRenderingContext2D;
  private width = 1;
  private height = 1;

  constructor(host: GlyphHost, budget: Budget) {
    this.host = host;
    this.budget = budget;
    this.canvas = host.createContext(1, 1);
  }

  /** Whole pixels above and below the baseline. */
  lineMetrics(face: FaceRequest): { ascent: number; descent: number } {
    this.selectFont(face, 'x');
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = this.canvas.measureText('x');
    return { ascent: Math.max(1, Math.round(fontBoundingBoxAscent)), descent: Math.round(fontBoundingBoxDescent) };
  }

  /** Rounded to whole pixels, so that every glyph of a line is as sharp as the first. */
  advance(face: FaceRequest, character: string): number {
    return Math.round(
      this.selectFont(face, character) ? this.canvas.measureText(character).width : 0.6 * pixelSize(face),
    );
  }

  /** The glyph, thickened by `outline` pixels all round; `undefined` when it has no ink. */
  draw(face: FaceRequest, character: string, advance: number, outline: number): Bitmap | undefined {
    // Hosts disagree about a glyph's bounds, so it is drawn with room to spare and its ink is then found.
    const em = pixelSize(face);
    const penX = Math.ceil(0.75 * em + outline) + 1;
    const penY = Math.ceil(1.25 * em + outline) + 1;
    const width = advance + 2 * penX;
    const height = penY + Math.ceil(0.5 * em + outline) + 1;
    const canvas = this.blankCanvas(width, height);
    canvas.fillStyle = canvas.strokeStyle = '#fff';
    canvas.lineJoin = 'round';
    if (this.selectFont(face, character)) {
      canvas.lineWidth = 2 * outline;
      if (outline > 0) canvas.strokeText(character, penX, penY);
      canvas.fillText(character, penX, penY);
    } else {
      canvas.lineWidth = Math.max(1, Math.round(em / 16)) + 2 * outline;
      canvas.strokeRect(penX + 0.15 * advance, penY - 0.7 * em, 0.7 * advance, 0.68 * em);
    }
    return inkOf(canvas.getImageData(0, 0, width, height), penX, penY, face.smooth);
  }

  private blankCanvas(width: number, height: number): CanvasRenderingContext2D {
    this.budget.check('textureSize', Math.max(width, height) / 2);
    this.budget.work(1000 + width * height);
    if (width > this.width || height > this.height) {
      this.width = Math.max(2 * width, this.width);
      this.height = Math.max(height, this.height);
      this.canvas = this.host.createContext(this.width, this.height);
    }
    this.canvas.clearRect(0, 0, width, height);
    return this.canvas;
  }

  private selectFont(face: FaceRequest, character: string): boolean {
    const families = this.host.families(face, character);
    if (families === undefined) return false;
    this.canvas.font = `${face.italic ? 'italic ' : ''}${face.bold ? 'bold ' : ''}${pixelSize(face).toFixed(2)}px ${families}`;
    return true;
  }
}

function inkOf({ width, height, data }: ImageData, penX: number, penY: number, smooth: boolean): Bitmap | undefined {
  const coverageAt = (x: number, y: number): number => {
    const alpha = data[4 * (y * width + x) + 3];
    return smooth ? alpha : 255 * (alpha >> 7);
  };
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (coverageAt(x, y) === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return undefined;
  const coverage = new Uint8Array((right - left) * (bottom - top));
  for (let y = top, at = 0; y < bottom; y++) for (let x = left; x < right; x++) coverage[at++] = coverageAt(x, y);
  return { left: left - penX, top: top - penY, width: right - left, height: bottom - top, coverage };
}
