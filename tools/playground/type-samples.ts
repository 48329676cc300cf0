// Usage: tsx tools/playground/type-samples.ts
// Types every sample into the built playground key by key, in Chromium, and compares what it then downloads.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import type { CDPSession, Page } from 'playwright-core';
import { launchChromium } from '../../node-host/browser/launch.ts';
import { packagePath } from '../../node-host/package-root.ts';
import { startPlayground } from '../../node-host/playground-server.ts';
import { linkTo } from '../../web-host/playground/project/link.ts';
import { projectWith } from '../../web-host/playground/test-support/projects.ts';

/** Longer than a completion takes to open and to start taking keys. */
const PAUSE_MILLISECONDS = 220;

const endingsSeen = new Set<string>();

/** Playwright's own keyboard waits after each key, and pastes the letters that an American keyboard lacks. */
async function typeLine(devTools: CDPSession, line: string): Promise<void> {
  await Promise.all(
    [...line].map((key) => devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key })),
  );
}

async function typed(page: Page, text: string): Promise<string> {
  const devTools = await page.context().newCDPSession(page);
  await page.locator('.cm-content').focus();
  for (const [index, line] of text.split('\n').entries()) {
    if (index > 0) await page.keyboard.press('Enter');
    await typeLine(devTools, line);
    // A completion can be open only after a word or a dot. Each such ending is waited at once.
    const ending = `${line.includes('//')} ${/\p{L}+$|\.$/u.exec(line)}`;
    if (!endingsSeen.has(ending)) await page.waitForTimeout(PAUSE_MILLISECONDS);
    endingsSeen.add(ending);
  }
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#save').click()]);
  return readFileSync(await download.path(), 'utf8');
}

const samples = readdirSync(packagePath('samples'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.sf'))
  .map((path) => packagePath('samples', path));
const server = await startPlayground(0);
const browser = await launchChromium();
try {
  for (const file of [packagePath('web-host/playground/starter.sf'), ...samples]) {
    const text = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
    const page = await browser.newPage({ viewport: { width: 800, height: 300 } });
    await page.goto(linkTo(projectWith(''), server.url));
    await page.locator('#files button').waitFor();
    assert.equal(await typed(page, text), text, `Typing ${file} gave another text.`);
    console.log(`${file}: ${text.length} keys`);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
