import { Glyphs } from '../gi-bindings/embedding/glyphs.ts';
import type { HostOptions, SuppliedFont } from '../gi-bindings/embedding/host-options.ts';

/** Registered once for the page. */
let bundledFont: Promise<unknown> | undefined;

async function register({ family, data, bold, italic }: SuppliedFont): Promise<() => void> {
  const descriptors = { weight: bold ? 'bold' : 'normal', style: italic ? 'italic' : 'normal' };
  const face = await new FontFace(family, data as BufferSource, descriptors).load();
  document.fonts.add(face);
  return () => document.fonts.delete(face);
}

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return context as unknown as CanvasRenderingContext2D;
}

/** In a browser, the font that a script names is used when the machine has it. */
export async function openGlyphs({
  fonts,
  systemFonts = true,
}: Pick<HostOptions, 'fonts' | 'systemFonts'>): Promise<Glyphs> {
  const { bundledFaces } = await import('./bundled-faces.ts');
  bundledFont ??= Promise.all(bundledFaces.map(register));
  await bundledFont;
  return Glyphs.open({ createContext, register }, { fonts, systemFonts });
}
