import { element } from '../element/dom.ts';
import { downloadUrl } from '../element/download-list.ts';

const NOTICE_MILLISECONDS = 5000;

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
export function reporting(action: () => unknown): () => Promise<void> {
  return async () => {
    try {
      await action();
    } catch (error) {
      notify((error as Error).message);
    }
  };
}

export function onClick(id: string, action: () => unknown): void {
  control(id).addEventListener('click', reporting(action));
}

export function download(name: string, text: string): void {
  const href = downloadUrl(text);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), NOTICE_MILLISECONDS);
}
