// Scripts may hold a file in a string, one byte to a character.
import type { Budget } from '../../../interpreter/budget.ts';
import { ScriptError } from '../../../interpreter/errors.ts';

export function bytesToString(budget: Budget, bytes: Uint8Array): string {
  budget.allocateString(bytes.length);
  return new TextDecoder('utf-16le').decode(new Uint16Array(bytes));
}

export function stringToBytes(written: string): Uint8Array {
  const bytes = new Uint8Array(written.length);
  for (let at = 0; at < written.length; at++) {
    bytes[at] = written.charCodeAt(at);
    if (bytes[at] !== written.charCodeAt(at)) {
      throw new ScriptError(
        'argument',
        `A string of bytes holds only codes 0 to 255, and its character ${at + 1} is beyond.`,
      );
    }
  }
  return bytes;
}
