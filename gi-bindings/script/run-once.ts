import type { Service } from '../../interpreter/runtime.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { Picture } from '../host.ts';
import type { HostOptions } from './host-options.ts';
import type { Ending, Script } from './script.ts';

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
  /** `frames` or `frameCap` when that option stopped a script that had not finished. */
  endedBy: Ending;
  /** What the script saved, by path with forward slashes and no drive. Empty when a folder on disk takes the files. */
  files: Record<string, Uint8Array>;
}

/** Takes a run's frames when more than the last is wanted. */
export interface Recorder {
  /** One frame of each so many is taken, and the last. */
  every: number;
  /** `time` is the script's, in milliseconds. */
  add(picture: Picture, frame: number, time: number): void | Promise<void>;
}

/** What a run keeps. A part that is turned off is empty in the result. */
export interface Keeping {
  messages?: boolean;
  files?: boolean;
  picture?: boolean;
  recorder?: Recorder;
  /** Gets the script before it starts, as a profiler must. A debugger also has it wait for the breakpoints. */
  onCreate?(script: Script): void | Promise<void>;
}

async function record(script: Script, recorder: Recorder): Promise<void> {
  let shot = -1;
  do {
    const before = script.frame;
    await script.step(recorder.every);
    const picture = script.readPixels();
    // A script that draws without frames still has its one picture.
    if (picture && script.frame > shot) await recorder.add(picture, Math.max(1, script.frame), script.runtime.now());
    shot = script.frame;
    if (script.frame < before + recorder.every) break;
  } while (!script.ended);
}

/** Makes a script, runs it to its end and disposes of it: the body of each host's `runScript`. */
export async function runOnce<Options extends Pick<HostOptions, 'onMessage' | 'onDiagnostic' | 'onSave'>>(
  create: (options: Options) => Script,
  options: Options,
  keeping: Keeping = {},
): Promise<RunResult> {
  const keep = { messages: true, files: true, picture: true, ...keeping };
  const warnings: Diagnostic[] = [];
  const files = new Map<string, Uint8Array>();
  // Each listener's answer is passed on, since it may be a promise that fails.
  const script: Script = create({
    ...options,
    onMessage: (text, kind) => {
      if (keep.messages) {
        script.runtime.budget.allocate(2 * (BYTES_PER_MESSAGE + text.length));
        messages.push(text);
      }
      return options.onMessage?.(text, kind);
    },
    onDiagnostic: (diagnostic) => {
      if (diagnostic.severity === 'warning') warnings.push(diagnostic);
      return options.onDiagnostic?.(diagnostic);
    },
    onSave: (path, bytes) => {
      if (keep.files) files.set(path, bytes);
      return options.onSave?.(path, bytes);
    },
  });
  const { messages } = script.runtime.service(Transcript);
  try {
    if (keep.onCreate) await keep.onCreate(script);
    await (keep.recorder ? record(script, keep.recorder) : script.run());
    const picture = keep.picture ? script.readPixels() : undefined;
    const { frame: frames, endedBy } = script;
    return { messages, warnings, picture, frames, endedBy, files: Object.fromEntries(files) };
  } finally {
    script.dispose();
  }
}
