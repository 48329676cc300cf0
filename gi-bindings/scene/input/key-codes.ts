// Windows virtual-key codes by the DOM's `code`, which names the physical key whatever the layout.
import type { InputEvent } from '../../host.ts';

// biome-ignore format: one row for each group of keys
const NAMED_KEYS: Record<string, number> = {
  Backspace: 0x08, Tab: 0x09, Enter: 0x0d, NumpadEnter: 0x0d, Pause: 0x13, CapsLock: 0x14, Escape: 0x1b, Space: 0x20,
  ShiftLeft: 0x10, ShiftRight: 0x10, ControlLeft: 0x11, ControlRight: 0x11, AltLeft: 0x12, AltRight: 0x12,
  PageUp: 0x21, PageDown: 0x22, End: 0x23, Home: 0x24, PrintScreen: 0x2c, Insert: 0x2d, Delete: 0x2e,
  ArrowLeft: 0x25, ArrowUp: 0x26, ArrowRight: 0x27, ArrowDown: 0x28,
  MetaLeft: 0x5b, MetaRight: 0x5c, ContextMenu: 0x5d, NumLock: 0x90, ScrollLock: 0x91,
  NumpadMultiply: 0x6a, NumpadAdd: 0x6b, NumpadComma: 0x6c, NumpadSubtract: 0x6d, NumpadDecimal: 0x6e, NumpadDivide: 0x6f,
  Semicolon: 0xba, Equal: 0xbb, Comma: 0xbc, Minus: 0xbd, Period: 0xbe, Slash: 0xbf, Backquote: 0xc0,
  BracketLeft: 0xdb, Backslash: 0xdc, BracketRight: 0xdd, Quote: 0xde, IntlBackslash: 0xe2,
};

const SHORT_NAMES = new Map([
  ['ESC', 'ESCAPE'],
  ['CTRL', 'CONTROLLEFT'],
  ['RETURN', 'ENTER'],
]);

// biome-ignore format: a table
const SYMBOLS: Record<string, string> = {
  Backquote: '`~', Minus: '-_', Equal: '=+', BracketLeft: '[{', BracketRight: ']}', Backslash: '\\|', Semicolon: ';:',
  Quote: '\'"', Comma: ',<', Period: '.>', Slash: '/?', Digit1: '!', Digit2: '@', Digit3: '#', Digit4: '$', Digit5: '%',
  Digit6: '^', Digit7: '&', Digit8: '*', Digit9: '(', Digit0: ')',
  NumpadMultiply: '*', NumpadAdd: '+', NumpadSubtract: '-', NumpadDecimal: '.,', NumpadDivide: '/',
};

const CLEAR = 0x0c;
const NUMPAD_0 = 0x60;
const F1 = 0x70;

/** `undefined` for a key that has no code here, such as a media key. */
export function virtualKey(code: string): number | undefined {
  if (Object.hasOwn(NAMED_KEYS, code)) return NAMED_KEYS[code];
  if (/^(Key[A-Z]|Digit\d)$/.test(code)) return code.charCodeAt(code.length - 1);
  if (/^Numpad\d$/.test(code)) return NUMPAD_0 + Number(code.at(-1));
  if (/^F([1-9]|1\d|2[0-4])$/.test(code)) return F1 + Number(code.slice(1)) - 1;
  return undefined;
}

/** With NumLock off, the keypad's digits are the keys that `key` names. */
export function virtualKeyOf({ code = '', key = '' }: InputEvent): number | undefined {
  if (!/^Numpad(\d|Decimal)$/.test(code)) return virtualKey(code);
  return key === 'Clear' ? CLEAR : (virtualKey(key) ?? virtualKey(code));
}

/** Whether the key typed what it has without Alt. On a Mac, Option makes it type something else. */
export function typesOwnCharacter({ code = '', key = '', shiftKey }: InputEvent): boolean {
  if (/[a-z\d \p{Script=Cyrillic}]/iu.test(key)) return true;
  if (code.startsWith('Key')) return false;
  if (/\p{L}/u.test(key)) return true;
  // A digit's symbol takes Shift. Option gives it on British and Spanish Macs.
  return (
    (Boolean(shiftKey) || !code.startsWith('Digit')) && Object.hasOwn(SYMBOLS, code) && SYMBOLS[code].includes(key)
  );
}

/** The `code` that somebody who wrote `w`, `Left` or `space` is likely to mean. */
export function likelyCode(written: string): string | undefined {
  const upper = written.toUpperCase();
  const short = upper.replace(/^KEY|^ARROW/, '').trim() || 'SPACE';
  const spelled = [`Key${short}`, `Digit${short}`, upper].find((code) => virtualKey(code));
  const spellings = [upper, `ARROW${short}`, `${short}LEFT`, SHORT_NAMES.get(upper) ?? short];
  return spelled ?? Object.keys(NAMED_KEYS).find((code) => spellings.includes(code.toUpperCase()));
}
