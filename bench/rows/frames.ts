import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../node-host/browser/launch.ts';
import { bundleForBrowser } from '../../web-host/test-support/bundle.ts';
import { startSite } from '../../web-host/test-support/site.ts';
import type { FrameTimes, SceneName } from '../page/main.ts';
import { milliseconds, printTable, printTarget } from '../report.ts';

const LABELS: Record<SceneName, string> = {
  ourTriangles: 'Immediate triangles, ours',
  p5Triangles: 'Immediate triangles, p5.js',
  ourObjects: 'Moving objects, ours',
  threeMeshes: 'Moving objects, three.js meshes',
  threeInstances: 'Moving objects, three.js instancing',
};

// An isolated page gets a finer clock.
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

async function timeScenes(): Promise<Record<SceneName, FrameTimes>> {
  const code = await bundleForBrowser(fileURLToPath(new URL('../page/main.ts', import.meta.url)), 'bench');
  const site = await startSite(
    { '/index.html': '<body><script src="bench.js"></script>', '/bench.js': code },
    ISOLATED,
  );
  const browser = await launchChromium();
  const times = {} as Record<SceneName, FrameTimes>;
  try {
    for (const name of Object.keys(LABELS) as SceneName[]) {
      const page = await browser.newPage();
      await page.goto(site.url);
      times[name] = await page.evaluate(`bench.timeFrames('${name}')`);
      await page.close();
    }
    return times;
  } finally {
    await browser.close();
    site.close();
  }
}

/** 10,000 shapes a frame in Chromium. */
export async function frames(): Promise<void> {
  const times = await timeScenes();
  const { ourTriangles, p5Triangles, ourObjects, threeMeshes, threeInstances } = times;
  const rows = Object.entries(times).map(([name, { script, finished }]) => [
    LABELS[name as SceneName],
    milliseconds(script),
    milliseconds(finished),
  ]);
  printTable('10,000 shapes a frame in Chromium, ms', ['Scene', 'Script', 'Finished frame'], rows);
  if (ourTriangles.last !== p5Triangles.last) throw new Error('p5.js drew another picture than we did.');
  if (ourObjects.last !== threeMeshes.last || ourObjects.last !== threeInstances.last)
    throw new Error('three.js drew another picture than we did.');
  printTarget('Triangles, script time against p5.js', p5Triangles.script / ourTriangles.script, 10);
  printTarget('Objects, script time against meshes', threeMeshes.script / ourObjects.script, 3);
  printTarget('Objects, script time against instancing', threeInstances.script / ourObjects.script, 0.6);
  printTarget(
    'Objects, finished frame against the better of meshes and instancing',
    Math.min(threeMeshes.finished, threeInstances.finished) / ourObjects.finished,
    2,
  );
}
