// Where a debugged script runs: in this process, or in a page.
import { readFileSync } from 'node:fs';
import { Debuggee, type DebuggeeOptions, type Emit, type Reply } from '../../gi-bindings/debugging/debuggee.ts';
import { type AdapterSide, link, type PageSide, type Wire } from '../../gi-bindings/debugging/page-link.ts';
import { BrowserRunner } from '../browser/browser-runner.ts';
import { launchChromium } from '../browser/launch.ts';
import { packagePath } from '../package-root.ts';
import { type Serve, type Worker, WorkerPool } from '../pool/worker-pool.ts';
import { HeadlessRunner, type Runner } from '../runner.ts';

export interface Target {
  runner: Runner;
  answer(command: string, args: unknown): Reply | Promise<Reply>;
}

/** A page that is being shown. */
export interface OpenPage extends Wire {
  close(): Promise<void>;
}

const ENDED = 'The script has ended.';
const STYLE = `body { display: flex; flex-direction: column; height: 100vh; margin: 0; padding: 0; background: #14161c }
canvas { flex: 1; width: 100%; min-height: 0; object-fit: contain !important; outline: none }
#still { position: fixed; inset: 0; height: 100%; pointer-events: none; background: inherit }`;

export function inThisProcess(options: DebuggeeOptions, emit: Emit): Target {
  const debuggee = new Debuggee(options, emit);
  const headless = new HeadlessRunner();
  return {
    runner: {
      run: (input, given, keeping) => headless.run(input, given, { ...keeping, onCreate: debuggee.take }),
      close: () => headless.close(),
    },
    answer: (command, args) => debuggee.answer(command, args),
  };
}

/** The page loads nothing: the script's files come from this process. */
export function pageHtml(): string {
  const code = readFileSync(packagePath('dist', 'page', 'debugged.js'), 'base64');
  return `<!doctype html><html><head><meta charset="utf-8"><title>SunFlurry</title>
<meta http-equiv="Content-Security-Policy" content="default-src data: blob:; style-src 'unsafe-inline'">
<style>${STYLE}</style></head><body><script src="data:text/javascript;charset=utf-8;base64,${code}"></script></body></html>`;
}

export function inPage(page: OpenPage, options: DebuggeeOptions, emit: Emit): Target {
  let serve: Serve | undefined;
  let ready: () => void;
  const loaded = new Promise<void>((resolve) => {
    ready = resolve;
  });
  const askNode = (request: object): Promise<unknown> | undefined => serve?.(request as never);
  const far = link<PageSide, AdapterSide>({ ready: () => ready(), emit, askNode } as AdapterSide, page);
  const worker: Worker = {
    usable: true,
    async ask(job, given) {
      serve = given;
      await loaded;
      return far.doJob(job as never, options);
    },
    end() {},
  };
  let isOpen = true;
  const close = (): Promise<void> => {
    isOpen = false;
    far.$close(new Error(ENDED));
    return page.close();
  };
  // The script's own timeout stands still at a stop, so nothing else may end it.
  const runner = new BrowserRunner({ close }, new WorkerPool(async () => worker, 1), Number.POSITIVE_INFINITY);
  return { runner, answer: (command, args) => (isOpen ? far.answer(command, args) : { failure: ENDED }) };
}

/** Shows the page in an installed browser, for a client that cannot. */
export async function openInBrowser(isSeen: boolean, onClose: () => void): Promise<OpenPage> {
  const browser = await launchChromium({ headless: !isSeen });
  const page = await browser.newPage(isSeen ? { viewport: null } : {});
  page.on('close', onClose).on('crash', onClose);
  const load = async (listener: (text: string) => void): Promise<void> => {
    await page.exposeFunction('tellAdapter', listener);
    await page.evaluate('void (acquireVsCodeApi = () => ({ postMessage: tellAdapter }))');
    await page.setContent(pageHtml());
  };
  return {
    send: (text) => void page.evaluate((message) => postMessage(message, '*'), text).catch(() => {}),
    listen: (listener) => void load(listener).catch(onClose),
    close: () => page.off('close', onClose) && browser.close(),
  };
}
