import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { ScriptError } from '../interpreter/errors.ts';
import { packagePath } from './package-root.ts';

/** Serves the built playground to this machine only, until it is closed. Port 0 takes any free one. */
export async function startPlayground(port: number): Promise<{ url: string; close(): void }> {
  const folder = packagePath('dist', 'playground');
  if (!existsSync(folder)) throw new ScriptError('file', 'The playground is not built. Run: npm run build');
  // `dev` has the browser ask again, so that an upgrade shows at once.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close(): void {
      server.closeAllConnections();
      server.close();
    },
  };
}
