import type { Browser, Page } from 'playwright-core';
import { ScriptError } from '../../interpreter/errors.ts';
import type { DrivenPage } from '../../web-host/page/driven.ts';
import type { Serve, Worker } from '../pool/worker-pool.ts';

export interface PageSettings {
  /** `web-host/page/driven.ts` as a classic script. */
  code: string;
  /** Hears what the page's code logs, and errors that nothing caught. */
  onLog?(text: string): void;
  /** Hears what the browser itself puts on the console, such as WebGL's complaints and advice. */
  onRemark?(text: string): void;
}

/** A page, with a process of its own in the browser, that runs scripts on the web host. */
export class PageWorker implements Worker {
  usable = true;
  private readonly page: Page;
  private serve: Serve | undefined;

  private constructor(page: Page) {
    this.page = page;
  }

  static async start(browser: Browser, { code, onLog, onRemark }: PageSettings): Promise<PageWorker> {
    const page = await browser.newPage();
    const worker = new PageWorker(page);
    page.on('console', (message) => (message.args().length > 0 ? onLog : onRemark)?.(message.text()));
    page.on('pageerror', (error) => onLog?.(`${error.stack}`));
    page.on('crash', () => worker.end());
    await page.exposeFunction('askNode' satisfies keyof DrivenPage, (request: never) => worker.serve?.(request));
    await page.evaluate(`${code}\n//# sourceURL=web-host.js`);
    return worker;
  }

  async ask(job: object, serve?: Serve): Promise<unknown> {
    this.serve = serve;
    try {
      return await this.page.evaluate((job) => (globalThis as unknown as DrivenPage).doJob(job as never), job);
    } catch (cause) {
      if (this.usable && !this.page.isClosed()) throw cause;
      throw new ScriptError('host', "The browser's page crashed or was closed. It may have run out of memory.", {
        cause,
      });
    }
  }

  end(): void {
    this.usable = false;
    this.serve = undefined;
    this.page.close().catch(() => {});
  }
}
