import type { GraphicsHost } from '../gi-bindings/host.ts';
import { Glyphs } from '../gi-bindings/script/glyphs.ts';
import { DEFAULT_SIZE, type HostOptions } from '../gi-bindings/script/host-options.ts';
import { loadFontPlatform } from './font-platform.ts';
import { closeContext, openContext } from './gl/contexts.ts';
import { headlessJpeg } from './headless-jpeg.ts';

/** The graphics host of one script. Nothing native is loaded until the script draws. */
export function headlessHost(options: HostOptions): GraphicsHost {
  const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height } = options;
  let glyphs: Promise<Glyphs> | undefined;
  return {
    jpeg: headlessJpeg,
    openContext,
    closeContext(gl: WebGL2RenderingContext): void {
      closeContext(gl);
      // A failure to open them was given to the script already.
      glyphs?.then((opened) => opened.dispose()).catch(() => {});
    },
    openSurface: () => ({ width, height }),
    openGlyphs(): Promise<Glyphs> {
      glyphs ??= loadFontPlatform().then((platform) => Glyphs.open(platform, options));
      return glyphs;
    },
  };
}
