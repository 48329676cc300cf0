import { expect, it } from 'vitest';
import { virtualKey } from './key-codes.ts';
import { parseRecording } from './recording.ts';

it('reads every kind of event that a stored recording may hold', () => {
  const stored = [
    { frame: 1, type: 'pointerlockchange', locked: false },
    { frame: 1, type: 'focus' },
    { frame: 2, type: 'keydown', code: 'KeyW', key: 'ц', repeat: false, shiftKey: false, ctrlKey: false, altKey: true },
    { frame: 2, type: 'keydown', code: 'AudioVolumeUp', key: 'AudioVolumeUp' },
    { frame: 2, type: 'keydown', code: '', key: 'я' },
    { frame: 3, type: 'keyup', code: 'KeyW' },
    { frame: 4, type: 'mousemove', offsetX: 1.5, offsetY: -2, movementX: 3, movementY: 0 },
    { frame: 5, type: 'mousedown', button: 2, offsetX: 1, offsetY: 2 },
    { frame: 5, type: 'mouseup' },
    { frame: 6, type: 'wheel', deltaY: -100 },
    { frame: 7, type: 'resize', width: 320, height: 200 },
    { frame: 8, type: 'blur' },
  ];
  expect(parseRecording(JSON.stringify(stored))).toEqual(stored);
});

it('orders by frame, keeps the order within one, and drops unknown fields', () => {
  const text = '[{"frame":2,"type":"blur","timeStamp":5},{"frame":1,"type":"blur"},{"frame":1,"type":"focus"}]';
  expect(parseRecording(text)).toEqual([
    { frame: 1, type: 'blur' },
    { frame: 1, type: 'focus' },
    { frame: 2, type: 'blur' },
  ]);
});

it.each([
  ['[{', /not valid JSON/],
  ['{}', /must be a list/],
  ['[null]', /Event 1: It must be an object/],
  ['[{"frame":1,"type":"blur"},{"frame":0,"type":"blur"}]', /Event 2: "frame" must be a whole number from 1/],
  ['[{"frame":1,"type":"keydwn"}]', /"type": It must be one of keydown, .* Did you mean keydown\?/],
  ['[{"frame":1,"type":"keydown","key":"w"}]', /keydown needs "code"/],
  ['[{"frame":1,"type":"keydown","code":"w"}]', /such as "KeyW", not "w"/],
  ['[{"frame":1,"type":"keydown","code":"left"}]', /such as "ArrowLeft"/],
  ['[{"frame":1,"type":"keydown","code":"ArowLeft"}]', /such as "ArrowLeft", not "ArowLeft"/],
  ['[{"frame":1,"type":"keyup","code":"KyeA"}]', /such as "KeyA", not "KyeA"/],
  ['[{"frame":1,"type":"keyup","code":"Jump"}]', /"code" must be a physical key/],
  ['[{"frame":1,"type":"mousemove","offsetX":"1"}]', /"offsetX" must be a number/],
  ['[{"frame":1,"type":"mousemove","clientX":1}]', /mousemove needs "offsetX" or/],
  ['[{"frame":1,"type":"resize","width":0,"height":1}]', /"width" must be a whole number from 1/],
])('refuses %s', (text, message) => {
  expect(() => parseRecording(text)).toThrow(message);
});

it('gives Windows virtual-key codes', () => {
  const codes = ['KeyA', 'Digit9', 'Numpad5', 'F1', 'F24', 'Escape', 'PageDown', 'BracketLeft', 'constructor'];
  expect(codes.map(virtualKey)).toEqual([0x41, 0x39, 0x65, 0x70, 0x87, 0x1b, 0x22, 0xdb, undefined]);
});
