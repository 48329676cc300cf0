import type { Script } from '../../gi-bindings/embedding/script.ts';
import { LIMITS } from '../../interpreter/budget.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import type { Source } from '../../lang/source.ts';
import { createScript } from '../create-script.ts';
import { DEFAULT_FRAMES } from '../default-frames.ts';
import { savePicture } from '../picture-files.ts';
import { readBounded } from '../read-bounded.ts';
import { readInput } from '../read-input.ts';
import { type Film, openFilm } from './films.ts';
import type { RunFlags } from './run-command.ts';
import { scriptOptions } from './script-flags.ts';
import { countOf, note, print } from './terminal.ts';

async function record(script: Script, film: Film, every: number): Promise<void> {
  let shot = -1;
  do {
    const before = script.frame;
    await script.step(every);
    const picture = script.readPixels();
    // A script that draws without frames still has its one picture.
    if (picture && script.frame > shot) await film.add(picture, Math.max(1, script.frame), script.runtime.now());
    shot = script.frame;
    if (script.frame < before + every) break;
  } while (!script.ended);
}

export async function run(sources: Source[], flags: RunFlags): Promise<void> {
  const { out, outDir, clock, systemFonts } = flags;
  const saved = new Set<string>();
  const script = createScript(sources, {
    ...scriptOptions([sources[0].name], flags),
    outDir,
    clock,
    systemFonts,
    frames: flags.frames ?? DEFAULT_FRAMES,
    input: flags.input === undefined ? undefined : readInput(flags.input),
    fonts: flags.font?.map(({ family, path }) => ({ family, data: readBounded(path, LIMITS.bufferSize.default) })),
    onMessage: print,
    // An error is printed once, from the failure that ends the run.
    onDiagnostic: (diagnostic) => diagnostic.severity === 'warning' && note(formatDiagnostic(diagnostic)),
    onWrite: (path) => {
      if (!saved.has(path)) note(`Saved ${path}`);
      saved.add(path);
    },
  });
  try {
    const film = out === undefined ? undefined : await openFilm(out);
    await (film ? record(script, film, flags.every) : script.run());
    if (flags.frames === undefined && script.frame >= DEFAULT_FRAMES) {
      note(`Stopped at frame ${DEFAULT_FRAMES}: the script was still drawing. Choose another count with --frames.`);
    }
    if (out === undefined) {
      if (script.frame > 0 && saved.size === 0)
        note(`Drew ${countOf(script.frame, 'frame')}. Save the last with --out.`);
      return;
    }
    const picture = script.readPixels();
    if (!picture) throw new ScriptError('graphics', `There is no picture to save as ${out}: the script made no GI.`);
    if (film) note(`Saved ${out} (${countOf(film.finish(), 'frame')})`);
    else {
      await savePicture(picture, out);
      note(`Saved ${out}`);
    }
  } finally {
    script.dispose();
  }
}
