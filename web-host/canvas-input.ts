import type { InputEvent } from '../gi-bindings/host.ts';

const SCROLLING_KEYS = /^(Space|Arrow\w+|Page\w+|Home|End)$/;

/** The bit of `buttons` for each `button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

function modifiers({ shiftKey, ctrlKey, altKey }: MouseEvent | KeyboardEvent): Partial<InputEvent> {
  return { ...(shiftKey && { shiftKey }), ...(ctrlKey && { ctrlKey }), ...(altKey && { altKey }) };
}

/** Turns what happens on a canvas into a script's input. A finger or a pen acts as the mouse. */
export class CanvasInput {
  private readonly canvas: HTMLCanvasElement;
  private readonly send: (event: InputEvent) => void;
  private readonly listening = new AbortController();
  private lockWanted = false;
  private lockReported = false;
  private touching = false;
  private dragging = false;
  private lastX = 0;
  private lastY = 0;

  constructor(canvas: HTMLCanvasElement, send: (event: InputEvent) => void) {
    this.canvas = canvas;
    this.send = send;
    if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
    const options = { signal: this.listening.signal, passive: false };
    canvas.addEventListener('keydown', (event) => this.key('keydown', event), options);
    canvas.addEventListener('keyup', (event) => this.key('keyup', event), options);
    canvas.addEventListener('pointerdown', (event) => this.press(event), options);
    // A drag that began on the canvas is followed outside it.
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      canvas.ownerDocument.addEventListener(type, (event) => this.follow(event), { ...options, capture: true });
    }
    canvas.addEventListener('wheel', (event) => this.wheel(event), options);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('focus', () => this.focus(true), options);
    canvas.addEventListener('blur', () => this.focus(false), options);
    canvas.ownerDocument.addEventListener('pointerlockchange', () => this.reportLock(this.holdsLock), options);
    if (this.hasFocus) canvas.style.touchAction = 'none';
  }

  /** A browser grants the lock only just after a click, so the wish is kept for the next one. */
  lockPointer(locked: boolean): void {
    this.lockWanted = locked;
    // A finger cannot be locked, but dragging it gives the same movements.
    if (this.touching) this.reportLock(locked);
    else if (locked === this.holdsLock) return;
    else if (!locked) this.canvas.ownerDocument.exitPointerLock();
    else if (this.hasFocus) Promise.resolve(this.canvas.requestPointerLock?.()).catch(() => this.reportLock(false));
  }

  stop(): void {
    this.listening.abort();
    this.canvas.style.touchAction = '';
    if (this.holdsLock) this.canvas.ownerDocument.exitPointerLock();
  }

  private get root(): Partial<DocumentOrShadowRoot> {
    return this.canvas.getRootNode() as Partial<DocumentOrShadowRoot>;
  }

  private get hasFocus(): boolean {
    return this.root.activeElement === this.canvas;
  }

  private get holdsLock(): boolean {
    return this.root.pointerLockElement === this.canvas;
  }

  private reportLock(locked: boolean): void {
    if (locked === this.lockReported) return;
    this.lockReported = locked;
    const wanted = this.lockWanted;
    this.lockWanted &&= locked;
    this.send({ type: 'pointerlockchange', locked });
    // The script gave the lock up while the browser was still granting it.
    if (locked && !wanted) this.lockPointer(false);
  }

  private focus(focused: boolean): void {
    // Until it is touched, a canvas lets a finger scroll the page.
    this.canvas.style.touchAction = focused ? 'none' : '';
    this.send({ type: focused ? 'focus' : 'blur' });
  }

  private key(type: 'keydown' | 'keyup', event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    if (SCROLLING_KEYS.test(code) && !event.altKey && !event.metaKey && !event.ctrlKey) event.preventDefault();
    if (code !== '') this.send({ type, code, key, ...(repeat && { repeat }), ...modifiers(event) });
  }

  private press(event: PointerEvent): void {
    if (!event.isPrimary) return;
    this.dragging = true;
    this.touching = event.pointerType !== 'mouse';
    this.canvas.focus({ preventScroll: true });
    if (this.lockWanted) this.lockPointer(true);
    [this.lastX, this.lastY] = [event.clientX, event.clientY];
    this.pointer('mousedown', event);
  }

  private follow(event: PointerEvent): void {
    if (!event.isPrimary || !(this.dragging || event.composedPath().includes(this.canvas))) return;
    if (event.type === 'pointermove') this.move(event);
    else this.pointer('mouseup', event);
    this.dragging &&= event.buttons !== 0;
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
    event.preventDefault();
    this.send({ type: 'wheel', deltaY: event.deltaY, ...this.position(event) });
  }

  private position(event: MouseEvent): Partial<InputEvent> {
    const { width, height, offsetWidth, clientWidth, clientHeight, clientLeft, clientTop } = this.canvas;
    const box = this.canvas.getBoundingClientRect();
    const zoom = Math.round(box.width) / offsetWidth || 1;
    return {
      offsetX: Math.floor((((event.clientX - box.left) / zoom - clientLeft) * width) / (clientWidth || width)),
      offsetY: Math.floor((((event.clientY - box.top) / zoom - clientTop) * height) / (clientHeight || height)),
      ...modifiers(event),
    };
  }
}
