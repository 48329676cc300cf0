// Usage: node chromium-suite.js LAUNCH_OPTIONS_JSON WEB_HOST.js FOLDER
// The peer of `sunflurry test`: one page of one Chromium runs every script on the web host, and compares each picture
// with its expected file in the page, so that no pixels cross to Node. Prints how many passed.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';

const [launchOptions, webHost, folder] = process.argv.slice(2);

async function runAll(cases) {
  let passed = 0;
  for (const { text, png } of cases) {
    const decoding = createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const { picture } = await globalThis.webHost.runScript(text, { clock: 'virtual' });
    const expected = await decoding;
    const context = new OffscreenCanvas(expected.width, expected.height).getContext('2d', { willReadFrequently: true });
    context.drawImage(expected, 0, 0);
    const { data } = context.getImageData(0, 0, expected.width, expected.height);
    let wrong = 0;
    for (let at = 0; at < data.length; at++) if (Math.abs(data[at] - picture.data[at]) > 2) wrong++;
    // The expected files come from another rasteriser, which may give an edge's pixel to the other side.
    if (wrong < data.length / 100) passed++;
  }
  return passed;
}

const starting = chromium.launch(JSON.parse(launchOptions));
const cases = readdirSync(folder)
  .filter((name) => name.endsWith('.sf'))
  .map((name) => ({
    text: readFileSync(join(folder, name), 'utf8'),
    png: readFileSync(join(folder, name.replace(/sf$/, 'expected.png')), 'base64'),
  }));
const browser = await starting;
const page = await browser.newPage();
await page.addScriptTag({ path: webHost });
console.log(`${await page.evaluate(runAll, cases)} passed`);
await browser.close();
