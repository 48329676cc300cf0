import { type FontPlatform, Glyphs } from '../gi-bindings/script/glyphs.ts';
import type { HostOptions, SuppliedFont } from '../gi-bindings/script/host-options.ts';
import { bundledFace } from './bundled-faces.ts';
import { createContext } from './canvas-2d.ts';

async function register({ family, data, bold, italic }: SuppliedFont): Promise<() => void> {
  const descriptors = { weight: bold ? 'bold' : 'normal', style: italic ? 'italic' : 'normal' };
  const face = await new FontFace(family, data as BufferSource, descriptors).load();
  // A worker has fonts of its own.
  const { fonts } = globalThis.document ?? globalThis;
  fonts.add(face);
  return () => fonts.delete(face);
}

const platform: FontPlatform = {
  createContext: createContext as unknown as FontPlatform['createContext'],
  register,
  async readBundled(file: string): Promise<Uint8Array | undefined> {
    const base64 = await bundledFace(file);
    return base64 === undefined ? undefined : Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  },
};

/** In a browser, the font that a script names is used when the machine has it. */
export function openGlyphs({ fonts, systemFonts = true }: Pick<HostOptions, 'fonts' | 'systemFonts'>): Promise<Glyphs> {
  return Glyphs.open(platform, { fonts, systemFonts });
}
