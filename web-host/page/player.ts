// The code of a page that `serve` or `build` makes.
import '../runtime.ts';
import { PAGE_DATA_ID, type PageData } from './page-data.ts';

const data: PageData = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '');
const { programs, changes } = data;
const { messages = true, ...options } = data.options;

const player = document.createElement('sunflurry-script');
player.toggleAttribute('messages', messages);
// Only `serve` watches for changes, and only its user is the script's author.
player.toggleAttribute('warnings', changes !== undefined);
player.toggleAttribute('extra-canvases');
player.className = 'fills-page';
// The page cannot scroll, so a drag is always the script's.
player.style.touchAction = 'pinch-zoom';
player.options = {
  ...options,
  onCaption(caption: string): void {
    document.title = caption;
  },
};
player.source = programs;
document.body.append(player);
player.focus();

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
