import { parser } from '../../lang/parser.ts';
import { Interpreter } from '../interpreter.ts';
import type { InterpreterOptions } from '../options.ts';

/** Runs a script without graphics and gives its messages. */
export async function runText(text: string, options: InterpreterOptions = {}): Promise<string[]> {
  const messages: string[] = [];
  const script = new Interpreter(text, { parser, onMessage: (message) => messages.push(message), ...options });
  try {
    await script.run();
    return messages;
  } finally {
    script.dispose();
  }
}
