import { ScriptError } from '../../../interpreter/errors.ts';
import { foldCase } from '../../../lang/source.ts';
import type { Gi, GiPart } from '../gi.ts';
import { Face } from './face.ts';
import type { Rasteriser } from './rasteriser.ts';
import { type Effects, type FaceRequest, type Font, parseEffects, parseFont } from './text-style.ts';

/** Past either of these the faces unused for longest are dropped, so text that keeps changing size holds steady memory. */
const MOST_FACES = 256;
const MOST_ATLAS_BYTES = 256 * 1024 * 1024;
const MOST_DESCRIPTIONS = 1024;

/** The same for every size of a font in one style. */
function styleKey({ family, bold, italic }: FaceRequest): string {
  return `${foldCase(family)},${Number(bold)}${Number(italic)}`;
}

function remembered<T>(known: Map<string, T>, written: string, parse: (written: string) => T): T {
  let parsed = known.get(written);
  if (parsed === undefined) {
    parsed = parse(written);
    if (known.size >= MOST_DESCRIPTIONS) known.clear();
    known.set(written, parsed);
  }
  return parsed;
}

/** The faces of one GI. The script's rasteriser must exist before a face is asked for. */
export class Fonts implements GiPart {
  private readonly gi: Gi;
  private readonly fonts = new Map<string, Font>();
  private readonly effectSets = new Map<string, Effects>();
  private readonly keys = new WeakMap<Font, string>();
  private readonly faces = new Map<string, { face: Face; lastUse: number }>();
  private uses = 0;

  constructor(gi: Gi) {
    this.gi = gi;
  }

  font(written: string): Font {
    return remembered(this.fonts, written, parseFont);
  }

  effects(written: string): Effects {
    return remembered(this.effectSets, written, parseEffects);
  }

  face(font: Font): Face {
    const key = this.keys.get(font) ?? this.keyOf(font);
    let entry = this.faces.get(key);
    if (entry === undefined || entry.face.isCluttered) {
      this.drop(key);
      this.dropUnused();
      entry = { face: new Face(this.gi, this.gi.graphics.rasteriser as Rasteriser, font), lastUse: 0 };
      this.faces.set(key, entry);
    }
    entry.lastUse = ++this.uses;
    return entry.face;
  }

  /** Frees the faces of one font and style, in one size or with size 0 in all. Without a font it frees every face. */
  free(font?: Font): void {
    for (const [key, { face }] of this.faces) {
      const { request } = face;
      if (!font || (styleKey(request) === styleKey(font) && (font.size === 0 || font.size === request.size)))
        this.drop(key);
    }
  }

  measure(): number {
    return [...this.faces.values()].reduce((bytes, { face }) => bytes + face.bytes, 0);
  }

  dispose(): void {
    this.free();
  }

  private keyOf(font: Font): string {
    if (font.size === 0) throw new ScriptError('argument', 'A font size of 0 is only for FreeTextBuffers.');
    const key = `${styleKey(font)},${font.size},${Number(font.smooth)}`;
    this.keys.set(font, key);
    return key;
  }

  private dropUnused(): void {
    const oldestFirst = [...this.faces].sort(([, first], [, second]) => first.lastUse - second.lastUse);
    let bytes = oldestFirst.reduce((sum, [, { face }]) => sum + face.atlas.bytes, 0);
    for (const [key, { face }] of oldestFirst) {
      if (this.faces.size < MOST_FACES && bytes < MOST_ATLAS_BYTES) return;
      bytes -= face.atlas.bytes;
      this.drop(key);
    }
  }

  private drop(key: string): void {
    this.faces.get(key)?.face.atlas.dispose();
    this.faces.delete(key);
  }
}
