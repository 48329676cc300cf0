import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { NamedObject } from '../object-names.ts';
import type { ClientMemory } from '../pointer.ts';

export class BufferObject extends NamedObject {
  bytes = new Uint8Array(0);
  /** Rises with every write. */
  version = 0;
  usage: number = GL.STATIC_DRAW;
  access: number = GL.READ_WRITE;
  /** The caller's copy while the buffer is mapped. */
  mapped: ClientMemory | undefined = undefined;
  /** Its name, and each binding of vertex arrays. A deleted buffer lasts, and counts, until none is left. */
  holders = 1;
  private readonly onFreed: (buffer: BufferObject) => void;

  constructor(device: Device, name: number, onFreed: (buffer: BufferObject) => void) {
    super(device, name);
    this.onFreed = onFreed;
  }

  touch(): void {
    this.version++;
  }

  /** Takes away one holder. */
  override dispose(): void {
    if (--this.holders > 0) return;
    // The client attribute stack may still point here.
    this.bytes = new Uint8Array(0);
    this.onFreed(this);
    super.dispose();
  }
}

/** What a binding holds once `next` replaces `old`. A buffer that is already freed cannot be held again. */
export function rebound(old: BufferObject | undefined, next?: BufferObject): BufferObject | undefined {
  const held = next?.holders ? next : undefined;
  if (held) held.holders++;
  old?.dispose();
  return held;
}
