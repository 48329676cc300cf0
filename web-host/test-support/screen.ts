import { decode } from 'fast-png';
import type { Locator, Page } from 'playwright-core';
import type { Picture } from '../../gi-bindings/host.ts';

export function pictureOf(png: Uint8Array): Picture {
  const { width, height, data, channels } = decode(png);
  const rgba = Uint8Array.from({ length: 4 * width * height }, (_, at) =>
    at % 4 === 3 ? 255 : data[(at >> 2) * channels + (at % 4)],
  );
  return { width, height, data: rgba };
}

/** What the user sees there. */
export async function screenshot(target: Page | Locator): Promise<Picture> {
  return pictureOf(await target.screenshot());
}

/** The red, green and blue shown in the middle of `target`. */
export async function centreColour(target: Page | Locator): Promise<number[]> {
  const { width, height, data } = await screenshot(target);
  const at = 4 * ((height >> 1) * width + (width >> 1));
  return [...data.subarray(at, at + 3)];
}

/** Collects what a page throws or logs as an error, a breach of its Content-Security-Policy included. */
export function pageErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`${error.stack}`));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico')) errors.push(message.text());
  });
  return errors;
}
