// The code of a page that `serve` or `build` makes.
import '../runtime.ts';
import { type HostModule, withHost } from '../../interpreter/embedding/host-module.ts';
import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { WebOptions } from '../options.ts';
import { withStoredOptions } from '../project-options.ts';
import { PAGE_DATA_ID, type PageData } from './page-data.ts';
import { pageHost } from './page-host.ts';

const data: PageData = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '');
const { programs, changes } = data;
const { messages = true, assets, saves, ...stored } = data.options;

const player = document.createElement('sunflurry-script');
player.toggleAttribute('messages', messages);
// Only `serve` watches for changes, and only its user is the script's author.
const isAuthor = changes !== undefined;
player.toggleAttribute('warnings', isAuthor);
player.addEventListener('diagnostic', (event) => {
  if (!isAuthor && (event as CustomEvent<Diagnostic>).detail.severity === 'warning') event.preventDefault();
});
player.toggleAttribute('extra-canvases');
player.className = 'fills-page';
// The page cannot scroll, so a drag is always the script's.
player.style.touchAction = 'pinch-zoom';
// It has the focus from the start, and keeps it.
player.style.outline = 'none';
const own: WebOptions = {
  assets,
  saves,
  diagnose: isAuthor,
  onCaption(caption: string): void {
    document.title = caption;
  },
};

function start(host?: HostModule): void {
  player.options = withHost(withStoredOptions(own, stored), host);
  player.source = programs;
  document.body.append(player);
  player.focus();
  offerToClearSaves();
}

/** A visitor has no button for this, which would lie over the picture. A link alone must not delete anything. */
function offerToClearSaves(): void {
  if (location.hash !== '#clear-saves') return;
  location.hash = '';
  if (confirm('Delete the files that this page has saved in your browser?')) void player.clearSaves();
}

addEventListener('hashchange', offerToClearSaves);
if (!data.hasHost) start();
else {
  pageHost().then(start, ({ message }) => {
    player.source = { ...programs[0], diagnostics: [{ severity: 'error', code: 'host', message }] };
    document.body.append(player);
  });
}

if (changes) {
  // A browser allows few connections to one server, so hidden tabs give theirs up.
  let stream: EventSource | undefined;
  const listen = (): void => {
    stream?.close();
    stream = document.hidden ? undefined : new EventSource(changes);
    stream?.addEventListener('message', () => location.reload());
  };
  document.addEventListener('visibilitychange', listen);
  listen();
}
