import { fileURLToPath } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../node-host/browser/launch.ts';
import { bundleForBrowser } from './bundle.ts';
import { pageErrors } from './screen.ts';
import { type Site, startSite } from './site.ts';

export interface OpenedPage {
  page: Page;
  /** What the page threw or logged as an error. A test fails unless it takes them out. */
  errors: string[];
}

/** One Chromium for a test file. Gives a function that opens an address in a fresh profile. */
export function useChromium(): (
  url: string,
  options?: BrowserContextOptions,
  init?: () => void,
) => Promise<OpenedPage> {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  const opened: OpenedPage[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const closing = opened.splice(0);
    for (const { page } of closing) await page.close();
    expect(closing.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (url, options, init) => {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
    opened.push({ page, errors: pageErrors(page) });
    if (init) await page.addInitScript(init);
    await page.goto(url);
    return opened[opened.length - 1];
  };
}

/** `expect.poll`, patient enough for a busy machine. */
export function eventually<T>(read: () => T, timeout = 15_000): ReturnType<typeof expect.poll<T>> {
  return expect.poll(read, { timeout });
}

/** Not every browser's driver tells of errors, so the page notes them itself. */
const NOTE_ERRORS = `window.pageErrors = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (event) => pageErrors.push(type + ': ' + (event.message ?? event.reason ?? event.blockedURI)));`;

/**
 * A site whose pages have the entry `./web`, bundled from source, as the global `sunflurry`. Its policy allows no
 * eval and no inline code or style. Gives a function that puts `body` and `files` there.
 */
export function useWebSite(): (body: string, files?: Record<string, string | Uint8Array>) => Site {
  const served: Record<string, string | Uint8Array> = {};
  let site: Site;
  beforeAll(async () => {
    served['/web.js'] = await bundleForBrowser(fileURLToPath(new URL('../index.ts', import.meta.url)), 'sunflurry');
    served['/errors.js'] = NOTE_ERRORS;
    site = await startSite(served, { 'content-security-policy': "default-src 'self'" });
  });
  afterAll(() => site.close());
  return (body, files) => {
    const scripts = '<script src="/errors.js"></script><script src="/web.js"></script>';
    const page = `<!doctype html><link rel="stylesheet" href="/page.css">${scripts}${body}`;
    Object.assign(served, { '/index.html': page, '/page.css': '' }, files);
    site.requests.length = 0;
    return site;
  };
}
