import type { Budget } from '../budget.ts';
import { ScriptObject } from '../values/value.ts';
import { bufferType } from './buffer-table.ts';

export class ScriptBuffer extends ScriptObject {
  /** Rises with every write, so that a model built from the buffer knows when it is stale. */
  version = 0;
  size = 0;
  private storage = new Uint8Array(0);
  private readonly budget: Budget;

  /** Copies `content`. */
  constructor(budget: Budget, content?: Uint8Array) {
    super(bufferType);
    this.budget = budget;
    if (content) this.writable(content.length).set(content);
  }

  /** The content, for reading. The view is good until the buffer grows. */
  get bytes(): Uint8Array {
    return this.storage.subarray(0, this.size);
  }

  /** The content, for writing, grown to at least `size` bytes. */
  writable(size = 0): Uint8Array {
    if (size > this.storage.length) {
      this.budget.check('bufferSize', size);
      this.budget.allocate(size);
      const grown = new Uint8Array(size);
      grown.set(this.storage);
      this.storage = grown;
    }
    this.size = Math.max(this.size, size);
    this.version++;
    return this.bytes;
  }
}
