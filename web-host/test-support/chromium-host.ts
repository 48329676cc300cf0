import type { FileContents } from '../../gi-bindings/script/memory-files.ts';
import type { RunResult } from '../../gi-bindings/script/run-once.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { BrowserRunner } from '../../node-host/browser/browser-runner.ts';
import type { NodeOptions } from '../../node-host/create-script.ts';
import { packagePath } from '../../node-host/package-root.ts';
import { bundleForBrowser } from './bundle.ts';

export interface ChromiumResult extends RunResult {
  /** Warnings and errors. */
  diagnostics: Diagnostic[];
  /** The formatted error, when the script failed. */
  failure: string | undefined;
  /** What the page's console said, such as WebGL's complaints. */
  browserLog: string[];
}

/** Runs scripts as `--browser` does, with the web host bundled from source. */
export class ChromiumHost {
  private readonly runner: BrowserRunner;
  private readonly log: string[];

  private constructor(runner: BrowserRunner, log: string[]) {
    this.runner = runner;
    this.log = log;
  }

  static async open(): Promise<ChromiumHost> {
    const code = await bundleForBrowser(packagePath('web-host', 'page', 'driven.ts'), 'driven');
    const log: string[] = [];
    const onLog = (text: string): unknown => log.push(text);
    return new ChromiumHost(await BrowserRunner.open({ code, onLog, onRemark: onLog }), log);
  }

  async run(input: ScriptInput, options: NodeOptions & { files?: FileContents } = {}): Promise<ChromiumResult> {
    const messages: string[] = [];
    const diagnostics: Diagnostic[] = [];
    const onMessage = (text: string): unknown => messages.push(text);
    const onDiagnostic = (diagnostic: Diagnostic): unknown => diagnostics.push(diagnostic);
    try {
      const result = await this.runner.run(input, { ...options, onMessage, onDiagnostic });
      return { ...result, diagnostics, failure: undefined, browserLog: this.log.splice(0) };
    } catch (error) {
      if (!(error instanceof ScriptFailure)) throw error;
      const warnings = diagnostics.filter(({ severity }) => severity === 'warning');
      const nothing = { picture: undefined, frames: 0, endedBy: 'script', files: {} } as const;
      return { ...nothing, messages, warnings, diagnostics, failure: error.message, browserLog: this.log.splice(0) };
    }
  }

  close(): Promise<void> {
    return this.runner.close();
  }
}
