// Whole commands, from the start of the process to its end, with no display.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumOptions } from '../../node-host/browser/launch.ts';
import { packagePath } from '../../node-host/package-root.ts';
import { loadPicture } from '../../node-host/picture-files.ts';
import { bundleForBrowser } from '../../web-host/test-support/bundle.ts';
import { COMMAND, inScratchFolder, node, writeSuite } from '../headless/commands.ts';
import { TRIANGLE } from '../headless/small-scripts.ts';
import { race, type Times } from '../measure.ts';
import { printAgainstPeers } from '../report.ts';

const SCRIPTS = 200;
const PEER = 'Playwright and Chromium';

/** Each channel's mean, rounded: the same for the same picture from any rasteriser. */
async function meanColour(path: string): Promise<number[]> {
  const { data } = await loadPicture(path);
  const sum = (channel: number): number => data.reduce((all, level, at) => (at % 4 === channel ? all + level : all), 0);
  return [0, 1, 2].map((channel) => Math.round(sum(channel) / data.length));
}

async function measureIn(folder: string): Promise<void> {
  const peer = (name: string, ...args: string[]): string =>
    node(folder, packagePath('bench', 'headless', name), JSON.stringify(chromiumOptions()), ...args);
  const passed = (output: string): string | undefined => /(\d+) passed/.exec(output)?.[1];

  writeFileSync(join(folder, 'triangle.sf'), TRIANGLE);
  const cold = await race('A cold start', [
    {
      name: 'ours',
      run: () => node(folder, COMMAND, 'run', 'triangle.sf') && meanColour(join(folder, 'out/triangle.png')),
    },
    { name: PEER, run: () => peer('chromium-triangle.js', 'peer.png') || meanColour(join(folder, 'peer.png')) },
  ]);

  writeSuite(folder, SCRIPTS);
  writeFileSync(join(folder, 'web-host.js'), await bundleForBrowser(packagePath('web-host', 'index.ts'), 'webHost'));
  node(folder, COMMAND, 'test', 'suite', '--update');
  const raceSuite = (): Promise<Times> =>
    race('A test suite', [
      { name: 'ours', run: () => passed(node(folder, COMMAND, 'test', 'suite')) },
      { name: PEER, run: () => passed(peer('chromium-suite.js', 'web-host.js', 'suite')) },
    ]);
  const suite = await raceSuite();
  process.env.MESA_SHADER_CACHE_DISABLE = 'true';
  const uncached = await raceSuite();

  printAgainstPeers('A triangle to a PNG from a cold start', cold, 2);
  printAgainstPeers(`${SCRIPTS} small picture tests`, suite, 2);
  printAgainstPeers("The same with Mesa's shader cache off", uncached, 2);
}

export function headless(): Promise<void> {
  return inScratchFolder(measureIn);
}
