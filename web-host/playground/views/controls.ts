import { element } from '../../element/dom.ts';
import { downloadUrl } from '../../element/download-list.ts';

const NOTICE_MILLISECONDS = 9000;

/** An element of index.html. */
export function control<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function notify(text: string): void {
  const shown = new Text(text);
  control('notice').replaceChildren(shown);
  setTimeout(() => shown.remove(), NOTICE_MILLISECONDS);
}

/** Makes a listener that tells the user when `action` fails. */
export function reporting<Args extends unknown[]>(
  action: (...args: Args) => unknown,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      notify((error as Error).message);
    }
  };
}

export function onClick(id: string, action: () => unknown): void {
  control(id).addEventListener('click', reporting(action));
}

export function onChange<Kind extends HTMLElement>(id: string, action: (changed: Kind) => unknown): void {
  control(id).addEventListener(
    'change',
    reporting(() => action(control<Kind>(id))),
  );
}

export function download(name: string, content: Uint8Array | string): void {
  const href = downloadUrl(content);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), NOTICE_MILLISECONDS);
}

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[]): string {
  const more = names.length - 3;
  return names.slice(0, 3).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Makes a function that calls `draw` only when it is given other data than the last time. */
export function whenChanged<Data>(draw: (data: Data) => void): (data: Data) => void {
  let drawn: string | undefined;
  return (data) => {
    const json = JSON.stringify(data);
    if (json !== drawn) draw(data);
    drawn = json;
  };
}
