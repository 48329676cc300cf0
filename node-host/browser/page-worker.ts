import type { Browser, Page } from 'playwright-core';
import { ScriptError } from '../../interpreter/errors.ts';
import type { DrivenPage } from '../../web-host/page/driven.ts';
import type { Serve, Worker } from '../pool/worker-pool.ts';
import { PageServer } from './page-server.ts';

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
  private readonly site: PageServer;
  private serve: Serve | undefined;

  private constructor(page: Page, site: PageServer) {
    this.page = page;
    this.site = site;
  }

  static async start(browser: Browser, { code, onLog, onRemark }: PageSettings): Promise<PageWorker> {
    const [page, site] = await Promise.all([browser.newPage(), PageServer.start(code)]);
    const worker = new PageWorker(page, site);
    page.on('console', (message) => (message.args().length > 0 ? onLog : onRemark)?.(message.text()));
    page.on('pageerror', (error) => onLog?.(`${error.stack}`));
    page.on('crash', () => worker.end());
    page.on('close', () => site.close());
    await page.exposeFunction('askNode' satisfies keyof DrivenPage, async (request: object) =>
      site.pack(Object(await worker.serve?.(site.unpack(request) as never))),
    );
    await page.goto(site.url);
    return worker;
  }

  async ask(job: object, serve?: Serve): Promise<unknown> {
    this.serve = serve;
    try {
      const doJob = (job: object): Promise<object> => (globalThis as unknown as DrivenPage).doJob(job as never);
      return this.site.unpack(await this.page.evaluate(doJob, this.site.pack(job)));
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
