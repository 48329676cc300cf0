// Display lists and models are both streams: recorded commands, with a compiled form that is made when first played.

import * as GL from '../constants.generated.ts';
import type { CommandRecorder, GlCore, RecordedCommand } from '../core.ts';
import type { Device } from '../device.ts';
import { withRoom } from '../growth.ts';
import { compileStream, type Part } from './compile.ts';
import type { Call } from './operations.ts';
import { CALL, OPERATION_SIZE } from './operations.ts';

/** Set high, because calls live on the JavaScript heap, which has less room than buffers do. */
const BYTES_PER_CALL = 1024;

export class Stream {
  /** See operations.ts. */
  readonly operations: Float32Array;
  readonly calls: readonly Call[];
  readonly byteLength: number;
  private readonly device: Device;
  private readonly quadMode: number;
  private compiled: Part[] | undefined = undefined;

  constructor(device: Device, operations: Float32Array, calls: readonly Call[], byteLength: number, quadMode: number) {
    this.quadMode = quadMode;
    this.device = device;
    this.operations = operations;
    this.calls = calls;
    this.byteLength = byteLength;
  }

  get parts(): readonly Part[] {
    this.compiled ??= compileStream(this.device, this.operations, this.calls, this.quadMode);
    return this.compiled;
  }

  /** Frees the compiled form. */
  dispose(): void {
    for (const part of this.compiled ?? []) part.segment?.dispose();
    for (const { args } of this.calls) if (args[0] instanceof Stream) args[0].dispose();
    this.compiled = undefined;
  }
}

/** The bytes that an argument holds, such as an image inside an object. */
function bytesIn(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (Array.isArray(value)) return 8 * value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce(
    (sum: number, member) => sum + (ArrayBuffer.isView(member) ? member.byteLength : 0),
    0,
  );
}

export class Recorder implements CommandRecorder {
  readonly executes: boolean;
  private readonly device: Device;
  private operations = new Float32Array(0);
  private length = 0;
  private readonly calls: Call[] = [];
  private callBytes = 0;

  constructor(device: Device, executes: boolean) {
    this.device = device;
    this.executes = executes;
  }

  add(code: number, x: number, y: number, z: number, w: number): boolean {
    const at = this.length;
    this.operations = withRoom(this.device, this.operations, at + OPERATION_SIZE);
    this.length += OPERATION_SIZE;
    const operations = this.operations;
    operations[at] = code;
    operations[at + 1] = x;
    operations[at + 2] = y;
    operations[at + 3] = z;
    operations[at + 4] = w;
    return this.executes;
  }

  addCall(run: RecordedCommand, args: unknown[], repeatable: boolean): void {
    for (const arg of args) this.callBytes += bytesIn(arg);
    this.callBytes += BYTES_PER_CALL;
    this.device.checkRoom(this.callBytes);
    const copies = args.map((arg) =>
      Array.isArray(arg) || ArrayBuffer.isView(arg) ? (arg as unknown[]).slice() : arg,
    );
    this.add(CALL, 0, 0, 0, 0);
    this.calls.push({ run, args: copies, repeatable });
  }

  /** `quadMode` is GL_QUADS or `TURNED_QUADS`. */
  finish(quadMode: number): Stream {
    const operations = this.operations.slice(0, this.length);
    return new Stream(this.device, operations, this.calls, operations.byteLength + this.callBytes, quadMode);
  }
}

/** Records the commands that `draw` calls, and runs none of them. The stream can be played in any context. */
export function recordStream(context: GlCore, draw: () => void, quadMode: number = GL.QUADS): Stream {
  const outer = context.recorder;
  const recorder = new Recorder(context.device, false);
  context.recorder = recorder;
  try {
    draw();
  } finally {
    context.recorder = outer;
  }
  return recorder.finish(quadMode);
}
