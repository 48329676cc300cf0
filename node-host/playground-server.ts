import { existsSync } from 'node:fs';
import sirv from 'sirv';
import { ScriptError } from '../interpreter/errors.ts';
import { type LocalServer, serveLocally } from './local-server.ts';
import { packagePath } from './package-root.ts';

export async function startPlayground(port: number): Promise<LocalServer> {
  const folder = packagePath('dist', 'playground');
  if (!existsSync(folder)) throw new ScriptError('file', 'The playground is not built. Run: npm run build');
  // `dev` has the browser ask again, so that an upgrade shows at once.
  return serveLocally(port, sirv(folder, { dev: true, etag: true }));
}
