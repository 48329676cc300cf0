// The entry `sunflurry-host/runtime`: all of the web host but the parser, for scripts parsed at build time.
import { type RunResult, runOnce } from '../gi-bindings/script/run-once.ts';
import type { Script } from '../gi-bindings/script/script.ts';
import type { ScriptInput } from '../interpreter/options.ts';
import { checkOptions } from '../interpreter/schema/options.ts';
import { defineScriptElement } from './element/script-element.ts';
import { WEB_OPTIONS, type WebOptions } from './options.ts';
import { WebScript } from './web-script.ts';

export { ScriptFailure } from '../interpreter/errors.ts';
export { formatDiagnostic } from '../lang/diagnostic.ts';
export { listenForInput } from './canvas-input.ts';
export type { ElementOptions } from './element/live-options.ts';
export { ScriptElement } from './element/script-element.ts';
export type { ScriptModule, WebOptions } from './options.ts';
export { clearSaves } from './saved-files.ts';
export type { RunResult, Script };

defineScriptElement();

/** A script that starts at its first `run`, `step` or `call`, and lives until `dispose`. */
export function createScript(input: ScriptInput, options: WebOptions = {}): Script {
  checkOptions(WEB_OPTIONS, options);
  return new WebScript(input, options);
}

/** Runs a script to its end and disposes of it. Its last picture stays on the canvas. */
export function runScript(input: ScriptInput, options: WebOptions = {}): Promise<RunResult> {
  return runOnce((all: WebOptions) => createScript(input, all), options);
}
