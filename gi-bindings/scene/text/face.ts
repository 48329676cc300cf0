import type { Gi } from '../gi.ts';
import { Atlas, type Cell } from './atlas.ts';
import { type Bitmap, pixelSize, type Rasteriser } from './rasteriser.ts';
import type { FaceRequest } from './text-style.ts';

const GLYPH_BYTES = 400;
/** An empty pixel around each glyph keeps its neighbours out when the texture is filtered. */
const GUTTER = 1;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
const SOLID: Bitmap = { left: 0, top: 0, width: 2, height: 2, coverage: Uint8Array.of(255, 255, 255, 255) };

export interface Glyph {
  character: string;
  advance: number;
  /** How far the ink reaches past the advance. */
  overhang: number;
  /** Absent when the glyph has no ink. */
  cell: Cell | undefined;
}

/** The glyphs of one font, size and style, drawn as they are first needed. */
export class Face {
  readonly request: FaceRequest;
  readonly atlas: Atlas;
  readonly ascent: number;
  readonly lineHeight: number;
  /** The thickness of an underline, and the distances of it and of a strikeout below the top of the line. */
  readonly rules: { thickness: number; underline: number; strikeout: number };
  /** Estimated script memory. */
  bytes = GLYPH_BYTES;
  private readonly gi: Gi;
  private readonly rasteriser: Rasteriser;
  private readonly glyphs = new Map<number, Glyph>();
  /** By outline width; a negative width leaves only room for an outline. */
  private readonly outlined = new Map<number, Map<Glyph, Cell | undefined>>();
  private solidCell: Cell | undefined;

  constructor(gi: Gi, rasteriser: Rasteriser, request: FaceRequest) {
    const { ascent, descent } = rasteriser.lineMetrics(request);
    const em = pixelSize(request);
    const thickness = Math.max(1, Math.round(em / (request.bold ? 10 : 14)));
    this.gi = gi;
    this.rasteriser = rasteriser;
    this.request = request;
    this.ascent = ascent;
    this.lineHeight = ascent + descent;
    this.rules = {
      thickness,
      underline: ascent + Math.max(1, Math.round(em / 12)),
      strikeout: ascent - Math.round(0.27 * em + thickness / 2),
    };
    this.atlas = new Atlas(gi, this.lineHeight);
  }

  glyph(codePoint: number): Glyph {
    return this.glyphs.get(codePoint) ?? this.addGlyph(codePoint);
  }

  /** The glyph thickened by `width` pixels, or with a negative width unchanged but with that much room around it. */
  outlinedCell(glyph: Glyph, width: number): Cell | undefined {
    if (width === 0 || glyph.cell === undefined) return glyph.cell;
    let cells = this.outlined.get(width);
    if (cells === undefined) {
      cells = new Map();
      this.outlined.set(width, cells);
    }
    if (!cells.has(glyph)) {
      this.charge();
      const bitmap = this.rasteriser.draw(this.request, glyph.character, glyph.advance, Math.max(0, width));
      cells.set(glyph, bitmap && this.atlas.add(bitmap, GUTTER + Math.ceil(Math.max(0, -width))));
    }
    return cells.get(glyph);
  }

  /** One fully covered point, for backgrounds and rules. */
  solid(): Cell {
    if (this.solidCell === undefined) {
      const cell = this.atlas.add(SOLID, GUTTER);
      this.solidCell = { ...cell, u: cell.u + cell.uSize / 2, v: cell.v + cell.vSize / 2, uSize: 0, vSize: 0 };
    }
    return this.solidCell;
  }

  private addGlyph(codePoint: number): Glyph {
    this.charge();
    const character = String.fromCodePoint(codePoint);
    const glyph: Glyph = { character, advance: 0, overhang: 0, cell: undefined };
    if (!INVISIBLE.test(character)) {
      glyph.advance = this.rasteriser.advance(this.request, character);
      const bitmap = this.rasteriser.draw(this.request, character, glyph.advance, 0);
      if (bitmap !== undefined) {
        glyph.overhang = Math.max(0, bitmap.left + bitmap.width - glyph.advance);
        glyph.cell = this.atlas.add(bitmap, GUTTER);
      }
    }
    this.glyphs.set(codePoint, glyph);
    return glyph;
  }

  private charge(): void {
    this.gi.runtime.budget.allocate(GLYPH_BYTES);
    this.bytes += GLYPH_BYTES;
  }
}
