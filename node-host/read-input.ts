import type { RecordedEvent } from '../gi-bindings/host.ts';
import { parseRecording } from '../gi-bindings/scene/input/recording.ts';
import { readDataText } from './sources.ts';
import { UsageError } from './usage-error.ts';

/** Reads a file of recorded input. */
export function readInput(path: string): RecordedEvent[] {
  const text = readDataText(path);
  try {
    return parseRecording(text);
  } catch (cause) {
    throw new UsageError(`${path}: ${(cause as Error).message}`, { cause });
  }
}
