// `sunflurry.json`: which scripts make up a module, and how it runs. Users store these files.
import * as v from 'valibot';
import type { Limits } from '../../interpreter/budget.ts';
import { fields, parseJson, type Schema, validateSettings } from '../../interpreter/schema/validate.ts';
import { encodingLabel, yesOrNo } from '../../interpreter/schema/values.ts';
import { keyCode } from '../scene/input/key-code-schema.ts';
import { filePath, limits, pixelRatio, type Size, seed, size, type Variables, variables } from './settings.ts';

export const PROJECT_FILE = 'sunflurry.json';

export interface ScriptFile {
  path: string;
  /** Wins over the project's. */
  encoding?: string;
}

export interface ProjectSettings {
  encoding?: string;
  /** Globs for files to publish besides those that the scripts name. One that starts with `!` keeps files back. */
  assets?: string[];
  size?: Size;
  set?: Variables;
  seed?: number;
  limit?: Partial<Limits>;
  /** On-screen keys for touch screens, each a `KeyboardEvent.code`. */
  keys?: string[];
  pixelRatio?: number | 'device';
  /** Whether a page shows what `Message` prints. */
  messages?: boolean;
  /** The host module that it cannot run without. It is only a reminder: nothing is loaded until the user names it. */
  needsHost?: string;
}

export interface ProjectFile extends ProjectSettings {
  /** Paths and globs, relative to the project's folder. */
  scripts: ScriptFile[];
}

const relativePath = v.pipe(
  filePath,
  v.check((path) => !/^!?([a-z]:)?\//i.test(path), "relative to the project's folder"),
  v.transform((path) => path.replace(/^(!?)(\.\/)+/, '$1')),
);

const pathAlone = v.pipe(
  relativePath,
  v.transform((path) => ({ path })),
);
const pathWithEncoding = fields({ path: relativePath, encoding: v.optional(encodingLabel) }, 'field');
const scriptFile = v.lazy((value) => (typeof value === 'object' ? pathWithEncoding : pathAlone));

const SCRIPT_LIST = 'a list of files, such as ["lib/*.sf", "main.sf"]';

const projectFile: Schema<ProjectFile> = fields(
  {
    scripts: v.pipe(v.array(scriptFile, SCRIPT_LIST), v.nonEmpty(SCRIPT_LIST)),
    encoding: v.optional(encodingLabel),
    assets: v.optional(v.array(relativePath, 'a list of globs, such as ["levels/**"]')),
    size: v.optional(size),
    set: v.optional(variables),
    seed: v.optional(seed),
    limit: v.optional(limits),
    keys: v.optional(v.array(keyCode, 'a list of keys, such as ["ArrowLeft", "Space"]')),
    pixelRatio: v.optional(pixelRatio),
    messages: v.optional(yesOrNo),
    needsHost: v.optional(relativePath),
  },
  'field',
);

/** Throws a `SettingsError` that names the file, as `name`, and the field. */
export function parseProjectFile(text: string, name = PROJECT_FILE): ProjectFile {
  return validateSettings(projectFile, name, parseJson(name, text));
}

/** `over` wins where it has a value. Variables and limits are overridden one by one. */
export function overridden<Base extends ProjectSettings, Over extends ProjectSettings>(
  base: Base,
  over: Over,
): Base & Over {
  const given = Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined)) as Over;
  return { ...base, ...given, set: { ...base.set, ...over.set }, limit: { ...base.limit, ...over.limit } };
}
