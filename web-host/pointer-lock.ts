/** WebKit lets a timer that a click's handler sets act for the click, for up to a second. */
const RETRY_MILLISECONDS = [50, 150, 400, 900];

/** A canvas's hold on the mouse. A browser grants it only just after a click, so a wish is kept for the next one. */
export class PointerLock {
  private readonly canvas: HTMLCanvasElement;
  private readonly onChange: (locked: boolean) => void;
  private wanted = false;
  private reported = false;
  private touching = false;

  constructor(canvas: HTMLCanvasElement, onChange: (locked: boolean) => void, signal: AbortSignal) {
    this.canvas = canvas;
    this.onChange = onChange;
    canvas.ownerDocument.addEventListener('pointerlockchange', () => this.report(this.isHeld), { signal });
    signal.addEventListener('abort', () => {
      this.wanted = false;
      if (this.isHeld) canvas.ownerDocument.exitPointerLock();
    });
  }

  want(locked: boolean): void {
    this.wanted = locked;
    // A finger cannot be locked, but dragging it gives the same movements.
    if (this.touching) this.report(locked);
    else if (locked === this.isHeld) return;
    else if (!locked) this.canvas.ownerDocument.exitPointerLock();
    else if (this.root.activeElement === this.canvas) {
      Promise.resolve(this.canvas.requestPointerLock?.()).catch(() => this.report(this.isHeld));
    }
  }

  /** The script hears of a click a frame later, and may ask only then. */
  pressed({ pointerType }: PointerEvent): void {
    this.touching = pointerType !== 'mouse';
    const retry = (): void => {
      if (this.wanted) this.want(true);
    };
    retry();
    if (!this.touching) for (const delay of RETRY_MILLISECONDS) setTimeout(retry, delay);
  }

  private get root(): Partial<DocumentOrShadowRoot> {
    return this.canvas.getRootNode() as Partial<DocumentOrShadowRoot>;
  }

  private get isHeld(): boolean {
    return this.root.pointerLockElement === this.canvas;
  }

  private report(locked: boolean): void {
    if (locked === this.reported) return;
    this.reported = locked;
    const { wanted } = this;
    this.wanted &&= locked;
    this.onChange(locked);
    // The script gave the lock up while the browser was still granting it.
    if (locked && !wanted) this.want(false);
  }
}
