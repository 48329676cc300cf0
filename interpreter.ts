// The entry `sunflurry-host/interpreter`: the language alone. In Node it starts sooner, since it loads no graphics.

import { Interpreter } from './interpreter/interpreter.ts';
import type { InterpreterOptions, ScriptInput } from './interpreter/options.ts';
import { parser } from './lang/parser.ts';

export { ScriptFailure } from './interpreter/errors.ts';

/** Makes a script that has the language and its library, but no graphics. It lives until `dispose`. */
export function createInterpreter(input: ScriptInput, options: InterpreterOptions = {}): Interpreter {
  return new Interpreter(input, { parser, ...options });
}
