import type { Gesture, InputEvent } from '../gi-bindings/host.ts';
import { PointerLock } from './pointer-lock.ts';

const SCROLLING_KEYS = /^(Space|Arrow\w+|Page\w+|Home|End)$/;

/** The bit of `buttons` for each `button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

function modifiers({ shiftKey, ctrlKey, altKey }: MouseEvent | KeyboardEvent): Partial<InputEvent> {
  return { ...(shiftKey && { shiftKey }), ...(ctrlKey && { ctrlKey }), ...(altKey && { altKey }) };
}

/**
 * Turns what happens on a canvas into a script's input. A finger or a pen acts as the mouse. A gesture is kept from
 * scrolling the page only while the canvas has the focus, is in sight, and its script `takes` that gesture.
 */
export class CanvasInput {
  readonly lock: PointerLock;
  private readonly canvas: HTMLCanvasElement;
  private readonly send: (event: InputEvent) => void;
  private readonly takes: (gesture: Gesture) => boolean;
  private readonly listening = new AbortController();
  private inSight = true;
  /** The pointer that was pressed on the canvas. Other fingers may be holding keys. */
  private dragging: number | undefined;
  private lastX = 0;
  private lastY = 0;

  constructor(canvas: HTMLCanvasElement, send: (event: InputEvent) => void, takes: (gesture: Gesture) => boolean) {
    this.canvas = canvas;
    this.send = send;
    this.takes = takes;
    const { signal } = this.listening;
    this.lock = new PointerLock(canvas, (locked) => send({ type: 'pointerlockchange', locked }), signal);
    if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
    const options = { signal, passive: false };
    canvas.addEventListener('keydown', (event) => this.key('keydown', event), options);
    canvas.addEventListener('keyup', (event) => this.key('keyup', event), options);
    canvas.addEventListener('pointerdown', (event) => this.press(event), options);
    // A drag that began on the canvas is followed outside it.
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      canvas.ownerDocument.addEventListener(type, (event) => this.follow(event), { signal, capture: true });
    }
    canvas.addEventListener('touchmove', (event) => this.keepFromPage('drag', event), options);
    canvas.addEventListener('wheel', (event) => this.wheel(event), options);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('focus', () => send({ type: 'focus' }), options);
    canvas.addEventListener('blur', () => send({ type: 'blur' }), options);
    const observer = new IntersectionObserver((entries) => {
      this.inSight = entries[entries.length - 1].isIntersecting;
    });
    observer.observe(canvas);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  stop(): void {
    this.listening.abort();
  }

  private get hasFocus(): boolean {
    return (this.canvas.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === this.canvas;
  }

  private keepFromPage(gesture: Gesture, event: Event): void {
    if (event.cancelable && this.hasFocus && this.inSight && this.takes(gesture)) event.preventDefault();
  }

  private key(type: 'keydown' | 'keyup', event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    const isShortcut = event.altKey || event.metaKey || event.ctrlKey;
    if (SCROLLING_KEYS.test(code) && !isShortcut) this.keepFromPage('keys', event);
    // Cmd may have gone down before the canvas had the focus, and with it a key types nothing.
    const typed = event.metaKey && key.length === 1 ? {} : { key };
    if (code !== '') this.send({ type, code, ...typed, ...(repeat && { repeat }), ...modifiers(event) });
  }

  private press(event: PointerEvent): void {
    if (this.dragging !== undefined && !event.isPrimary) return;
    this.dragging = event.pointerId;
    // A finger may be about to scroll the page, so it gives the focus only when it is lifted.
    if (event.pointerType !== 'touch') this.canvas.focus({ preventScroll: true });
    this.lock.pressed(event);
    [this.lastX, this.lastY] = [event.clientX, event.clientY];
    this.pointer('mousedown', event);
  }

  private follow(event: PointerEvent): void {
    const isDrag = event.pointerId === this.dragging;
    if (!isDrag && (this.dragging !== undefined || event.pointerType === 'touch' || !this.inSight)) return;
    if (!isDrag && !event.composedPath().includes(this.canvas)) {
      if (event.type === 'pointermove') this.send({ type: 'mousemove', outside: true, ...this.position(event) });
    } else if (event.type === 'pointermove') this.move(event);
    else {
      if (isDrag && event.type === 'pointerup') this.canvas.focus({ preventScroll: true });
      this.pointer('mouseup', event);
    }
    if (event.buttons === 0) this.dragging = undefined;
  }

  private move(event: PointerEvent): void {
    // A second button pressed or released during a drag arrives as a move.
    if (event.button >= 0 && event.isTrusted) {
      this.pointer(event.buttons & BUTTON_BITS[event.button] ? 'mousedown' : 'mouseup', event);
      return;
    }
    const isMouse = event.pointerType === 'mouse';
    const movementX = Math.round(isMouse ? event.movementX : event.clientX - this.lastX);
    const movementY = Math.round(isMouse ? event.movementY : event.clientY - this.lastY);
    this.lastX += movementX;
    this.lastY += movementY;
    this.send({ type: 'mousemove', ...this.position(event), movementX, movementY });
  }

  private pointer(type: 'mousedown' | 'mouseup', event: PointerEvent): void {
    this.send({ type, button: Math.max(0, event.button), ...this.position(event) });
  }

  private wheel(event: WheelEvent): void {
    // Scrolling a page past a canvas that was never clicked is not input.
    if (!this.hasFocus || event.deltaY === 0) return;
    this.keepFromPage('wheel', event);
    this.send({ type: 'wheel', deltaY: event.deltaY, ...this.position(event) });
  }

  private position(event: MouseEvent): Partial<InputEvent> {
    const { canvas } = this;
    const { width, height, offsetWidth, clientWidth, clientHeight, clientLeft, clientTop } = canvas;
    const box = canvas.getBoundingClientRect();
    const zoom = Math.round(box.width) / offsetWidth || 1;
    let [scaleX, scaleY] = [clientWidth / width || 1, clientHeight / height || 1];
    if (getComputedStyle(canvas).objectFit === 'contain') scaleX = scaleY = Math.min(scaleX, scaleY);
    const left = clientLeft + (clientWidth - width * scaleX) / 2;
    const top = clientTop + (clientHeight - height * scaleY) / 2;
    return {
      offsetX: Math.floor(((event.clientX - box.left) / zoom - left) / scaleX),
      offsetY: Math.floor(((event.clientY - box.top) / zoom - top) / scaleY),
      ...modifiers(event),
    };
  }
}

/**
 * Gives `listener` what the user does on a canvas, as `Script.send` takes it: for a script that runs in a worker.
 * Returns a function that stops it.
 */
export function listenForInput(canvas: HTMLCanvasElement, listener: (event: InputEvent) => void): () => void {
  const input = new CanvasInput(canvas, listener, (gesture) => gesture !== 'wheel');
  return () => input.stop();
}
