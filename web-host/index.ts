// The entry `sunflurry-host/web`: the runtime together with the parser.
import type { ScriptInput } from '../interpreter/options.ts';
import { parser } from '../lang/parser.ts';
import type { RunResult, Script, WebOptions } from './runtime.ts';
import * as runtime from './runtime.ts';

export * from './runtime.ts';
export { parser };

runtime.ScriptElement.parser = parser;

/** A script that starts at its first `run`, `step` or `call`, and lives until `dispose`. */
export function createScript(input: ScriptInput, options: WebOptions = {}): Script {
  return runtime.createScript(input, { parser, ...options });
}

/** Runs a script to its end and disposes of it. Its last picture stays on the canvas. */
export function runScript(input: ScriptInput, options: WebOptions = {}): Promise<RunResult> {
  return runtime.runScript(input, { parser, ...options });
}
