import type { ProjectSettings } from '../../gi-bindings/project/project-file.ts';
import type { RunnerOptions } from '../runner.ts';

/** What `run` and `test` both let the user say about a script's run. */
export interface RunSettings extends Pick<ProjectSettings, 'size' | 'set' | 'seed' | 'encoding' | 'limit'> {
  frames?: number;
  timeout?: number;
  /** The file of the host module. */
  host?: string;
}

/** `folder` is the root of the script's files. */
export function scriptOptions(folder: string, settings: RunSettings): RunnerOptions {
  const { frames, size, set, seed, encoding, timeout, limit, host } = settings;
  return { frames, ...size, globals: set, seed, encoding, timeout, limits: limit, folder, host };
}
