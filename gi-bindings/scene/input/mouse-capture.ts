import type { Surface } from '../../host.ts';

export const CAPTURE_MODES = { 0: 'never', 1: 'automatic', 2: 'on CaptureMouse' };
const NEVER = 0;
const AUTOMATIC = 1;

/** Whether a window holds the mouse. */
export class MouseCapture {
  captured = false;
  private mode = NEVER;
  private wanted = false;
  private readonly surface: () => Surface | undefined;
  private readonly waitsForLock: () => boolean;

  /** While `waitsForLock`, a capture begins only with a `pointerlockchange` event; otherwise it begins at once. */
  constructor(surface: () => Surface | undefined, waitsForLock: () => boolean) {
    this.surface = surface;
    this.waitsForLock = waitsForLock;
  }

  get isPossible(): boolean {
    return this.mode !== NEVER;
  }

  setMode(mode: number, hideCursor: boolean): void {
    this.mode = mode;
    this.surface()?.hideCursor?.(hideCursor);
    if (mode === NEVER) this.release();
    else this.focused();
  }

  /** A browser gives the lock only for a click, so there focus alone asks for nothing. */
  focused(): void {
    if (!this.waitsForLock()) this.clicked();
  }

  clicked(): void {
    if (this.mode === AUTOMATIC) this.capture();
  }

  capture(): void {
    if (this.mode === NEVER || this.captured) return;
    this.wanted = true;
    if (this.waitsForLock()) this.surface()?.lockPointer?.(true);
    else this.captured = true;
  }

  release(): void {
    if (this.wanted) this.surface()?.lockPointer?.(false);
    this.wanted = false;
    this.captured = false;
  }

  /** Gives whether the user took the mouse back, as opposed to the script releasing it. */
  lockChanged(locked: boolean): boolean {
    const lost = this.captured && !locked;
    this.captured = locked && this.wanted;
    if (lost) this.wanted = false;
    return lost;
  }
}
