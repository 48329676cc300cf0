// What `run` and `test` run their scripts with: this process, or a browser.
import type { Keeping, RunResult } from '../gi-bindings/script/run-once.ts';
import { type HostModule, withHost } from '../interpreter/embedding/host-module.ts';
import type { ScriptInput } from '../interpreter/options.ts';
import { type NodeOptions, runHeadless } from './create-script.ts';
import type { BundledHost } from './project/host-module.ts';

export interface RunnerOptions extends NodeOptions {
  /** The file of a host module. `onRead` also hears of the files that go into it. */
  host?: string;
}

export interface Runner {
  run(input: ScriptInput, options: RunnerOptions, keeping?: Keeping): Promise<RunResult>;
  close(): Promise<void>;
}

type Bundler = 'bundleHostForNode' | 'bundleHostForPage';

/** Bundles each host module once. The bundler is loaded only when there is one. */
export class HostModules {
  private readonly bundles = new Map<string, Promise<BundledHost>>();

  /** Runs the module anew in this process. */
  async load(file: string | undefined, onRead: NodeOptions['onRead']): Promise<HostModule | undefined> {
    if (file === undefined) return undefined;
    const bundled = await this.bundle('bundleHostForNode', file, onRead);
    return (await import('./project/host-module.ts')).loadHost(file, bundled);
  }

  /** Its code for a page, unless it can run only in Node. */
  async forPage(file: string | undefined, onRead: NodeOptions['onRead']): Promise<string | undefined> {
    if (file === undefined) return undefined;
    // A mistake in the module is reported when it is bundled for Node.
    const bundled = await this.bundle('bundleHostForPage', file, onRead).catch(() => undefined);
    return bundled?.hasImports ? undefined : bundled?.code;
  }

  private async bundle(bundler: Bundler, file: string, onRead: NodeOptions['onRead']): Promise<BundledHost> {
    onRead?.(file);
    const key = `${bundler} ${file}`;
    const bundling =
      this.bundles.get(key) ?? import('./project/host-module.ts').then((module) => module[bundler](file));
    this.bundles.set(key, bundling);
    const bundled = await bundling;
    for (const part of bundled.files) onRead?.(part);
    return bundled;
  }
}

export class HeadlessRunner implements Runner {
  private readonly hosts = new HostModules();

  async run(input: ScriptInput, { host, ...options }: RunnerOptions, keeping?: Keeping): Promise<RunResult> {
    return runHeadless(input, withHost(options, await this.hosts.load(host, options.onRead)), keeping);
  }

  async close(): Promise<void> {}
}
