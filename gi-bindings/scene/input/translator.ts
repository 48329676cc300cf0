import type { Gesture, InputEvent } from '../../host.ts';
import { typesOwnCharacter, virtualKeyOf } from './key-codes.ts';
import type { MouseCapture } from './mouse-capture.ts';

/** What `OnNewInput` receives: the type and four arguments. */
export type ScriptEvent = [type: number, first: number, second: number, third: number, modifiers: number];

const MOUSE_MOVE = 0;
const BUTTON_DOWN = 1;
const BUTTON_UP = 2;
const WHEEL = 3;
const KEY_DOWN = 11;
const KEY_UP = 12;
const CHARACTER = 13;
const FOCUS_GAINED = 20;
const FOCUS_LOST = 21;

export const TYPES_OF_GESTURE: Record<Gesture, number[]> = {
  keys: [KEY_DOWN, KEY_UP, CHARACTER],
  wheel: [WHEEL],
  drag: [MOUSE_MOVE],
};

const SHIFT = 0x10;
const COMMAND_KEYS = [0x5b, 0x5c];
/** Shift, Ctrl, Alt and both Cmd keys. */
const MODIFIER_KEYS = [SHIFT, 0x11, 0x12, ...COMMAND_KEYS];
const ESCAPE = 0x1b;
const WHEEL_NOTCH = 120;
/** By the DOM's `button`: the number that scripts get, and the virtual-key code that `KeyDown` takes. */
const BUTTONS = [
  { number: 1, key: 0x01 },
  { number: 3, key: 0x04 },
  { number: 2, key: 0x02 },
];

function modifiersOf(event: InputEvent): number {
  return (event.shiftKey ? 1 : 0) | (event.ctrlKey ? 2 : 0) | (event.altKey ? 4 : 0);
}

function isMoveInside(event: InputEvent | undefined): boolean {
  return event?.type === 'mousemove' && !event.outside;
}

/** Turns DOM-like events into `OnNewInput`'s, and keeps the state of the keys and the mouse. */
export class InputTranslator {
  mouseX = 0;
  mouseY = 0;
  /** For each virtual key that is down, the physical keys that hold it: both Shifts have one code, for instance. */
  readonly heldKeys = new Map<number, Set<string | undefined>>();
  private movedX = 0;
  private movedY = 0;
  private readonly window: { readonly width: number; readonly height: number };
  private readonly capture: MouseCapture;

  constructor(window: InputTranslator['window'], capture: MouseCapture) {
    this.window = window;
    this.capture = capture;
  }

  /**
   * Translates the events of one frame. It is lazy, because a handler may capture or release the mouse between two.
   * Resizes are passed on as they are.
   */
  *translate(events: readonly InputEvent[]): Generator<ScriptEvent | InputEvent, void> {
    const lastMove = events.findLastIndex(isMoveInside);
    this.movedX = 0;
    this.movedY = 0;
    for (const [index, event] of events.entries()) {
      if (event.type === 'resize') yield event;
      else if (event.type !== 'mousemove') yield* this.translateOne(event);
      else {
        this.move(event);
        // Scripts that look around keep only a frame's last move, so a captured mouse reports one sum.
        const reported = this.capture.captured ? index === lastMove : !isMoveInside(events[index + 1]);
        if (reported && !event.outside) yield this.atMouse(MOUSE_MOVE, 0, event);
      }
    }
  }

  private move(event: InputEvent): void {
    const { movementX = 0, movementY = 0 } = event;
    if (this.capture.captured) {
      this.movedX += movementX;
      this.movedY += movementY;
      this.mouseX = (this.window.width >> 1) + Math.round(this.movedX);
      this.mouseY = (this.window.height >> 1) + Math.round(this.movedY);
    } else {
      this.mouseX = Math.floor(event.offsetX ?? this.mouseX + movementX);
      this.mouseY = Math.floor(event.offsetY ?? this.mouseY + movementY);
    }
  }

  private atMouse(type: number, first: number, event: InputEvent): ScriptEvent {
    if (!this.capture.captured) {
      this.mouseX = Math.floor(event.offsetX ?? this.mouseX);
      this.mouseY = Math.floor(event.offsetY ?? this.mouseY);
    }
    return [type, first, this.mouseX, this.mouseY, modifiersOf(event)];
  }

  private *translateOne(event: InputEvent): Generator<ScriptEvent, void> {
    switch (event.type) {
      case 'keydown':
      case 'keyup':
        return yield* this.key(event);
      case 'mousedown':
      case 'mouseup':
        return yield* this.button(event);
      case 'wheel':
        if (event.deltaY) yield this.atMouse(WHEEL, -Math.sign(event.deltaY) * WHEEL_NOTCH, event);
        return;
      case 'focus':
        this.capture.focused();
        return yield [FOCUS_GAINED, 0, 0, 0, 0];
      case 'blur':
        yield* this.releaseAll(event);
        return yield [FOCUS_LOST, 0, 0, 0, 0];
      case 'pointerlockchange':
        // A browser keeps the Esc that ends the lock to itself.
        if (!this.capture.lockChanged(event.locked === true)) return;
        yield [KEY_DOWN, ESCAPE, 0, 0, 0];
        yield [KEY_UP, ESCAPE, 0, 0, 0];
    }
  }

  private *key(event: InputEvent): Generator<ScriptEvent, void> {
    const isDown = event.type === 'keydown';
    // NumLock may have changed since the key went down.
    const held = isDown ? undefined : [...this.heldKeys].find(([, holders]) => holders.has(event.code));
    const code = held?.[0] ?? virtualKeyOf(event);
    const repeated = isDown && event.repeat ? 1 : 0;
    if (code !== undefined) {
      if (!isDown && COMMAND_KEYS.includes(code)) yield* this.releaseAfterCommand(event);
      this.hold(code, isDown, event);
      yield [isDown ? KEY_DOWN : KEY_UP, code, repeated, 0, modifiersOf(event)];
    }
    if (isDown && /^.$/u.test(event.key ?? '') && !this.isShortcut(event)) {
      yield [CHARACTER, event.key?.codePointAt(0) ?? 0, repeated, 0, modifiersOf(event)];
    }
  }

  /** Ctrl with Alt is how Windows reports AltGr, which types characters. */
  private isShortcut(event: InputEvent): boolean {
    if (COMMAND_KEYS.some((code) => this.heldKeys.has(code))) return true;
    return event.ctrlKey ? !event.altKey : Boolean(event.altKey) && typesOwnCharacter(event);
  }

  /** A Mac reports no release of a key while Cmd is down. */
  private *releaseAfterCommand(event: InputEvent): Generator<ScriptEvent, void> {
    for (const code of [...this.heldKeys.keys()]) {
      if (MODIFIER_KEYS.includes(code) || BUTTONS.some(({ key }) => key === code)) continue;
      this.heldKeys.delete(code);
      yield [KEY_UP, code, 0, 0, modifiersOf(event)];
    }
  }

  private *button(event: InputEvent): Generator<ScriptEvent, void> {
    const button = BUTTONS[event.button ?? 0];
    if (button === undefined) return;
    const isDown = event.type === 'mousedown';
    const translated = this.atMouse(isDown ? BUTTON_DOWN : BUTTON_UP, button.number, event);
    this.hold(button.key, isDown, event);
    if (isDown) this.capture.clicked();
    yield translated;
  }

  private *releaseAll(event: InputEvent): Generator<ScriptEvent, void> {
    for (const code of [...this.heldKeys.keys()]) {
      this.heldKeys.delete(code);
      const button = BUTTONS.find(({ key }) => key === code);
      yield button ? this.atMouse(BUTTON_UP, button.number, event) : [KEY_UP, code, 0, 0, 0];
    }
  }

  private hold(code: number, isDown: boolean, event: InputEvent): void {
    const holders = this.heldKeys.get(code) ?? new Set();
    if (isDown) {
      this.heldKeys.set(code, holders.add(event.code));
      return;
    }
    holders.delete(event.code);
    // When both Shifts are held, Windows reports only the release of the last.
    if (holders.size === 0 || (code === SHIFT && !event.shiftKey)) this.heldKeys.delete(code);
  }
}
