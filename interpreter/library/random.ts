import type { Runtime, Service } from '../runtime.ts';

const WARM_UP = 8;

/** The sfc32 generator. Stored pictures depend on its sequence, which must never change. */
export class RandomNumbers implements Service {
  private readonly state: Int32Array;

  constructor({ seed }: Runtime) {
    this.state = Int32Array.of(0, seed, Math.floor(seed / 2 ** 32), 1);
    for (let turn = 0; turn < WARM_UP; turn++) this.next();
  }

  /** A real from 0 up to 1, with 53 random bits. */
  next(): number {
    return ((this.word() >>> 5) * 2 ** 26 + (this.word() >>> 6)) / 2 ** 53;
  }

  measure(): number {
    return this.state.byteLength;
  }

  private word(): number {
    const { state } = this;
    const word = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
    return word;
  }
}
