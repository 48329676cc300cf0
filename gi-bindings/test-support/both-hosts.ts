import { afterAll, beforeAll, describe } from 'vitest';
import type { ScriptInput } from '../../interpreter/options.ts';
import { runScript } from '../../node-host/create-script.ts';
import type { ChromiumHost } from '../../web-host/test-support/chromium-host.ts';
import type { HostOptions } from '../script/host-options.ts';
import type { FileContents } from '../script/memory-files.ts';
import type { RunResult } from '../script/run-once.ts';

/** Plain data only, since it is sent to a browser. */
export type RenderOptions = Omit<HostOptions, 'clock' | 'files'> & { files?: FileContents };

/** Runs a script on the virtual clock with files in memory. Rejects with the formatted error when it fails. */
export type Render = (input: ScriptInput, options?: RenderOptions) => Promise<RunResult>;
export type HostName = 'headless' | 'chromium';

function describeInChromium(title: string, tests: (render: Render, host: HostName) => void): void {
  describe(`${title}, in Chromium`, () => {
    let chromium: ChromiumHost;
    beforeAll(async () => {
      const { ChromiumHost } = await import('../../web-host/test-support/chromium-host.ts');
      chromium = await ChromiumHost.open();
    });
    afterAll(() => chromium?.close());
    tests(async (input, options) => {
      const result = await chromium.run(input, options);
      if (result.failure !== undefined) throw new Error(result.failure);
      const complaint = result.browserLog.find((line) => /INVALID_/.test(line));
      if (complaint !== undefined) throw new Error(`WebGL was misused: ${complaint}`);
      return result;
    }, 'chromium');
  });
}

/** Declares the same tests for the headless host and for Chromium. `HOSTS=headless` or `chromium` picks one. */
export function describeInBothHosts(title: string, tests: (render: Render, host: HostName) => void): void {
  if (process.env.HOSTS !== 'chromium') describe(`${title}, headless`, () => tests(runScript, 'headless'));
  if (process.env.HOSTS !== 'headless') describeInChromium(title, tests);
}
