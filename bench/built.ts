// Users run the bundled build, whose code the engine optimises differently from separate modules.
import { pathToFileURL } from 'node:url';
import { packagePath } from '../node-host/package-root.ts';

const built = (file: string): string => pathToFileURL(packagePath('dist', 'node', file)).href;

export function builtCore(): Promise<typeof import('../index.ts')> {
  return import(built('core.js'));
}

export function builtNode(): Promise<typeof import('../node-host/index.ts')> {
  return import(built('index.js'));
}
