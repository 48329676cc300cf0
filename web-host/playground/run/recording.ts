import type { RecordedEvent } from '../../../gi-bindings/host.ts';
import { zip } from '../project/archive.ts';
import { downloadName, type Project, pathFinder, unusedName, withFiles } from '../project/project.ts';
import { withProjectFile } from '../project/settings.ts';

/** The input given to one run of a project as it then was, in a window of this size. */
export interface Recording {
  project: Project;
  events: RecordedEvent[];
  width: number;
  height: number;
}

/** All that is needed to repeat a recorded run without a browser. */
export interface RecordingPackage {
  name: string;
  archive: Uint8Array;
  /** To be run in the unpacked folder. They hold none of the user's names, so they suit every shell as they are. */
  replayCommand: string;
  testCommand: string;
}

export function packRecording({ project, events, width, height }: Recording, frames: number): RecordingPackage {
  const find = pathFinder(project.files);
  const stem = unusedName('recording', (name) => Boolean(find(`${name}.input.json`) ?? find(`${name}.test.json`)));
  const [input, test, size] = [`${stem}.input.json`, `${stem}.test.json`, `${width}x${height}`];
  const texts = {
    [input]: `[\n${events.map((event) => `  ${JSON.stringify(event)}`).join(',\n')}\n]\n`,
    [test]: `${JSON.stringify({ frames, size, input }, undefined, 2)}\n`,
  };
  const added = new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
  return {
    name: downloadName(project, '-recording.zip'),
    archive: zip(withFiles(withProjectFile(project), added).files),
    replayCommand: `sunflurry run . --input ${input} --size ${size} --frames ${frames} --out ${stem}.png`,
    testCommand: `sunflurry test ${test} --update`,
  };
}
