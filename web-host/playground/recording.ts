import type { RecordedEvent } from '../../gi-bindings/host.ts';

/** The input given to one run of the script `name`, in a window of this size. */
export interface Recording {
  events: RecordedEvent[];
  name: string;
  width: number;
  height: number;
}

/** A link's author chooses the name, so nothing in it may act in a shell, or pass for an option. */
function quoted(file: string): string {
  const path = file.replace(/\p{Cc}/gu, '_').replace(/^-/, './-');
  // Double quotes suit every shell, but leave these characters active.
  return /["$`!\\]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}

export function recordingFile({ name, events }: Recording): { name: string; text: string } {
  return {
    name: `${name.replace(/\.sf$/i, '')}.input.json`,
    text: `[\n${events.map((event) => `  ${JSON.stringify(event)}`).join(',\n')}\n]\n`,
  };
}

export function replayCommand(recording: Recording, frames: number): string {
  const { name, width, height } = recording;
  const input = quoted(recordingFile(recording).name);
  return `sunflurry run ${quoted(name)} --input ${input} --size ${width}x${height} --frames ${frames}`;
}
