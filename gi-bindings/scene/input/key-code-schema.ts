import * as v from 'valibot';
import { type Schema, valueThat } from '../../../interpreter/schema/validate.ts';
import { nearest } from '../../../interpreter/tables/near-name.ts';
import { likelyCode, virtualKey } from './key-codes.ts';

/** What browsers report for keys that a script is not told of. A recording may hold these. */
const OTHER_KEYS = new RegExp(
  `^(${[
    '|Unidentified|Intl(Ro|Yen|Hash)|Lang\\d|(Non)?Convert|KanaMode|Hiragana|Katakana|(Hangul|Hanja)(Mode)?|OS(Left|Right)',
    'Fn(Lock)?|Help|Hyper|Super|Turbo|Abort|Resume|Suspend|Again|Copy|Cut|Find|Open|Paste|Props|Select|Undo|Power|Sleep',
    'WakeUp|Eject|F(2[5-9]|3\\d)|Numpad(Backspace|Clear(Entry)?|Equal|Hash|Star|ChangeSign|Paren(Left|Right)|Memory\\w+)',
    '(Audio|Volume|Media|Browser|Launch|Mail|Brightness|Display|Keyboard|Privacy|Microphone|Show|Select|Zoom)[A-Z]\\w+',
  ].join('|')})$`,
);

// biome-ignore format: a list of words
const COMMON_KEYS = [
  'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Enter', 'Escape', 'Backspace', 'Delete', 'Insert',
  'PageUp', 'PageDown', 'Home', 'ShiftLeft', 'ShiftRight', 'ControlLeft', 'ControlRight', 'AltLeft', 'AltRight',
];

function expectation({ input, received }: v.CustomIssue): string {
  const written = String(input);
  const likely = likelyCode(written) ?? nearest(written, COMMON_KEYS) ?? likelyCode(written.slice(-1)) ?? 'KeyW';
  return `a physical key as the DOM names it, such as "${likely}", not ${received}`;
}

/** A `KeyboardEvent.code` that somebody wrote down. */
export const keyCode: Schema<string> = valueThat(
  (code) => typeof code === 'string' && (virtualKey(code) !== undefined || OTHER_KEYS.test(code)),
  expectation,
);

/** One that may come straight from a browser, which knows keys that we do not: only a likely slip is refused. */
export const liveKeyCode: Schema<string> = valueThat(
  (code) => v.is(keyCode, code) || (typeof code === 'string' && !likelyCode(code) && !nearest(code, COMMON_KEYS)),
  expectation,
);
