import { launchChromium } from '../../../node-host/browser/launch.ts';
import { screenshot } from '../screen.ts';
import type { Tab } from './tab.ts';

export async function openChromium(): Promise<Tab> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 640, height: 540 } });
  return {
    async goto(url: string): Promise<void> {
      await page.goto(url);
    },
    evaluate: page.evaluate.bind(page) as Tab['evaluate'],
    screenshot: () => screenshot(page),
    click: (x, y) => page.mouse.click(x, y),
    async wheel(x: number, y: number, deltaY: number): Promise<void> {
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, deltaY);
    },
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}
