import { readFileSync } from 'node:fs';
import type { Keeping, RunResult } from '../../gi-bindings/script/run-once.ts';
import { withHost } from '../../interpreter/embedding/host-module.ts';
import type { Files } from '../../interpreter/host.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import { SettingsError } from '../../interpreter/schema/validate.ts';
import type { PageHost } from '../../web-host/page/load-host.ts';
import { diskFiles } from '../disk-files.ts';
import { packagePath } from '../package-root.ts';
import { runRemotely } from '../pool/remote-runner.ts';
import { WorkerPool } from '../pool/worker-pool.ts';
import { HostModules, type Runner, type RunnerOptions } from '../runner.ts';
import { launchChromium } from './launch.ts';
import { type PageSettings, PageWorker } from './page-worker.ts';

/** Time for a script to stop by itself, which tells where it was. */
const GRACE_SECONDS = 5;

/** Runs scripts on the web host, in pages of an installed browser. Their files stay on this side. */
export class BrowserRunner implements Runner {
  private readonly browser: Pick<Runner, 'close'>;
  private readonly graceSeconds: number;
  private readonly pool: WorkerPool;
  private readonly hosts = new HostModules();

  constructor(browser: Pick<Runner, 'close'>, pool: WorkerPool, graceSeconds = GRACE_SECONDS) {
    this.browser = browser;
    this.pool = pool;
    this.graceSeconds = graceSeconds;
  }

  static async open({ code, ...listeners }: Partial<PageSettings> = {}, pages = 1): Promise<BrowserRunner> {
    const settings = { code: code ?? readFileSync(packagePath('dist', 'page', 'driven.js'), 'utf8'), ...listeners };
    const browser = await launchChromium();
    return new BrowserRunner(browser, new WorkerPool(() => PageWorker.start(browser, settings), pages));
  }

  async run(input: ScriptInput, given: RunnerOptions, keeping?: Keeping): Promise<RunResult> {
    const { host: file, folder, outDir, onRead, onWrite, ...rest } = given;
    const disk = diskFiles({ folder, outDir, onRead, onWrite });
    let options = disk.read ? { ...rest, files: disk as Files } : rest;
    const code = await this.hosts.forPage(file, onRead);
    if (file !== undefined && code === undefined) {
      options = withHost(options, await this.hosts.load(file, onRead));
      if (options.libraries?.length) {
        throw new SettingsError(
          `${file} has libraries, so with --browser it must run in the page, where it cannot import Node's modules.`,
        );
      }
    }
    const host: PageHost | undefined = file !== undefined && code !== undefined ? { file, code } : undefined;
    const kept = { files: outDir === undefined, ...keeping };
    return runRemotely(this.pool, { graceSeconds: this.graceSeconds, extra: { host } }, input, options, kept);
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
