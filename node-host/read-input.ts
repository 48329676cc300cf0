import type { RecordedEvent } from '../gi-bindings/host.ts';
import { parseRecording } from '../gi-bindings/scene/input/recording.ts';
import { readDataText } from './sources.ts';

/** Reads a file of recorded input. */
export function readInput(path: string): RecordedEvent[] {
  return parseRecording(readDataText(path), path);
}
