import { type FontPlatform, Glyphs } from '../gi-bindings/embedding/glyphs.ts';
import type { HostOptions, SuppliedFont } from '../gi-bindings/embedding/host-options.ts';
import { createContext } from './canvas-2d.ts';

/** Registered once for the page. */
let bundledFont: Promise<unknown> | undefined;

async function register({ family, data, bold, italic }: SuppliedFont): Promise<() => void> {
  const descriptors = { weight: bold ? 'bold' : 'normal', style: italic ? 'italic' : 'normal' };
  const face = await new FontFace(family, data as BufferSource, descriptors).load();
  // A worker has fonts of its own.
  const { fonts } = globalThis.document ?? globalThis;
  fonts.add(face);
  return () => fonts.delete(face);
}

/** In a browser, the font that a script names is used when the machine has it. */
export async function openGlyphs({
  fonts,
  systemFonts = true,
}: Pick<HostOptions, 'fonts' | 'systemFonts'>): Promise<Glyphs> {
  const { bundledFaces } = await import('./bundled-faces.ts');
  bundledFont ??= Promise.all(bundledFaces.map(register));
  await bundledFont;
  return Glyphs.open(
    { createContext: createContext as unknown as FontPlatform['createContext'], register },
    { fonts, systemFonts },
  );
}
