import { existsSync, readFileSync } from 'node:fs';
import { ScriptError } from '../../interpreter/errors.ts';
import { packagePath } from '../package-root.ts';

/** The code of a player or a font, as the package's build made it. */
export function builtPlayer(name: string): string {
  const file = packagePath('dist', 'page', `${name}.js`);
  if (!existsSync(file)) throw new ScriptError('file', 'The browser bundle is not built. Run: npm run build');
  return readFileSync(file, 'utf8');
}
