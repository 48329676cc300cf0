// What advice and paths depend on, as a value, so that tests on one system cover the others.
import { existsSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { packagePath } from './package-root.ts';

export type PackageManager = 'npm' | 'pnpm' | 'bun' | 'yarn';

export interface Machine {
  platform: NodeJS.Platform;
  /** The major version. */
  nodeVersion: number;
  env: NodeJS.ProcessEnv;
  exists(path: string): boolean;
  /** The folder of this package. */
  packageRoot: string;
}

/** How this package came to be here. */
export interface Installation {
  kind: 'clone' | 'project' | 'global';
  manager: PackageManager;
}

const LOCK_FILES: Record<string, PackageManager> = {
  'pnpm-lock.yaml': 'pnpm',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'yarn.lock': 'yarn',
};

export function thisMachine(): Machine {
  return {
    platform: process.platform,
    nodeVersion: Number.parseInt(process.versions.node, 10),
    env: process.env,
    exists: existsSync,
    packageRoot: packagePath(),
  };
}

export function pathsOn({ platform }: Pick<Machine, 'platform'>): typeof posix {
  return platform === 'win32' ? win32 : posix;
}

/** Where a program lies on PATH. */
export function findCommand(machine: Machine, name: string): string | undefined {
  const { delimiter, join } = pathsOn(machine);
  const file = machine.platform === 'win32' ? `${name}.exe` : name;
  const folders = (machine.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(machine.exists);
}

/** The lock file tells the manager: whichever started this process, such as npx, may be another. */
export function installationOn(machine: Machine): Installation {
  const { join, sep } = pathsOn(machine);
  const [project, ...inside] = machine.packageRoot.split(`${sep}node_modules${sep}`);
  if (inside.length === 0) return { kind: 'clone', manager: 'npm' };
  const has = (name: string): boolean => machine.exists(join(project || sep, name));
  const manager = Object.entries(LOCK_FILES).find(([file]) => has(file))?.[1] ?? 'npm';
  return { kind: has('package.json') ? 'project' : 'global', manager };
}
