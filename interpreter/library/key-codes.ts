// Windows virtual-key codes, as input events report them.
import { constant, type Library } from '../tables/member.ts';

const numbered = (prefix: string, first: number, count: number): string[] =>
  Array.from({ length: count }, (_unused, index) => prefix + (first + index));

/** Each run of names has consecutive codes from the number before it. */
const RUNS: [first: number, names: string[]][] = [
  [0x08, ['BACK', 'TAB']],
  [0x0c, ['CLEAR', 'RETURN']],
  [0x10, ['SHIFT', 'CONTROL', 'MENU', 'PAUSE', 'CAPITAL']],
  [0x1b, ['ESCAPE']],
  [0x20, ['SPACE', 'PRIOR', 'NEXT', 'END', 'HOME', 'LEFT', 'UP', 'RIGHT', 'DOWN']],
  [0x2c, ['SNAPSHOT', 'INSERT', 'DELETE']],
  [0x30, numbered('', 0, 10)],
  [0x41, [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'LWIN', 'RWIN', 'APPS']],
  [0x60, [...numbered('NUMPAD', 0, 10), 'MULTIPLY', 'ADD', 'SEPARATOR', 'SUBTRACT', 'DECIMAL', 'DIVIDE']],
  [0x70, numbered('F', 1, 24)],
  [0x90, ['NUMLOCK', 'SCROLL']],
  [0xba, ['OEM_1', 'OEM_PLUS', 'OEM_COMMA', 'OEM_MINUS', 'OEM_PERIOD', 'OEM_2', 'OEM_3']],
  [0xdb, numbered('OEM_', 4, 4)],
  [0xe2, ['OEM_102']],
];

export const keyCodes: Library = {
  values: Object.fromEntries(
    RUNS.flatMap(([first, names]) =>
      names.map((name, index) => [`_VK_${name}`, constant(first + index, 'ours', 'A Windows virtual-key code.')]),
    ),
  ),
};
