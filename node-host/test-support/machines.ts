import type { Machine } from '../machine.ts';

/** A machine that has only these files, with the package installed in a project unless `packageRoot` says otherwise. */
export function machineWith(platform: NodeJS.Platform, files: string[], overrides: Partial<Machine> = {}): Machine {
  const onWindows = platform === 'win32';
  const present = [...files, onWindows ? 'C:\\Иван\\app\\package.json' : '/app/package.json'];
  return {
    platform,
    nodeVersion: 22,
    env: { PATH: onWindows ? 'C:\\bin' : '/bin' },
    exists: (path) => present.includes(path),
    packageRoot: onWindows ? 'C:\\Иван\\app\\node_modules\\sunflurry-host' : '/app/node_modules/sunflurry-host',
    ...overrides,
  };
}
