import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { Picture } from '../host.ts';
import type { ScriptOptions } from './options.ts';
import type { Script } from './script.ts';

export interface RunResult {
  /** The text of each `Message`. */
  messages: string[];
  warnings: Diagnostic[];
  /** The main GI's last picture, if the script made a GI. */
  picture: Picture | undefined;
  frames: number;
}

/** Makes a script, runs it to its end and disposes of it: the body of each host's `runScript`. */
export async function runOnce<Options extends ScriptOptions>(
  create: (options: Options) => Script,
  options: Options,
): Promise<RunResult> {
  const messages: string[] = [];
  const warnings: Diagnostic[] = [];
  const script = create({
    ...options,
    onMessage: (text, kind) => {
      messages.push(text);
      options.onMessage?.(text, kind);
    },
    onDiagnostic: (diagnostic) => {
      if (diagnostic.severity === 'warning') warnings.push(diagnostic);
      options.onDiagnostic?.(diagnostic);
    },
  });
  try {
    await script.run();
    return { messages, warnings, picture: script.readPixels(), frames: script.frame };
  } finally {
    script.dispose();
  }
}
