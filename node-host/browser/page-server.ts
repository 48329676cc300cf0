import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { largeBytesIn, type Parcel, parcelsIn } from '../../web-host/page/parcels.ts';

const PAGE = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script src="web-host.js"></script>';

/** Serves one page, its code and its parcels on loopback, under a path that no other program can guess. */
export class PageServer {
  private readonly server: Server;
  private readonly code: string;
  private readonly secret = `/${randomUUID()}/`;
  private readonly parcels = new Map<string, Uint8Array>();
  private lastParcel = 0;

  private constructor(code: string) {
    this.code = code;
    // A page that is closed in mid-request needs no answer.
    this.server = createServer((request, response) => this.answer(request, response).catch(() => response.destroy()));
  }

  static async start(code: string): Promise<PageServer> {
    const site = new PageServer(code);
    await once(site.server.listen(0, '127.0.0.1').unref(), 'listening');
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.secret}`;
  }

  /** Changes a message for the page, which will fetch its large bytes. */
  pack<Message extends object>(message: Message): Message {
    for (const { item, replace } of largeBytesIn(message))
      replace({ sunflurryParcel: this.keep(item) } satisfies Parcel);
    return message;
  }

  /** Puts back the bytes that the page sent ahead of a message. */
  unpack<Message extends object>(message: Message): Message {
    for (const { item, replace } of parcelsIn(message)) replace(this.take(item.sunflurryParcel) ?? item);
    return message;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private keep(bytes: Uint8Array): string {
    const name = `parcel-${++this.lastParcel}`;
    this.parcels.set(name, bytes);
    return name;
  }

  private take(name: string): Uint8Array | undefined {
    const bytes = this.parcels.get(name);
    this.parcels.delete(name);
    return bytes;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', method } = request;
    const name = url.slice(this.secret.length);
    const send = (type: string, body: string | Uint8Array | undefined): unknown =>
      response
        .writeHead(body === undefined ? 404 : 200, { 'content-type': type, 'cache-control': 'no-store' })
        .end(body);
    if (!url.startsWith(this.secret)) send('text/plain', undefined);
    else if (method === 'POST') send('text/plain', this.keep(new Uint8Array(Buffer.concat(await request.toArray()))));
    else if (name === '') send('text/html', PAGE);
    else if (name === 'web-host.js') send('text/javascript', this.code);
    else send('application/octet-stream', this.take(name));
  }
}
