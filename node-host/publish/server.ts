import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ScriptFailure } from '../../interpreter/errors.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { Program } from '../../lang/syntax.ts';
import { type Asset, publishableFile } from './assets.ts';
import { builtPlayer, type PlayerSource, renderPage } from './page.ts';
import { type PublishOptions, preparePublication } from './publication.ts';

export interface ServerOptions extends PublishOptions {
  /** 0 takes any free port. */
  port: number;
}

export interface ScriptServer {
  url: string;
  close(): void;
}

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const POLL_MILLISECONDS = 150;

const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

function assetUrl(path: string): string {
  return `/assets/${path.split('/').map(encodeURIComponent).join('/')}`;
}

function answer(response: ServerResponse, status: number, type: string): ServerResponse {
  return response.writeHead(status, { ...HEADERS, 'content-type': type });
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  answer(response, status, 'text/plain; charset=utf-8').end(reason);
}

/** Answers with the page, the listed assets and a stream of changes, and with nothing else. */
class Site {
  private readonly paths: readonly string[];
  private readonly options: PublishOptions;
  private readonly player: PlayerSource;
  private assets: Asset[] = [];

  constructor(paths: readonly string[], options: PublishOptions, player: PlayerSource) {
    this.paths = paths;
    this.options = options;
    this.player = player;
  }

  async respond({ headers, method, url = '' }: IncomingMessage, response: ServerResponse): Promise<void> {
    // Another site could point its own name at 127.0.0.1 and then read the answers.
    if (!LOOPBACK_HOST.test(headers.host ?? '')) return refuse(response, 403, 'Open this page as localhost.');
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405, 'Only GET is served.');
    const [path, query] = url.split('?');
    if (path === '/changes') return this.streamChanges(query, response);
    if (path !== '/') return this.sendAsset(path, response);
    const page = this.page();
    answer(response, 200, 'text/html; charset=utf-8').end(page);
  }

  /** A script that cannot be read or parsed gives a page that shows why, and reloads when it is mended. */
  page(): string {
    const scriptsVersion = this.version(this.paths);
    let programs: Program[];
    try {
      ({ programs, assets: this.assets } = preparePublication(this.paths, this.options));
    } catch (error) {
      const unread: Diagnostic = { severity: 'error', code: 'file', message: (error as Error).message };
      const diagnostics = error instanceof ScriptFailure ? error.diagnostics : [unread];
      programs = [{ source: { name: basename(this.paths[0]), text: '' }, functions: [], body: [], diagnostics }];
    }
    const assets = Object.fromEntries(this.assets.map(({ path }) => [path, assetUrl(path)]));
    const changes = `/changes?${scriptsVersion}${this.assetsVersion()}`;
    return renderPage({ programs, options: { ...this.options, assets }, changes }, this.player);
  }

  private async sendAsset(url: string, response: ServerResponse): Promise<void> {
    const asset = this.assets.find(({ path }) => assetUrl(path) === url);
    // It is checked again, as it may have been replaced by a link since it was listed.
    const file = asset && publishableFile(dirname(resolve(this.paths[0])), asset.path);
    if (file === undefined) return refuse(response, 404, "It is not one of the script's assets.");
    await pipeline(createReadStream(file), answer(response, 200, 'application/octet-stream'));
  }

  /** Polling sees every way in which editors save, on every kind of disk. */
  private streamChanges(shown: string, response: ServerResponse): void {
    answer(response, 200, 'text/event-stream').write('retry: 500\n\n');
    const timer = setInterval(() => {
      if (this.version(this.paths) + this.assetsVersion() === shown) return;
      clearInterval(timer);
      response.end('data: changed\n\n');
    }, POLL_MILLISECONDS);
    response.on('close', () => clearInterval(timer));
  }

  private assetsVersion(): string {
    return this.version(this.assets.map(({ file }) => file));
  }

  private version(files: readonly string[]): string {
    const stamps = files.map((file) => {
      try {
        const { mtimeMs, size } = statSync(file);
        return [file, mtimeMs, size];
      } catch {
        return 'missing';
      }
    });
    return createHash('sha256')
      .update(JSON.stringify([stamps, this.options]))
      .digest('hex')
      .slice(0, 12);
  }
}

/** Serves a script to this machine only, until it is closed. */
export async function startServer(
  paths: readonly string[],
  { port, ...options }: ServerOptions,
  player: PlayerSource = builtPlayer,
): Promise<ScriptServer> {
  const site = new Site(paths, options, player);
  // Whatever would keep every page from being made is reported now.
  site.page();
  const server = createServer((request, response) => {
    site.respond(request, response).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else refuse(response, 500, error.message);
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close(): void {
      server.closeAllConnections();
      server.close();
    },
  };
}
