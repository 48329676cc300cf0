import { GlRefusal } from './refusal.ts';

/** Memory of the caller's. Vertex arrays read `bytes` anew at each draw, so it may be replaced in between. */
export interface ClientMemory {
  readonly bytes: Uint8Array;
  /** For memory that mirrors something else: all of `bytes`, with only this range sure to be up to date. */
  covering?(start: number, end: number): Uint8Array;
}

/** A pointer argument: memory, or an offset into the bound buffer object. With no buffer bound, 0 is null. */
export type Pointer = ClientMemory | number;

/**
 * The bytes from `pointer` on, given the buffer object that offsets refer to. Null gives `undefined`.
 * The caller will read only those from `start` up to `end`.
 */
export function pointedBytes(
  pointer: Pointer,
  buffer?: ClientMemory,
  start = 0,
  end = Infinity,
): Uint8Array | undefined {
  if (typeof pointer !== 'number') return pointer.covering?.(start, end) ?? pointer.bytes;
  if (buffer && pointer >= 0) return buffer.bytes.subarray(pointer);
  if (pointer === 0) return undefined;
  throw new GlRefusal('argument', `The pointer ${pointer} is not an offset into a bound buffer object.`);
}

/** Refuses a call that would reach past the end of its memory. `what` starts the sentence. */
export function requireBytes(bytes: Uint8Array | undefined, needed: number, what: string): Uint8Array {
  if (bytes && bytes.length >= needed) return bytes;
  throw new GlRefusal(
    'argument',
    `${what} is too short: the call needs ${needed} bytes, and it has ${bytes?.length ?? 0}.`,
  );
}
