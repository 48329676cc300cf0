// The page's half of ChromiumHost. Bytes cross as base64, which is far quicker than arrays of numbers.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { ScriptInput } from '../../interpreter/options.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { runScript, ScriptFailure, type WebOptions } from '../index.ts';

export interface PageOutcome {
  messages: string[];
  diagnostics: Diagnostic[];
  frames: number;
  picture?: { width: number; height: number; data: string };
  files: Record<string, string>;
  failure?: string;
}

export async function run(input: ScriptInput, options: WebOptions, files: [string, string][]): Promise<PageOutcome> {
  const outcome: PageOutcome = { messages: [], diagnostics: [], frames: 0, files: {} };
  try {
    const { picture, frames } = await runScript(input, {
      clock: 'virtual',
      systemFonts: false,
      ...options,
      files: Object.fromEntries(files.map(([path, bytes]) => [path, fromBase64(bytes)])),
      onMessage: (text) => outcome.messages.push(text),
      onDiagnostic: (diagnostic) => outcome.diagnostics.push(diagnostic),
      onSave: (path, bytes) => {
        outcome.files[path] = toBase64(bytes);
      },
    });
    return { ...outcome, frames, picture: picture && { ...picture, data: toBase64(picture.data) } };
  } catch (error) {
    if (!(error instanceof ScriptFailure)) throw error;
    return { ...outcome, failure: error.message };
  }
}
