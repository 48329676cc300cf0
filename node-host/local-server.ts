import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface LocalServer {
  /** Ends with a slash. */
  url: string;
  close(): void;
}

/** Serves this machine only, until it is closed. Port 0 takes any free one. */
export async function serveLocally(port: number, respond: RequestListener): Promise<LocalServer> {
  const server = createServer(respond);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close(): void {
      server.closeAllConnections();
      server.close();
    },
  };
}
