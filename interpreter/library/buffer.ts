import type { Budget } from '../budget.ts';
import { object, type Param } from '../tables/params.ts';
import { ScriptObject } from '../values/value.ts';
import { bufferType } from './buffer-table.ts';

const BUFFER_BYTES = 512;
const SMALLEST_STORAGE = 64;
/** Copying or filling this many bytes costs about one step. */
const BYTES_PER_STEP = 64;
const NO_BYTES = new Uint8Array(0);
const NO_VIEW = new DataView(NO_BYTES.buffer);

export class ScriptBuffer extends ScriptObject {
  /** Rises with every write, so that a model built from the buffer knows when it is stale. */
  version = 0;
  size = 0;
  /** The content followed by zeros; replaced when the buffer grows. Call `prepareWrite` before writing to it. */
  storage: Uint8Array = NO_BYTES;
  /** A view of `storage`. */
  view: DataView = NO_VIEW;
  readonly budget: Budget;

  /** Copies `content`. */
  constructor(budget: Budget, content?: Uint8Array) {
    super(bufferType);
    budget.allocate(BUFFER_BYTES);
    this.budget = budget;
    if (content) this.replace(content);
  }

  /** The content, for reading. The view is good until the buffer grows. */
  get bytes(): Uint8Array {
    return this.storage.subarray(0, this.size);
  }

  /** The content, for writing, grown to at least `size` bytes. */
  writable(size = 0): Uint8Array {
    this.prepareWrite(size);
    return this.bytes;
  }

  /** Counts a write that ends at `end`, and grows the buffer to hold it. */
  prepareWrite(end: number): void {
    if (end > this.size) {
      if (end > this.storage.length) this.grow(end);
      this.size = end;
    }
    this.version++;
  }

  /** Makes a copy of `content` the whole content. */
  replace(content: Uint8Array): void {
    this.budget.check('bufferSize', content.length);
    this.moveTo(content.length, content);
    this.size = content.length;
    this.version++;
  }

  /** Charges for passing over this many bytes. */
  chargeBytes(count: number): void {
    this.budget.work(Math.ceil(count / BYTES_PER_STEP));
  }

  override measure(): number {
    return BUFFER_BYTES + this.storage.length;
  }

  private grow(size: number): void {
    this.budget.check('bufferSize', size);
    const roomy = Math.max(size, SMALLEST_STORAGE, 2 * this.storage.length);
    this.moveTo(Math.min(roomy, this.budget.limits.bufferSize), this.storage);
  }

  private moveTo(capacity: number, content: Uint8Array): void {
    this.budget.allocate(Math.max(0, capacity - this.storage.length));
    this.chargeBytes(capacity);
    const storage = new Uint8Array(capacity);
    storage.set(content);
    this.storage = storage;
    this.view = new DataView(storage.buffer);
  }
}

export function bufferParam(name: string): Param<ScriptBuffer> {
  return object(name, 'Buffer', ScriptBuffer);
}
