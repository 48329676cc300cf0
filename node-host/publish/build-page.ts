import { ScriptError } from '../../interpreter/errors.ts';
import { type PlayerSource, renderPage } from '../../web-host/page/render-page.ts';
import { pageOf } from './page.ts';
import { builtPlayer } from './players.ts';
import { inlineAddress, type Publication, type PublishOptions, preparePublication } from './publication.ts';

/** As base64, more would pass the longest string that a browser can hold. */
const MOST_MEGABYTES = 256;

/** One HTML file with the scripts, their assets, the host module and the fonts inside. */
export async function buildPage(
  paths: readonly string[],
  options: PublishOptions = {},
  player: PlayerSource = builtPlayer,
): Promise<Publication & { html: string }> {
  const publication = preparePublication(paths, options);
  const megabytes = Math.ceil(publication.assets.reduce((sum, { size }) => sum + size, 0) / 1e6);
  if (megabytes > MOST_MEGABYTES) {
    const message = `The assets come to ${megabytes} MB, and a page holds ${MOST_MEGABYTES}. Choose some with --assets.`;
    throw new ScriptError('limit', message);
  }
  const page = await pageOf(publication, inlineAddress, options.host);
  return { ...publication, html: await renderPage(page, player) };
}
