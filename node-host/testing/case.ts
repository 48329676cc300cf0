import type { RecordedEvent } from '../../gi-bindings/host.ts';
import type { Project } from '../project/project.ts';
import type { RunSettings } from '../settings/run-settings.ts';
import type { Tolerance } from './compare-pictures.ts';

/** Seconds of real time that one test may take. */
export const DEFAULT_TIMEOUT = 30;

export interface CaseSettings extends RunSettings {
  /** Tells apart the tests of one script. */
  name?: string;
  /** The files that make up the module. */
  scripts?: string[];
  /** A file of recorded input, or the events. */
  input?: string | RecordedEvent[];
  tolerance?: Tolerance;
  skip?: boolean;
}

export interface TestCase extends Project<CaseSettings> {
  name: string;
  /** The expected files are this and `.expected.png` or `.expected.txt`. */
  stem: string;
  /** Why its settings could not be read. */
  fault?: string;
}
