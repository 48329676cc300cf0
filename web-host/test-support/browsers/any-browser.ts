import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { openChromium } from './chromium-tab.ts';
import { openFirefox } from './firefox-tab.ts';
import type { BrowserName, Tab } from './tab.ts';
import { openWebKit } from './webkit-tab.ts';

const OPENERS: Record<BrowserName, () => Promise<Tab>> = {
  chromium: openChromium,
  firefox: openFirefox,
  webkit: openWebKit,
};

export const browserName = (process.env.TEST_BROWSER ?? 'chromium') as BrowserName;

/**
 * One tab for a test file, in the browser that `TEST_BROWSER` names. A test fails on errors that its page noted.
 * The page is left after each test, unless they share `onePage`.
 */
export function useTab({ onePage = false } = {}): Tab {
  const tab = {} as Tab;
  beforeAll(async () => {
    Object.assign(tab, await OPENERS[browserName]());
  });
  afterEach(async () => {
    const errors = await tab.evaluate(() => Reflect.get(window, 'pageErrors')?.splice(0) ?? []);
    if (!onePage) await tab.goto('about:blank');
    expect(errors).toEqual([]);
  });
  afterAll(() => tab.close?.());
  return tab;
}

/** The red, green and blue shown at each point. */
export async function coloursAt(tab: Tab, points: number[][]): Promise<number[][]> {
  const { width, data } = await tab.screenshot();
  const starts = points.map(([x, y]) => 4 * (Math.floor(y) * width + Math.floor(x)));
  return starts.map((start) => [...data.subarray(start, start + 3)]);
}
