import type { InputEvent, Size } from '../../gi-bindings/host.ts';
import { DEFAULT_SIZE } from '../../gi-bindings/script/host-options.ts';
import { emptyCanvas } from '../presenter.ts';
import { element } from './dom.ts';
import { DownloadList } from './download-list.ts';
import { MessageLog } from './message-log.ts';
import style from './style.css?inline';
import { TouchKeys } from './touch-keys.ts';

const MOST_CANVASES = 64;

/** Unlike a <style> element, a constructed sheet is allowed under a strict Content-Security-Policy. */
let sharedSheet: CSSStyleSheet | undefined;

/** What `<sunflurry-script>` shows: canvases, messages, keys, saved files and an error. */
export class View {
  readonly messages: MessageLog;
  readonly downloads: DownloadList;
  readonly keys: TouchKeys;
  readonly canvas = element('canvas', { part: 'canvas', tabindex: '0' });
  private readonly windows = element('div', { part: 'windows' }, this.canvas);
  private readonly errorText = element('pre');
  private readonly error = element('div', { part: 'error', role: 'alert', hidden: '' }, this.errorText);
  private readonly sizeRule = new CSSStyleSheet();

  constructor(root: ShadowRoot, restart: () => void, send: (event: InputEvent) => void) {
    if (sharedSheet === undefined) {
      sharedSheet = new CSSStyleSheet();
      sharedSheet.replaceSync(style);
    }
    root.adoptedStyleSheets = [sharedSheet, this.sizeRule];
    const messages = element('div', { part: 'messages', role: 'log' });
    const downloads = element('div', { part: 'downloads' });
    this.messages = new MessageLog(messages);
    this.downloads = new DownloadList(downloads);
    this.keys = new TouchKeys(send);
    this.error
      .appendChild(element('button', { type: 'button', part: 'restart' }, 'Run again'))
      .addEventListener('click', restart);
    const shape = element('div', { class: 'shape' });
    const { cross, others } = this.keys;
    root.append(
      shape,
      element('div', { class: 'frame' }, this.windows, messages, cross, others),
      downloads,
      this.error,
    );
    // WebKit does not always look at a :has() rule again after a change.
    const observer = new MutationObserver(() => {
      this.windows.classList.toggle('empty', this.canvas.width === 0);
      shape.classList.toggle('with-messages', this.canvas.width > 0 && messages.hasChildNodes());
      shape.classList.toggle('with-keys', cross.hasChildNodes() || others.hasChildNodes());
    });
    for (const part of [this.canvas, messages, cross, others]) {
      observer.observe(part, { attributeFilter: ['width'], childList: true });
    }
  }

  /** Gives the element a natural size, which the page's own CSS overrides. A fixed window is scaled to fit. */
  setSize({ width, height }: Partial<Size>): void {
    const shape = `${width ?? DEFAULT_SIZE.width} / ${height ?? DEFAULT_SIZE.height}`;
    const natural = `:host { width: ${width ?? DEFAULT_SIZE.width}px; aspect-ratio: ${shape} }`;
    const fitted = `canvas:only-child { width: min(100cqw, 100cqh * ${shape}); height: min(100cqh, 100cqw / (${shape})) }`;
    this.sizeRule.replaceSync(width && height ? natural + fitted : natural);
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
    this.keys.show([]);
    this.errorText.replaceChildren();
    this.error.hidden = true;
  }
}
