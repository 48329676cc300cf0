import type { Service } from '../../interpreter/runtime.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { Picture } from '../host.ts';
import type { HostOptions } from './host-options.ts';
import type { Script } from './script.ts';

const BYTES_PER_MESSAGE = 32;

/** The messages that are kept for the result count as the script's memory. */
class Transcript implements Service {
  readonly messages: string[] = [];

  measure(visit: (text: string) => void): number {
    for (const text of this.messages) visit(text);
    return BYTES_PER_MESSAGE * this.messages.length;
  }
}

export interface RunResult {
  /** The text of each `Message`. */
  messages: string[];
  warnings: Diagnostic[];
  /** The main GI's last picture, if the script made a GI. */
  picture: Picture | undefined;
  frames: number;
  /** What the script saved, by path with forward slashes and no drive. Empty when a folder on disk takes the files. */
  files: Record<string, Uint8Array>;
}

/** Makes a script, runs it to its end and disposes of it: the body of each host's `runScript`. */
export async function runOnce<Options extends Pick<HostOptions, 'onMessage' | 'onDiagnostic' | 'onSave'>>(
  create: (options: Options) => Script,
  options: Options,
  keepFiles = true,
): Promise<RunResult> {
  const warnings: Diagnostic[] = [];
  const files = new Map<string, Uint8Array>();
  const script: Script = create({
    ...options,
    onMessage: (text, kind) => {
      script.runtime.budget.allocate(2 * (BYTES_PER_MESSAGE + text.length));
      messages.push(text);
      options.onMessage?.(text, kind);
    },
    onDiagnostic: (diagnostic) => {
      if (diagnostic.severity === 'warning') warnings.push(diagnostic);
      options.onDiagnostic?.(diagnostic);
    },
    onSave: (path, bytes) => {
      if (keepFiles) files.set(path, bytes);
      options.onSave?.(path, bytes);
    },
  });
  const { messages } = script.runtime.service(Transcript);
  try {
    await script.run();
    return { messages, warnings, picture: script.readPixels(), frames: script.frame, files: Object.fromEntries(files) };
  } finally {
    script.dispose();
  }
}
