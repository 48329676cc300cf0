import { readFileSync } from 'node:fs';
import { ScriptError } from '../../interpreter/errors.ts';
import { builtPlayer, type PlayerSource, renderPage } from './page.ts';
import { type Publication, type PublishOptions, preparePublication } from './publication.ts';

/** As base64, more would pass the longest string that a browser can hold. */
const MOST_MEGABYTES = 256;

/** One HTML file with the script, its assets and the font inside. */
export function buildPage(
  paths: readonly string[],
  options: PublishOptions = {},
  player: PlayerSource = builtPlayer,
): Publication & { html: string } {
  const publication = preparePublication(paths, options);
  const megabytes = Math.ceil(publication.assets.reduce((sum, { size }) => sum + size, 0) / 1e6);
  if (megabytes > MOST_MEGABYTES) {
    const message = `The assets come to ${megabytes} MB, and a page holds ${MOST_MEGABYTES}. Choose some with --assets.`;
    throw new ScriptError('limit', message);
  }
  const assets = Object.fromEntries(
    publication.assets.map(({ path, file }) => [path, `data:;base64,${readFileSync(file, 'base64')}`]),
  );
  return {
    ...publication,
    html: renderPage({ programs: publication.programs, options: { ...options, assets } }, player),
  };
}
