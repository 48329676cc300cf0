// How Vite gives out a script's files. Its own imports cannot name a file with `#` or `?`, and cost a request each.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Rolldown, ViteDevServer } from 'vite';
import { type Asset, inlineAddress, isSmall } from './publication.ts';
import { encodePath, sendAsset } from './send-asset.ts';

const quote = JSON.stringify;

/** Code for an object with each asset's address, by its path. */
function addressTable(assets: readonly Asset[], addressOf: (asset: Asset) => string): string {
  return `{ ${assets.map((asset) => `[${quote(asset.path)}]: ${isSmall(asset) ? quote(inlineAddress(asset)) : addressOf(asset)}`).join(', ')} }`;
}

/** Puts the assets in the bundle. Gives code for their addresses. */
export function emitAssets(
  context: Pick<Rolldown.PluginContext, 'emitFile' | 'addWatchFile'>,
  assets: readonly Asset[],
): string {
  for (const { file } of assets) context.addWatchFile(file);
  return addressTable(assets, ({ file }) => {
    const name = basename(file).replace(/[^\w.-]/g, '_');
    return `import.meta.ROLLUP_FILE_URL_${context.emitFile({ type: 'asset', name, source: readFileSync(file) })}`;
  });
}

/** The assets that a development server answers for. */
export class ServedAssets {
  private readonly base: string;
  /** By the address of the module that lists them, and then by their own. */
  private readonly lists = new Map<string, Map<string, { folder: string; path: string }>>();

  constructor({ config, middlewares }: ViteDevServer) {
    this.base = `${config.base}@sunflurry/`;
    middlewares.use(({ originalUrl = '' }, response, next) => {
      if (!originalUrl.startsWith(this.base)) return next();
      const [list, ...path] = originalUrl.slice(this.base.length).split('/');
      sendAsset(response, this.lists.get(list)?.get(path.join('/'))).catch(() => response.destroy());
    });
  }

  /** Replaces what the module `id` publishes. Gives code for the addresses. */
  list(id: string, folder: string, assets: readonly Asset[]): string {
    const list = createHash('sha256').update(id).digest('hex').slice(0, 12);
    this.lists.set(list, new Map(assets.map(({ path }) => [encodePath(path), { folder, path }])));
    // The page may come from another server than its modules do.
    const origin = 'new URL(import.meta.url).origin';
    return addressTable(assets, ({ path }) => `${origin} + ${quote(`${this.base}${list}/${encodePath(path)}`)}`);
  }
}
