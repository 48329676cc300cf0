import { element } from './dom.ts';

const LINES_KEPT = 500;
const CHARACTERS_SHOWN = 10_000;
const REFRESH_MILLISECONDS = 30;

/** The latest messages of a script. It is drawn in batches, so printing in an endless loop stays cheap. */
export class MessageLog {
  private readonly container: HTMLElement;
  private pending: { text: string; kind: string }[] = [];
  /** Whether the reader has left the latest message in view. */
  private following = true;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(container: HTMLElement) {
    this.container = container;
    container.addEventListener('scroll', () => {
      this.following = container.scrollTop > this.end - 30;
    });
    new ResizeObserver(() => this.follow()).observe(container);
  }

  /** `kind` becomes the line's class. */
  add(text: string, kind: string): void {
    this.pending.push({ text: text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN)}…` : text, kind });
    if (this.pending.length > 2 * LINES_KEPT) this.pending = this.pending.slice(-LINES_KEPT);
    this.timer ??= setTimeout(() => this.draw(), REFRESH_MILLISECONDS);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.pending = [];
    this.following = true;
    this.container.replaceChildren();
  }

  /** The scroll position that shows the latest message, from its first line. */
  private get end(): number {
    const { scrollHeight, clientHeight, lastElementChild } = this.container;
    return scrollHeight - Math.max(clientHeight, lastElementChild?.clientHeight ?? 0);
  }

  private follow(): void {
    if (this.following) this.container.scrollTop = this.end;
  }

  private draw(): void {
    const { container } = this;
    const lines = this.pending.splice(0).slice(-LINES_KEPT);
    container.append(...lines.map(({ text, kind }) => element('div', { class: kind }, text || ' ')));
    while (container.childElementCount > LINES_KEPT) container.firstElementChild?.remove();
    this.follow();
    this.timer = undefined;
  }
}
