import type { ScriptBuffer } from '../../../interpreter/library/buffer.ts';
import type { ObjectType } from '../../../interpreter/tables/member.ts';
import { ScriptObject, type Value } from '../../../interpreter/values/value.ts';
import { recordStream, type Stream } from '../../opengl/lists/stream.ts';
import type { Gi } from '../gi.ts';
import type { Graphics } from '../graphics.ts';
import type { Cached } from '../objects/draw-cache.ts';
import { playMicrocode } from './decode.ts';
import { MicrocodeReader } from './microcode-reader.ts';

const MODEL_BYTES = 200;
/** A byte of microcode may take this many once decoded: one index stands for a whole vertex. */
const GROWTH = 16;
const NO_BYTES = new DataView(new ArrayBuffer(0));

/** A GIModel. It belongs to no GI, and is decoded anew when its buffer has been written to. */
export class Model extends ScriptObject implements Cached {
  readonly graphics: Graphics;
  used = false;
  buffer: ScriptBuffer | undefined;
  private subject = 'Simple model';
  private stream: Stream | undefined;
  private decodedVersion: number | undefined;

  constructor(type: ObjectType, graphics: Graphics) {
    super(type);
    graphics.runtime.budget.allocate(MODEL_BYTES);
    this.graphics = graphics;
  }

  /** `file` is where the microcode came from, for errors. */
  setBuffer(buffer: ScriptBuffer, file?: string): void {
    this.release();
    this.buffer = buffer;
    this.subject = file === undefined ? 'Simple model' : `Simple model "${file}"`;
  }

  streamFor(gi: Gi): Stream {
    this.used = true;
    return this.stream !== undefined && this.decodedVersion === this.buffer?.version ? this.stream : this.decode(gi);
  }

  release(): void {
    this.graphics.cache.forget(this);
    this.stream?.dispose();
    this.stream = undefined;
  }

  override measure(visit: (value: Value) => void): number {
    visit(this.buffer ?? null);
    return MODEL_BYTES + (this.stream?.byteLength ?? 0);
  }

  private decode({ context }: Gi): Stream {
    const { buffer, graphics } = this;
    this.release();
    graphics.runtime.budget.allocate(GROWTH * (buffer?.size ?? 0));
    const reader = new MicrocodeReader(buffer?.view ?? NO_BYTES, buffer?.size ?? 0, this.subject);
    const stream = recordStream(context, () => playMicrocode(context, reader, graphics.modelCommands));
    graphics.runtime.budget.allocate(stream.byteLength);
    this.stream = stream;
    this.decodedVersion = buffer?.version;
    graphics.cache.keep(this, this.stream.byteLength + (buffer?.size ?? 0));
    return this.stream;
  }
}
