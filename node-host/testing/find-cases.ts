import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, normalize, resolve } from 'node:path';
import { describeError } from '../describe-error.ts';
import { UsageError } from '../usage-error.ts';
import type { CaseSettings, TestCase } from './case.ts';
import { readSettings } from './read-settings.ts';

const TEST_FILE = /\.(sf|test\.json)$/i;

/** A script, its settings, or both. */
interface Found {
  stem: string;
  script?: string;
  settings?: string;
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((first, second) => (first.name < second.name ? -1 : 1))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)))
    .filter((path) => TEST_FILE.test(path));
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  if (statSync(path).isDirectory()) return filesUnder(path);
  if (!TEST_FILE.test(path)) throw new UsageError(`${path} is not a folder, a .sf script or a .test.json file.`);
  const stem = normalize(path).replace(TEST_FILE, '');
  return [`${stem}.sf`, `${stem}.test.json`, normalize(path)].filter((file) => existsSync(file));
}

function casesOf({ stem, script = `${stem}.sf`, settings: file }: Found, defaults: CaseSettings): TestCase[] {
  const name = existsSync(script) ? script : (file ?? script);
  try {
    return (file === undefined ? [{}] : readSettings(file)).map((own: CaseSettings) => ({
      name: own.name ? `${name} (${own.name})` : name,
      stem: own.name ? `${stem}.${own.name}` : stem,
      scripts: own.scripts ?? [script],
      settings: {
        ...defaults,
        ...own,
        set: { ...defaults.set, ...own.set },
        limit: { ...defaults.limit, ...own.limit },
        tolerance: { ...defaults.tolerance, ...own.tolerance },
      },
    }));
  } catch (error) {
    return [{ name, stem, scripts: [], settings: {}, fault: describeError(error) }];
  }
}

/** The tests under some folders or files, skipped ones included, in the same order on every machine. */
export function findCases(paths: readonly string[], defaults: CaseSettings): TestCase[] {
  const byStem = new Map<string, Found>();
  for (const file of paths.flatMap(filesAt)) {
    const stem = file.replace(TEST_FILE, '');
    const kind = /\.sf$/i.test(file) ? 'script' : 'settings';
    byStem.set(resolve(stem), { stem, ...byStem.get(resolve(stem)), [kind]: file });
  }
  const found = [...byStem.values()].map((files) => ({ files, cases: casesOf(files, defaults) }));
  const parts = new Set(
    found.flatMap(({ cases }) => cases.flatMap(({ settings }) => settings.scripts ?? [])).map((path) => resolve(path)),
  );
  return found
    .filter(({ files }) => files.settings !== undefined || !parts.has(resolve(files.script as string)))
    .flatMap(({ cases }) => cases);
}
