import { existsSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import type { ScriptFile } from '../../gi-bindings/project/project-file.ts';
import { findCases } from '../testing/find-cases.ts';
import { type Project, projectFileAbove, readProject } from './project.ts';

/**
 * The module that a script file is part of: the nearest project's if that lists it, or else what the test settings
 * beside it say, or else the file alone. Its paths are absolute. Throws a `SettingsError`.
 */
export function moduleOf(script: string): Project {
  const path = resolve(script);
  const holdsIt = ({ scripts }: Project): boolean => scripts.some((each: ScriptFile) => resolve(each.path) === path);
  const file = projectFileAbove(dirname(path));
  const project = file === undefined ? undefined : readProject(file);
  if (project && holdsIt(project)) return project;
  const tested =
    existsSync(path) && extname(path) ? findCases([path], {}, [extname(path).toLowerCase()]).find(holdsIt) : undefined;
  const alone = tested ?? { folder: dirname(path), scripts: [{ path }], settings: {} };
  return {
    ...alone,
    file: undefined,
    settings: { ...alone.settings, encoding: tested?.settings.encoding ?? project?.settings.encoding },
  };
}
