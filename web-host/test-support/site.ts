import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

export interface Site {
  /** Ends with a slash. */
  url: string;
  /** The path of every request so far. */
  requests: string[];
  close(): void;
}

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves `files`, by paths that start with a slash, on loopback. Changes to `files` show at once. */
export async function startSite(
  files: Record<string, string | Uint8Array>,
  headers: Record<string, string> = {},
): Promise<Site> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url ?? '')
      .replace(/\?.*/, '')
      .replace(/\/$/, '/index.html');
    requests.push(path);
    const type = `${TYPES[extname(path)] ?? 'application/octet-stream'}; charset=utf-8`;
    response.writeHead(Object.hasOwn(files, path) ? 200 : 404, { 'content-type': type, ...headers });
    response.end(files[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests,
    close(): void {
      server.closeAllConnections();
      server.close();
    },
  };
}
