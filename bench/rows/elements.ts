import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../node-host/browser/launch.ts';
import { bundleForBrowser } from '../../web-host/test-support/bundle.ts';
import { startSite } from '../../web-host/test-support/site.ts';
import type { ManyTimes, PageName } from '../page/many.ts';
import { milliseconds, printTable } from '../report.ts';

const LABELS: Record<PageName, string> = {
  ours: 'Elements',
  oursWithText: 'Elements with text',
  three: 'three.js, one renderer copied to each canvas',
};

/** A page of 10 and of 100 animated pictures in Chromium. */
export async function elements(): Promise<void> {
  const code = await bundleForBrowser(fileURLToPath(new URL('../page/many.ts', import.meta.url)), 'bench');
  const site = await startSite({ '/index.html': '<body><script src="bench.js"></script>', '/bench.js': code });
  const browser = await launchChromium();
  const rows: string[][] = [];
  try {
    for (const count of [10, 100]) {
      for (const [name, label] of Object.entries(LABELS)) {
        const page = await browser.newPage();
        await page.goto(site.url);
        const { start, frame }: ManyTimes = await page.evaluate(`bench.timePage('${name}', ${count})`);
        rows.push([label, `${count}`, milliseconds(start), milliseconds(frame)]);
        await page.close();
      }
    }
  } finally {
    await browser.close();
    site.close();
  }
  const head = ['Page', 'Pictures', 'Until all have drawn', 'A frame of all'];
  printTable('Many animated pictures on a page in Chromium, ms', head, rows);
}
