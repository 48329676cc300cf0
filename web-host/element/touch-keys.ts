import type { InputEvent } from '../../gi-bindings/host.ts';
import { element } from './dom.ts';

/** A held button repeats as a held key does. */
const REPEAT_MILLISECONDS = { first: 300, later: 70 };

const PLACES = ['up', 'left', 'down', 'right'];
/** The first of these that the keys touch on is laid out as a cross, in the order of `PLACES`. */
const CROSSES = [
  ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
];

// biome-ignore format: a table
const LABELS: Record<string, string> = {
  ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→', Escape: 'Esc', PageUp: 'PgUp', PageDown: 'PgDn',
};

/** The `KeyboardEvent.key` of a key on an English layout. */
function keyOf(code: string): string {
  if (code === 'Space') return ' ';
  if (/^(Key|Digit|Numpad).$/.test(code)) return code.slice(-1).toLowerCase();
  return code.replace(/^(Shift|Control|Alt|Meta).*/, '$1');
}

/** Buttons that stand in for keys on a touch screen. Each finger holds one. */
export class TouchKeys {
  readonly cross = element('div', { part: 'keys', class: 'cross' });
  readonly others = element('div', { part: 'keys', class: 'others' });
  private readonly send: (event: InputEvent) => void;
  /** The timer that repeats each held key. */
  private readonly held = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(send: (event: InputEvent) => void) {
    this.send = send;
  }

  show(codes: readonly string[]): void {
    for (const code of this.held.keys()) this.release(code);
    const cross = CROSSES.find((keys) => keys.some((code) => codes.includes(code))) ?? [];
    this.cross.replaceChildren();
    this.others.replaceChildren();
    for (const code of new Set(codes)) {
      const place = PLACES[cross.indexOf(code)];
      const button = (place ? this.cross : this.others).appendChild(this.button(code));
      if (place) button.style.gridArea = place;
    }
  }

  private button(code: string): HTMLButtonElement {
    const label = LABELS[code] ?? (keyOf(code).length > 1 ? keyOf(code) : code.replace(/^(Key|Digit|Numpad)/, ''));
    const button = element('button', { type: 'button', part: 'key', tabindex: '-1', 'aria-label': code }, label);
    button.addEventListener('pointerdown', ({ pointerId, isTrusted }) => {
      if (isTrusted) button.setPointerCapture(pointerId);
      if (!this.held.has(code)) this.press(code, false);
      button.classList.add('held');
    });
    for (const type of ['pointerup', 'pointercancel']) {
      button.addEventListener(type, () => {
        this.release(code);
        button.classList.remove('held');
      });
    }
    // The picture keeps the focus, and a long or double touch neither selects nor zooms.
    for (const type of ['touchstart', 'mousedown', 'contextmenu']) {
      button.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
    return button;
  }

  private press(code: string, repeat: boolean): void {
    const delay = repeat ? REPEAT_MILLISECONDS.later : REPEAT_MILLISECONDS.first;
    const timer = setTimeout(() => this.press(code, true), delay);
    this.held.set(code, timer);
    this.send({ type: 'keydown', ...this.fields(code), ...(repeat && { repeat }) });
  }

  private release(code: string): void {
    clearTimeout(this.held.get(code));
    if (this.held.delete(code)) this.send({ type: 'keyup', ...this.fields(code) });
  }

  private fields(code: string): Partial<InputEvent> {
    const holds = (name: string): boolean => this.held.has(`${name}Left`) || this.held.has(`${name}Right`);
    return { code, key: keyOf(code), shiftKey: holds('Shift'), ctrlKey: holds('Control'), altKey: holds('Alt') };
  }
}
