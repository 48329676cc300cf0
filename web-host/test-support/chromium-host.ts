import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import type { FileContents } from '../../gi-bindings/embedding/memory-files.ts';
import type { Picture } from '../../gi-bindings/host.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { WebOptions } from '../options.ts';
import { bundleForBrowser } from './bundle.ts';
import { launchChromium } from './chromium.ts';
import type * as InPage from './in-page.ts';

declare const inPage: typeof InPage;

export interface ChromiumResult {
  messages: string[];
  /** Warnings and errors. */
  diagnostics: Diagnostic[];
  warnings: Diagnostic[];
  frames: number;
  picture: Picture | undefined;
  /** What the script saved, by its path with forward slashes and no drive. */
  files: Record<string, Uint8Array>;
  /** The formatted error, when the script failed. */
  failure: string | undefined;
  /** What the page's console said, such as WebGL's complaints. */
  browserLog: string[];
}

function bytesOf(base64: string): Uint8Array {
  return new Uint8Array(Buffer.from(base64, 'base64'));
}

/** Runs scripts on the virtual clock in one page of real Chromium, with the web host bundled from source. */
export class ChromiumHost {
  private readonly browser: Browser;
  private readonly page: Page;
  private readonly log: string[] = [];

  private constructor(browser: Browser, page: Page) {
    this.browser = browser;
    this.page = page;
    page.on('console', (message) => this.log.push(message.text()));
    page.on('pageerror', (error) => this.log.push(`${error.stack}`));
  }

  static async open(): Promise<ChromiumHost> {
    const bundle = await bundleForBrowser(fileURLToPath(new URL('in-page.ts', import.meta.url)), 'inPage');
    const browser = await launchChromium();
    const host = new ChromiumHost(browser, await browser.newPage());
    await host.page.addScriptTag({ content: `${bundle}\n//# sourceURL=web-host.js` });
    return host;
  }

  /** Options must be plain data. */
  async run(input: ScriptInput, given: WebOptions & { files?: FileContents } = {}): Promise<ChromiumResult> {
    const { files = {}, ...options } = given;
    const encoded = Object.entries(files).map(([path, content]) => [path, Buffer.from(content).toString('base64')]);
    const call: unknown[] = [input, options, encoded];
    const outcome = await this.page.evaluate((args) => inPage.run(...(args as Parameters<typeof inPage.run>)), call);
    return {
      ...outcome,
      failure: outcome.failure,
      warnings: outcome.diagnostics.filter(({ severity }) => severity === 'warning'),
      picture: outcome.picture && { ...outcome.picture, data: bytesOf(outcome.picture.data) },
      files: Object.fromEntries(Object.entries(outcome.files).map(([path, bytes]) => [path, bytesOf(bytes)])),
      browserLog: this.log.splice(0),
    };
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
