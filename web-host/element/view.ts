import { DEFAULT_SIZE } from '../../gi-bindings/embedding/host-options.ts';
import { emptyCanvas } from '../presenter.ts';
import { element } from './dom.ts';
import { DownloadList } from './download-list.ts';
import { MessageLog } from './message-log.ts';
import style from './style.css?inline';

const MOST_CANVASES = 64;

/** What `<sunflurry-script>` shows: canvases, messages, saved files and an error. */
export class View {
  readonly messages: MessageLog;
  readonly downloads: DownloadList;
  readonly canvas = element('canvas', { part: 'canvas', tabindex: '0' });
  private readonly windows = element('div', { part: 'windows' }, this.canvas);
  private readonly errorText = element('pre');
  private readonly error = element('div', { part: 'error', role: 'alert', hidden: '' }, this.errorText);
  private readonly sizeRule = new CSSStyleSheet();

  constructor(root: ShadowRoot, restart: () => void) {
    // Unlike a <style> element, a constructed sheet is allowed under a strict Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [sheet, this.sizeRule];
    const messages = element('div', { part: 'messages', role: 'log' });
    const downloads = element('div', { part: 'downloads' });
    this.messages = new MessageLog(messages);
    this.downloads = new DownloadList(downloads);
    this.error
      .appendChild(element('button', { type: 'button', part: 'restart' }, 'Run again'))
      .addEventListener('click', restart);
    root.append(this.windows, messages, downloads, this.error);
  }

  /** Gives the element a natural size, which the page's own CSS overrides. */
  setSize(width: number = DEFAULT_SIZE.width, height: number = DEFAULT_SIZE.height): void {
    this.sizeRule.replaceSync(`:host { width: ${width}px; aspect-ratio: ${width} / ${height} }`);
  }

  addCanvas(name: string): HTMLCanvasElement | undefined {
    if (this.windows.childElementCount >= MOST_CANVASES) return undefined;
    return this.windows.appendChild(element('canvas', { part: 'canvas', 'aria-label': name }));
  }

  showError(text: string): void {
    this.errorText.append(`${text}\n`);
    this.error.hidden = false;
    if (this.windows.matches(':focus-within')) document.exitPointerLock?.();
  }

  clear(): void {
    while (this.canvas.nextSibling) this.canvas.nextSibling.remove();
    emptyCanvas(this.canvas);
    this.messages.clear();
    this.downloads.clear();
    this.errorText.replaceChildren();
    this.error.hidden = true;
  }
}
