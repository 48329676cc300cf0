import type { BrowserContextOptions, CDPSession, Locator, Page } from 'playwright-core';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

interface Finger {
  id: number;
  x: number;
  y: number;
}

/** Several real touches at once, in Chromium. */
export class Fingers {
  private readonly devtools: CDPSession;
  private down: Finger[] = [];

  private constructor(devtools: CDPSession) {
    this.devtools = devtools;
  }

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts one more finger on the middle of `target`. */
  async press(target: Locator): Promise<Finger> {
    const { x, y, width, height } = await target.evaluate((part) => part.getBoundingClientRect().toJSON());
    const finger = { id: this.down.length, x: x + width / 2, y: y + height / 2 };
    this.down.push(finger);
    await this.send('touchStart');
    return finger;
  }

  async move(finger: Finger, right: number, down: number): Promise<void> {
    const steps = 4;
    for (let step = 0; step < steps; step++) {
      finger.x += right / steps;
      finger.y += down / steps;
      await this.send('touchMove');
    }
  }

  /** Lifts them all. */
  async lift(): Promise<void> {
    this.down = [];
    await this.send('touchEnd');
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd'): Promise<void> {
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: this.down });
  }
}
