import type { FrameStatistics } from '../gi-bindings/host.ts';
import { filesFor } from '../gi-bindings/script/host-options.ts';
import { isFiles } from '../gi-bindings/script/memory-files.ts';
import { Script } from '../gi-bindings/script/script.ts';
import type { ScriptInput } from '../interpreter/options.ts';
import type { Task } from '../interpreter/threads/task.ts';
import type { Diagnostic } from '../lang/diagnostic.ts';
import { BrowserGraphics } from './browser-graphics.ts';
import { frameClock } from './frame-clock.ts';
import { type WebOptions, withModuleOptions } from './options.ts';
import { SavedFiles } from './saved-files.ts';
import { contextLost } from './shared-context.ts';
import { UrlFiles } from './url-files.ts';

/** Reading pixels back is slow, so a GI without a window is shown at most this often while it draws. */
const PICTURE_MILLISECONDS = 50;

// biome-ignore lint/correctness/useYield: a thread that fails at once ends the run like any other error
function* failForLostContext(): Task {
  throw contextLost();
}

function unkept({ message }: Error): Diagnostic {
  const problem = `The browser does not keep the script's files, so they last only until the page closes: ${message}`;
  return { severity: 'warning', code: 'saves-not-kept', message: problem };
}

/** A script in a browser. */
export class WebScript extends Script {
  private readonly browser: BrowserGraphics;
  private readonly loading: AbortController;
  private readonly saved: SavedFiles | undefined;
  private pictureDue = 0;

  constructor(input: ScriptInput, given: WebOptions) {
    const options = withModuleOptions(input, given);
    const browser = new BrowserGraphics(options);
    const loading = new AbortController();
    const settings = { ...options, clock: options.clock === 'real' ? frameClock : (options.clock ?? frameClock) };
    const files = filesFor(settings, new UrlFiles(options, loading.signal));
    const { saves } = options;
    const saved =
      saves && !isFiles(options.files)
        ? new SavedFiles(saves, files, (error) => options.onDiagnostic?.(unkept(error)))
        : undefined;
    super(input, browser, {
      ...settings,
      files: saved ?? files,
      onFrame: (statistics: FrameStatistics) => {
        if (!browser.hasWindow && performance.now() >= this.pictureDue) this.showWindowless();
        options.onFrame?.(statistics);
      },
    });
    this.browser = browser;
    this.loading = loading;
    this.saved = saved;
    browser.onContextLost = (): void => this.runtime.spawn('graphics', failForLostContext());
  }

  /** Whether a saved file is one to take away: a picture, a report, or anything that is kept nowhere else. */
  isForVisitor(path: string): boolean {
    if (this.saved === undefined || this.saved.hasFailed || /\.(png|jpe?g|bmp)$/i.test(path)) return true;
    return !this.browser.hasWindow && !this.saved.wasAskedFor(path);
  }

  override async run(): Promise<void> {
    await super.run();
    this.showWindowless();
  }

  override dispose(): void {
    this.browser.onContextLost = undefined;
    super.dispose();
    this.loading.abort();
  }

  private showWindowless(): void {
    this.browser.showWindowless(() => this.readPixels());
    this.pictureDue = performance.now() + PICTURE_MILLISECONDS;
  }
}
