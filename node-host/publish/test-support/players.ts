import type { PlayerSource } from '../../../web-host/page/render-page.ts';
import { bundleForBrowser } from '../../../web-host/test-support/bundle.ts';
import { packagePath } from '../../package-root.ts';

/** The players as the source stands, so that tests need no build. */
export async function playersFromSource(): Promise<PlayerSource> {
  const bundle = (name: string): Promise<string> =>
    bundleForBrowser(packagePath('web-host/page', `${name}.ts`), 'page');
  const players = { player: await bundle('player'), 'player-with-parser': await bundle('player-with-parser') };
  // Bundled like this, a player has every font inside it.
  return (name) => players[name as keyof typeof players] ?? '';
}
