import type { FinishedFrame, GlyphHost, GraphicsHost, Picture, Surface } from '../gi-bindings/host.ts';
import type { Glyphs } from '../gi-bindings/script/glyphs.ts';
import { DEFAULT_SIZE } from '../gi-bindings/script/host-options.ts';
import { openGlyphs } from './browser-glyphs.ts';
import { browserJpeg } from './browser-jpeg.ts';
import type { AnyCanvas } from './canvas-2d.ts';
import { CanvasSurface } from './canvas-surface.ts';
import type { WebOptions } from './options.ts';
import { SharedContext } from './shared-context.ts';

/** What a browser supplies for one script's graphics. */
export class BrowserGraphics implements GraphicsHost {
  readonly jpeg = browserJpeg;
  hasWindow = false;
  /** Called when the script draws after the context was lost. A finished picture is not disturbed. */
  onContextLost: (() => void) | undefined;
  private readonly options: WebOptions;
  private readonly canvases: AnyCanvas[] = [];
  private context: SharedContext | undefined;
  private glyphs: Promise<Glyphs> | undefined;

  constructor(options: WebOptions) {
    this.options = options;
  }

  openContext(): WebGL2RenderingContext {
    this.context = SharedContext.get();
    return this.context.share(() => this.onContextLost?.());
  }

  closeContext(gl: WebGL2RenderingContext): void {
    this.glyphs?.then((glyphs) => glyphs.dispose()).catch(() => {});
    for (const canvas of this.canvases) this.context?.presenter.keep(canvas);
    this.context?.giveBack(gl);
  }

  openSurface(name: string, index: number): Surface | undefined {
    const { options } = this;
    const canvas = index === 0 ? options.canvas : options.openCanvas?.(name);
    if (canvas === undefined && index > 0) return undefined;
    this.hasWindow = true;
    if (canvas === undefined) {
      return { width: options.width ?? DEFAULT_SIZE.width, height: options.height ?? DEFAULT_SIZE.height };
    }
    this.canvases.push(canvas);
    const present = (frame: FinishedFrame): void => this.context?.presenter.present(canvas, frame);
    if ('style' in canvas) return new CanvasSurface(canvas, options, present);
    return { width: options.width ?? canvas.width, height: options.height ?? canvas.height, present };
  }

  /** Shows the picture of a script that has no window. */
  showWindowless(read: () => Picture | undefined): void {
    const { context, options } = this;
    if (options.canvas === undefined || this.hasWindow || context === undefined || context.isLost) return;
    const picture = read();
    if (picture) context.presenter.showPicture(options.canvas, picture);
  }

  openGlyphs(): Promise<GlyphHost> {
    this.glyphs ??= openGlyphs(this.options);
    return this.glyphs;
  }

  setCaption(caption: string): void {
    this.options.onCaption?.(caption);
  }
}
