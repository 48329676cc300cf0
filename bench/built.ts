// Users run the bundled build, whose code the engine optimises differently from separate modules.
import { pathToFileURL } from 'node:url';
import { packagePath } from '../node-host/package-root.ts';

export function builtCore(): Promise<typeof import('../index.ts')> {
  return import(pathToFileURL(packagePath('dist', 'node', 'core.js')).href);
}
