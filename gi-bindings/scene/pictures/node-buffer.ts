// In Node this is the built-in module; a browser bundle takes the package of the same name.
import { Buffer } from 'buffer';

/** Runs a library that expects Node's global `Buffer`. A page has the global only during the call. */
export function withNodeBuffer<T>(run: (buffer: typeof Buffer) => T): T {
  if ('Buffer' in globalThis) return run(Buffer);
  Reflect.set(globalThis, 'Buffer', Buffer);
  try {
    return run(Buffer);
  } finally {
    Reflect.deleteProperty(globalThis, 'Buffer');
  }
}
