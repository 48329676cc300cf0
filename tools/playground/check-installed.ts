import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../../node-host/browser/launch.ts';

/** Starts `sunflurry playground` in a project that installed the package, runs a sample there and exports it. */
export async function checkInstalledPlayground(project: string): Promise<void> {
  const installed = join(project, 'node_modules', 'sunflurry-host');
  assert(existsSync(join(installed, 'samples', 'textured-quad', 'sunset.png')), 'The package lacks the samples.');
  const command = [join(installed, 'dist', 'node', 'cli.js'), 'playground', '--port'];
  const browser = await launchChromium();
  const server = spawn(process.execPath, [...command, '0'], { cwd: project });
  try {
    const url = new URL(/http\S+/.exec(`${await once(server.stderr, 'data')}`)?.[0] ?? '');
    assert.match(`${spawnSync(process.execPath, [...command, url.port]).stderr}`, /is in use/);
    const page = await browser.newPage();
    await page.goto(`${url}#sample=textured-quad`);
    await page.locator('#statistics', { hasText: 'fps' }).waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#export').click()]);
    assert.equal(download.suggestedFilename(), 'textured-quad.html');
  } finally {
    server.kill();
    await browser.close();
  }
}
