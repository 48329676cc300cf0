import type { Glyphs } from '../gi-bindings/embedding/glyphs.ts';
import { DEFAULT_SIZE } from '../gi-bindings/embedding/host-options.ts';
import type { GlyphHost, GraphicsHost, Surface } from '../gi-bindings/host.ts';
import { ScriptError } from '../interpreter/errors.ts';
import { openGlyphs } from './browser-glyphs.ts';
import { browserJpeg } from './browser-jpeg.ts';
import { CanvasSurface } from './canvas-surface.ts';
import type { WebOptions } from './options.ts';
import { Presenter } from './presenter.ts';

/** The default framebuffer only ever receives finished, opaque frames. */
const ATTRIBUTES: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };

/** What a browser supplies for one script's graphics. */
export class BrowserGraphics implements GraphicsHost {
  readonly jpeg = browserJpeg;
  hasWindow = false;
  onContextLost: (() => void) | undefined;
  private readonly options: WebOptions;
  private readonly presenter = new Presenter();
  private glyphs: Promise<Glyphs> | undefined;

  constructor(options: WebOptions) {
    this.options = options;
  }

  openContext(): WebGL2RenderingContext {
    const canvas = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1);
    const gl = canvas?.getContext('webgl2', ATTRIBUTES);
    if (!gl) {
      const remedy = 'Turn on hardware acceleration in its settings, or use a newer one.';
      throw new ScriptError('graphics', `This browser gives no WebGL 2 context. ${remedy}`);
    }
    canvas.addEventListener('webglcontextlost', () => this.onContextLost?.());
    return gl;
  }

  closeContext(gl: WebGL2RenderingContext): void {
    this.onContextLost = undefined;
    this.glyphs?.then((glyphs) => glyphs.dispose()).catch(() => {});
    this.presenter.close();
    // Left to the garbage collector, it would count toward the 16 or so that a page may have.
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  openSurface(name: string, index: number): Surface | undefined {
    const { options } = this;
    const canvas = index === 0 ? options.canvas : options.openCanvas?.(name);
    if (canvas === undefined && index > 0) return undefined;
    this.hasWindow = true;
    if (canvas) return new CanvasSurface(canvas, options, this.presenter);
    return { width: options.width ?? DEFAULT_SIZE.width, height: options.height ?? DEFAULT_SIZE.height };
  }

  openGlyphs(): Promise<GlyphHost> {
    this.glyphs ??= openGlyphs(this.options);
    return this.glyphs;
  }

  setCaption(caption: string): void {
    this.options.onCaption?.(caption);
  }
}
