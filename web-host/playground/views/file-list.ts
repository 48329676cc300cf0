import type { Diagnostic } from '../../../lang/diagnostic.ts';
import { element } from '../../element/dom.ts';
import { control, whenChanged } from './controls.ts';

export interface FileListing {
  /** In the order in which they run. */
  scripts: string[];
  others: string[];
  open: string | undefined;
  /** The worst problem in each file that has any. */
  severities: Record<string, Diagnostic['severity']>;
}

function item(path: string, { open, severities }: FileListing): HTMLElement {
  const cut = path.lastIndexOf('/') + 1;
  const button = element(
    'button',
    {
      type: 'button',
      title: path,
      value: path,
      'aria-current': `${path === open}`,
      tabindex: path === open ? '0' : '-1',
    },
    element('small', {}, path.slice(0, cut)),
    path.slice(cut),
  );
  if (Object.hasOwn(severities, path)) button.dataset.severity = severities[path];
  return button;
}

export const showFiles = whenChanged((listing: FileListing) => {
  const list = control('files');
  const hadFocus = list.contains(document.activeElement);
  const group = (title: string, paths: string[]): HTMLElement[] =>
    paths.length > 0 ? [element('h2', {}, title), ...paths.map((path) => item(path, listing))] : [];
  list.replaceChildren(...group('Scripts', listing.scripts), ...group('Files', listing.others));
  if (hadFocus) list.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
});

/** The list is one stop for Tab, however long it is; the arrows move within it. */
export function onFileChosen(choose: (path: string) => void): void {
  const list = control('files');
  list.addEventListener('click', ({ target }) => {
    const path = (target as Element).closest('button')?.value;
    if (path !== undefined) choose(path);
  });
  list.addEventListener('keydown', (event) => {
    const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const buttons = [...list.querySelectorAll('button')];
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.click();
  });
}
