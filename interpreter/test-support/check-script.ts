// Checks a script against its own comments:
//   // prints: TEXT    the next message, exactly
//   // warning: TEXT   a warning that contains TEXT
//   // error: TEXT     this line fails, with a message that contains TEXT
// The last error ends the script. Each earlier one is checked in a run of its own, and its line is then left out.
import assert from 'node:assert/strict';
import { type Diagnostic, formatDiagnostic } from '../../lang/diagnostic.ts';
import { ScriptError, ScriptFailure } from '../errors.ts';
import type { Files } from '../host.ts';
import type { InterpreterOptions } from '../options.ts';
import { runText } from './run-text.ts';

/** Runs a script to its end, and rejects with a `ScriptFailure` if it fails. */
export type Runner = (text: string, options: InterpreterOptions) => Promise<unknown>;

const TIMEOUT_SECONDS = 20;

function expectations(lines: string[], label: string): { line: number; text: string }[] {
  return lines.flatMap((content, index) => {
    const match = new RegExp(`//\\s*${label}: ?(.*)$`).exec(content);
    return match ? [{ line: index + 1, text: match[1].trimEnd() }] : [];
  });
}

function scratchFiles(): Files {
  const contents = new Map<string, Uint8Array>();
  return {
    read(path): Uint8Array {
      const bytes = contents.get(path);
      if (bytes === undefined) throw new ScriptError('file', `There is no file ${path}.`);
      return bytes;
    },
    write: (path, bytes) => void contents.set(path, bytes),
  };
}

async function outcomeOf(text: string, run: Runner) {
  const messages: string[] = [];
  const warnings: string[] = [];
  let error: Diagnostic | undefined;
  try {
    await run(text, {
      files: scratchFiles(),
      timeout: TIMEOUT_SECONDS,
      onMessage: (message) => messages.push(message),
      onDiagnostic: ({ severity, message }) => severity === 'warning' && warnings.push(message),
    });
  } catch (failure) {
    if (!(failure instanceof ScriptFailure)) throw failure;
    error = failure.diagnostics[0];
  }
  return { messages, warnings, error };
}

/** Rejects when the script does not do what its comments say. The default runner has no graphics. */
export async function checkScript(text: string, run: Runner = runText): Promise<void> {
  const lines = text.split(/\r?\n/);
  const errors = expectations(lines, 'error');
  for (;;) {
    const expected = errors.shift();
    const { messages, warnings, error } = await outcomeOf(lines.join('\n'), run);
    const actual = error ? formatDiagnostic(error) : 'no error';
    if (expected === undefined) assert(error === undefined, actual);
    else {
      const matches = error?.place?.line === expected.line && error.message.includes(expected.text);
      assert(matches, `Expected "${expected.text}" on line ${expected.line}, but got ${actual}`);
      lines[expected.line - 1] = '';
    }
    if (errors.length > 0) continue;
    assert.deepEqual(
      messages,
      expectations(lines, 'prints').map((printed) => printed.text),
    );
    for (const { text: wanted } of expectations(lines, 'warning')) {
      assert(
        warnings.some((warning) => warning.includes(wanted)),
        `No warning contains "${wanted}": ${warnings}`,
      );
    }
    return;
  }
}
