import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { beforeAll } from 'vitest';
import { startPlayground } from '../../../node-host/playground-server.ts';
import { centreColour } from '../../test-support/screen.ts';
import { eventually, useChromium } from '../../test-support/web-page.ts';
import { linkTo } from '../project/link.ts';
import { type Contents, projectWith } from './projects.ts';

const DESKTOP: BrowserContextOptions = {
  viewport: { width: 1100, height: 600 },
  permissions: ['clipboard-read', 'clipboard-write'],
};

export interface PlaygroundSite {
  url: string;
  /** Opens an address, or a fragment of the playground's, in a fresh profile. */
  open(address: string, init?: () => void, options?: BrowserContextOptions): Promise<Page>;
  /** Opens a link to a project; text stands for a lone `test.sf`. */
  openWith(contents: Contents | string, init?: () => void): Promise<Page>;
}

/** The built playground, served as `sunflurry playground` does, and one Chromium for a test file. */
export function usePlayground(): PlaygroundSite {
  const open = useChromium();
  const site: PlaygroundSite = {
    url: '',
    async open(address, init, options) {
      const { page } = await open(new URL(address, site.url).href, { ...DESKTOP, ...options }, init);
      page.setDefaultTimeout(15_000);
      page.on('dialog', (dialog) => dialog.type() === 'prompt' || dialog.accept());
      return page;
    },
    async openWith(contents, init) {
      const page = await site.open(linkTo(projectWith(contents), site.url), init);
      await page.locator('#files button').first().waitFor();
      return page;
    },
  };
  beforeAll(async () => {
    const server = await startPlayground(0);
    site.url = server.url;
    return () => server.close();
  });
  return site;
}

/** Another tab of the same profile, at the same address. */
export async function secondTab(page: Page): Promise<Page> {
  const opening = page.context().waitForEvent('page');
  await page.evaluate(() => void window.open(location.href, '_blank', 'noopener'));
  const tab = await opening;
  await tab.locator('#files button').first().waitFor();
  return tab;
}

export function textOf(page: Page, selector: string): ReturnType<typeof eventually<Promise<string>>> {
  return eventually(() => page.locator(selector).innerText());
}

export const GREEN = [0, 255, 0] as const;

export function colourOf(page: Page): ReturnType<typeof eventually<Promise<number[]>>> {
  return eventually(() => centreColour(page.locator('#script')));
}

export function upload(name: string, content: string | Uint8Array): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

export function run(page: Page): Promise<void> {
  return page.keyboard.press('ControlOrMeta+Enter');
}

export function editorText(page: Page): ReturnType<typeof eventually<Promise<string>>> {
  return eventually(async () => (await page.locator('.cm-line').allTextContents()).join('\n'));
}

export function fileList(page: Page): ReturnType<typeof eventually<Promise<string[]>>> {
  return eventually(() => page.locator('#files button').allTextContents());
}

export function ownProjects(page: Page): ReturnType<typeof eventually<Promise<string[]>>> {
  return eventually(() => page.locator('optgroup[label^=Your] option').allTextContents());
}

export async function showFile(page: Page, path: string): Promise<void> {
  await page.locator('#files').getByTitle(path, { exact: true }).click();
}

export async function typeAt(page: Page, key: string, text: string): Promise<void> {
  await page.locator('.cm-content').focus();
  await page.keyboard.press(key);
  await page.keyboard.insertText(text);
}

export function replaceText(page: Page, text: string): Promise<void> {
  return typeAt(page, 'ControlOrMeta+a', text);
}

export async function answer(page: Page, button: string, text: string): Promise<void> {
  page.once('dialog', (dialog) => dialog.accept(text));
  await page.locator(button).click();
}

/** What a button, or another action, downloads. */
export async function downloaded(page: Page, action: string | (() => Promise<void>)): Promise<Buffer> {
  const acting = typeof action === 'string' ? (): Promise<void> => page.locator(action).click() : action;
  const [download] = await Promise.all([page.waitForEvent('download'), acting()]);
  return readFileSync(await download.path());
}

/** Waits until the page would let itself be closed without asking. */
export async function stored(page: Page): Promise<void> {
  await page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
}
