import type { Picture } from '../../../gi-bindings/host.ts';

export type BrowserName = 'chromium' | 'firefox' | 'webkit';

/** What tests need of a browser, in each of the three. Input is real, and positions are CSS pixels of the viewport. */
export interface Tab {
  goto(url: string): Promise<void>;
  /** Runs `inPage` there, whatever the page's policy. Its argument and result are JSON. */
  evaluate<Result, Argument>(inPage: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>>;
  /** The viewport, which is at least 640 by 540. */
  screenshot(): Promise<Picture>;
  click(x: number, y: number): Promise<void>;
  wheel(x: number, y: number, deltaY: number): Promise<void>;
  press(key: 'Tab' | 'Space' | 'ArrowDown' | 'ArrowUp'): Promise<void>;
  close(): Promise<void>;
}
