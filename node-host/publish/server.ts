import { createHash, randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, resolve } from 'node:path';
import { ScriptFailure } from '../../interpreter/errors.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import { type Page, type PlayerSource, renderPage } from '../../web-host/page/render-page.ts';
import { type LocalServer, serveLocally } from '../local-server.ts';
import { Inputs, untilChanged } from '../watching.ts';
import { pageOf } from './page.ts';
import { builtPlayer } from './players.ts';
import {
  type Asset,
  inlineAddress,
  isSmall,
  type Publication,
  type PublishOptions,
  preparePublication,
} from './publication.ts';
import { answer, encodePath, refuse, sendAsset } from './send-asset.ts';

export interface ServerOptions extends PublishOptions {
  /** 0 takes any free port. */
  port: number;
  /** Called at the start, and whenever the page is made anew. */
  onPublish?(publication: Publication): void;
}

/** The page as the files stood at one time. */
interface Edition {
  id: string;
  inputs: Inputs;
  html: Promise<string>;
  /** By their addresses. */
  assets: Map<string, { folder: string; path: string }>;
}

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

function assetUrl({ path }: Asset): string {
  return `/assets/${encodePath(path)}`;
}

/** For a script that cannot be read or parsed. */
function pageOfError(title: string, error: unknown): Page {
  const unread: Diagnostic = { severity: 'error', code: 'file', message: (error as Error).message };
  const diagnostics = error instanceof ScriptFailure ? error.diagnostics : [unread];
  const programs = [{ source: { name: title, text: '' }, functions: [], body: [], diagnostics }];
  return { title, data: { programs, options: { assets: {} } }, needsParser: false };
}

/** Answers with the page, the listed assets and a stream of changes, and with nothing else. */
class Site {
  private readonly paths: readonly string[];
  private readonly options: Omit<ServerOptions, 'port'>;
  private readonly player: PlayerSource;
  private edition: Edition | undefined;

  constructor(paths: readonly string[], options: Omit<ServerOptions, 'port'>, player: PlayerSource) {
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
    if (path !== '/') return sendAsset(response, this.edition?.assets.get(path));
    const page = await this.page();
    answer(response, 200, 'text/html; charset=utf-8').end(page);
  }

  page(): Promise<string> {
    if (this.edition === undefined || this.edition.inputs.haveChanged()) {
      const edition = { id: randomUUID(), inputs: new Inputs(), assets: new Map() };
      this.edition = { ...edition, html: this.render(edition) };
    }
    return this.edition.html;
  }

  private async render(edition: Omit<Edition, 'html'>): Promise<string> {
    const page = await this.publish(edition).catch((error) => pageOfError(basename(this.paths[0]), error));
    // Every script is served at the same address, and must not find the saves of another.
    const saves = createHash('sha256')
      .update(resolve(this.paths[this.paths.length - 1]))
      .digest('hex');
    const data = { ...page.data, options: { ...page.data.options, saves }, changes: `/changes?${edition.id}` };
    return renderPage({ ...page, data }, this.player);
  }

  private async publish({ inputs, assets }: Omit<Edition, 'html'>): Promise<Page> {
    const { onPublish, ...options } = this.options;
    const publication = preparePublication(this.paths, options, inputs);
    for (const asset of publication.assets)
      assets.set(assetUrl(asset), { folder: publication.project.folder, path: asset.path });
    onPublish?.(publication);
    return pageOf(
      publication,
      (asset) => (isSmall(asset) ? inlineAddress(asset) : assetUrl(asset)),
      options.host,
      inputs,
    );
  }

  private async streamChanges(shown: string, response: ServerResponse): Promise<void> {
    answer(response, 200, 'text/event-stream').write('retry: 500\n\n');
    const closed = new AbortController();
    response.on('close', () => closed.abort());
    const isOutdated = (): boolean => this.edition?.id !== shown || this.edition.inputs.haveChanged();
    if (await untilChanged(isOutdated, closed.signal)) response.end('data: changed\n\n');
  }
}

/** Serves a project or a script to this machine only, until it is closed. */
export async function startServer(
  paths: readonly string[],
  { port, ...options }: ServerOptions,
  player: PlayerSource = builtPlayer,
): Promise<LocalServer> {
  const site = new Site(paths, options, player);
  // Whatever would keep every page from being made is reported now.
  await site.page();
  return serveLocally(port, (request, response) => {
    site.respond(request, response).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else refuse(response, 500, error.message);
    });
  });
}
