import type { Keeping } from '../../gi-bindings/script/run-once.ts';
import { LIMITS } from '../../interpreter/budget.ts';
import { countOf } from '../../interpreter/count-of.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { savePicture } from '../picture-files.ts';
import { readBounded } from '../read-bounded.ts';
import { readInput } from '../read-input.ts';
import { HeadlessRunner, type Runner, type RunnerOptions } from '../runner.ts';
import { scriptOptions } from '../settings/run-settings.ts';
import type { Inputs } from '../watching.ts';
import { openFilm } from './films.ts';
import type { RunInput } from './run-input.ts';
import { note as noteOnTerminal, print } from './terminal.ts';

export interface RunContext {
  /** Collects the files that the run reads, for `--watch`. */
  inputs?: Inputs;
  /** Ends it early. */
  signal?: AbortSignal;
  /** These take the place of standard output and standard error. */
  printMessage?(text: string): void;
  note?(text: string): void;
  /** In place of the one that the flags choose. */
  runner?: Runner;
  frameCap?: number;
}

function printToOutput(text: string): void {
  if (!print(text)) throw new ScriptError('abort', 'The output was closed, so the script stops here, unfinished.');
}

async function openRunner({ browser }: RunInput['settings']): Promise<Runner> {
  if (!browser) return new HeadlessRunner();
  return (await import('../browser/browser-runner.ts')).BrowserRunner.open({ onLog: noteOnTerminal });
}

export async function run(
  { sources, folder, settings: flags }: RunInput,
  { inputs, signal, printMessage = printToOutput, note = noteOnTerminal, runner: given, frameCap }: RunContext = {},
): Promise<void> {
  const { out, outDir, every, clock, systemFonts, traceFrame } = flags;
  const saved = new Set<string>();
  const options: RunnerOptions = {
    ...scriptOptions(folder, { ...flags, frames: flags.frames ?? (out === undefined ? traceFrame : undefined) }),
    signal,
    frameCap,
    outDir,
    clock,
    systemFonts,
    traceFrame,
    onTrace: printMessage,
    input: flags.input === undefined ? undefined : readInput(flags.input),
    fonts: flags.font?.map(({ family, path }) => ({ family, data: readBounded(path, LIMITS.bufferSize.default) })),
    onMessage: printMessage,
    // An error is printed once, from the failure that ends the run.
    onDiagnostic: (diagnostic) => diagnostic.severity === 'warning' && note(formatDiagnostic(diagnostic)),
    onRead: (path) => inputs?.add(path),
    onWrite: (path) => {
      inputs?.refresh(path);
      if (!saved.has(path)) note(`Saved ${path}`);
      saved.add(path);
    },
  };
  const film = out === undefined ? undefined : await openFilm(out);
  const profiling = flags.profile || flags.profileOut !== undefined ? await import('./profiling.ts') : undefined;
  let reportProfile: (() => void) | undefined;
  const keeping: Keeping = {
    messages: false,
    picture: out !== undefined,
    recorder: film && { every, add: film.add.bind(film) },
    onCreate:
      profiling &&
      ((script) => {
        reportProfile = profiling.startProfile(script, flags);
      }),
  };
  const runner = given ?? (await openRunner(flags));
  const { picture, frames, endedBy } = await runner
    .run(sources, options, keeping)
    .finally(() => runner.close())
    .finally(() => reportProfile?.());
  if (endedBy === 'frameCap') {
    note(`Stopped at frame ${frames}: the window was still drawing. Choose another count with --frames.`);
  }
  if (out === undefined) {
    if (frames > 0 && saved.size === 0) note(`Drew ${countOf(frames, 'frame')}. Save the last with --out.`);
    return;
  }
  if (!picture) throw new ScriptError('graphics', `There is no picture to save as ${out}: the script made no GI.`);
  if (film) note(`Saved ${out} (${countOf(film.finish(), 'frame')})`);
  else {
    await savePicture(picture, out);
    note(`Saved ${out}`);
  }
}
