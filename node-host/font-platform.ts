import { readFile } from 'node:fs/promises';
import type { FontPlatform } from '../gi-bindings/script/glyphs.ts';
import type { SuppliedFont } from '../gi-bindings/script/host-options.ts';
import { loadCanvasPackage } from './canvas-package.ts';
import { packagePath } from './package-root.ts';

let platform: Promise<FontPlatform> | undefined;

async function load(): Promise<FontPlatform> {
  const { createCanvas, GlobalFonts } = await loadCanvasPackage('Text');
  const register = ({ family, data, bold, italic }: SuppliedFont): (() => void) => {
    const face = { weight: bold ? '700' : '400', style: italic ? 'italic' : 'normal' } as const;
    const key = GlobalFonts.register(Buffer.from(data), family, face);
    if (key === null) throw new Error('The font was refused.');
    return () => GlobalFonts.remove(key);
  };
  return {
    register,
    readBundled: (file) => readFile(packagePath('gi-bindings', 'script', 'fonts', file)),
    createContext(width: number, height: number): CanvasRenderingContext2D {
      const context = createCanvas(width, height).getContext('2d');
      // The default follows the machine's language, which can change glyphs.
      context.lang = 'en';
      return context as unknown as CanvasRenderingContext2D;
    },
  };
}

export function loadFontPlatform(): Promise<FontPlatform> {
  platform ??= load();
  return platform;
}
